/* What perks and twists do to a siege. */
#pragma once

#include "engine/aids.h"

extern const AidRules siege_aid_rules;
