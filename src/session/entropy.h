/* Random numbers that differ at every start, for seeds and ids. Rules have generators of their own. */
#pragma once

#include "base/random.h"
#include "base/str.h"

void entropy_start(uint64_t from_host);

Random *entropy_random(void);

/* 16 hex digits. */
Label entropy_new_id(void);
