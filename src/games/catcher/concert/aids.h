/* What perks and twists do to a concert. */
#pragma once

#include "engine/aids.h"

extern const AidRules concert_aid_rules;
