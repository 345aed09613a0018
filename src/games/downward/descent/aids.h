/* What perks and twists do to a descent. */
#pragma once

#include "engine/aids.h"

extern const AidRules descent_aid_rules;
