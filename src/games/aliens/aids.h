/* What perks and twists do to a stage of Alien Landing. */
#pragma once

#include "engine/aids.h"

extern const AidRules aliens_aid_rules;
