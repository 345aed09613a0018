/* A Tour that somebody has shared, with their score to beat. */
#pragma once

#include "base/error.h"

/* Reads its code, and offers to start it. */
bool sent_tour_dialog_open(const char *name, Bytes bytes, Error *error);
