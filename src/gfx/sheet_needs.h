/* Which sprite sheets the host should hold. A sheet is loaded when it is first drawn from, and freed when many
 * others have been used since, so a game may have one for each world and boss. */
#pragma once

#include "gfx/frame.h"
#include "gfx/sheet.h"

/* Asks for a sheet, and returns whether the host has it. */
bool sheet_want(int sheet);

void sheet_set_ready(int sheet, bool ready);

/* Tells a frame what has been asked for since the last one. Beyond `held_max` sheets, the one that has lain unused
 * longest is freed. */
void sheet_needs_hand_over(Frame *frame, int held_max);
