/* A stage or a pack that has come by a link or a code: its picture, and the ways to play, keep and remix it.
 * Nothing is saved until it is kept, and it never takes the place of anything. */
#pragma once

#include "base/error.h"

/* Reads the first stage code in a text, and opens the dialog. A failure changes nothing. */
bool sent_stage_dialog_open(const char *name, Bytes bytes, Error *error);
