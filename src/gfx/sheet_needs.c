#include "gfx/sheet_needs.h"

static struct {
    uint64_t frame_number;
    uint64_t wanted_in[SHEET_COUNT]; /* the latest frame's number, or 0 for a sheet that is not held */
    bool ready[SHEET_COUNT];
    uint8_t needs[SHEET_COUNT];
} held = {.frame_number = 1};

bool sheet_want(int sheet)
{
    held.wanted_in[sheet] = held.frame_number;
    return held.ready[sheet];
}

void sheet_set_ready(int sheet, bool ready)
{
    held.ready[sheet] = ready;
}

/* One a frame is enough. */
static void drop_one_too_many(int held_max)
{
    int count = 0, oldest = -1;
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        if (held.wanted_in[sheet] == 0)
            continue;
        count++;
        if (oldest < 0 || held.wanted_in[sheet] < held.wanted_in[oldest])
            oldest = sheet;
    }
    if (count > held_max && held.wanted_in[oldest] != held.frame_number)
        held.wanted_in[oldest] = 0;
}

void sheet_needs_hand_over(Frame *frame, int held_max)
{
    drop_one_too_many(held_max);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        if (held.wanted_in[sheet] == held.frame_number)
            held.needs[sheet] = SHEET_WANTED;
        else
            held.needs[sheet] = held.wanted_in[sheet] != 0 ? SHEET_IDLE : SHEET_UNNEEDED;
    }
    held.frame_number++;
    frame->sheet_needs = held.needs;
}
