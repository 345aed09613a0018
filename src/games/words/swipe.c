#include "games/words/swipe.h"

/* Of a letter's radius. It is less than the whole, so that a line between two letters misses the one between. */
static const float REACH = 0.85F;
static const float STEP = 0.2F;
static const int STEPS_MAX = 500;

Swipe swipe_begin(Entry *entry, int place, Vec at)
{
    Swipe swipe = {.held = true, .first_tile = entry->order[place], .at = at};
    swipe.was_taken = entry_place_of(entry, swipe.first_tile) >= 0;
    if (!swipe.was_taken)
        entry_toggle(entry, swipe.first_tile);
    return swipe;
}

static void pass_over(Swipe *swipe, Entry *entry, int tile)
{
    if (!swipe->swiping) {
        if (tile == swipe->first_tile)
            return;
        /* Letters that were tapped earlier are no part of a swiped word. */
        swipe->swiping = true;
        entry->word.length = 0;
        entry_toggle(entry, swipe->first_tile);
    }
    int place = entry_place_of(entry, tile);
    if (place < 0)
        entry_toggle(entry, tile);
    else if (place == entry->word.length - 2)
        entry_undo(entry);
}

void swipe_move(Swipe *swipe, Entry *entry, const WheelShape *wheel, Vec to)
{
    int steps = 1 + (int)lesser(vec_length(vec_sub(to, swipe->at)) / (wheel->radius * STEP), (float)STEPS_MAX);
    for (int step = 1; step <= steps; step++) {
        Vec at = vec_mix(swipe->at, to, (float)step / (float)steps);
        for (int place = 0; place < entry->tiles.length; place++) {
            if (vec_length(vec_sub(at, wheel->centres[place])) <= wheel->radius * REACH)
                pass_over(swipe, entry, entry->order[place]);
        }
    }
    swipe->at = to;
}

bool swipe_end(Swipe *swipe, Entry *entry)
{
    Swipe ended = *swipe;
    *swipe = (Swipe){0};
    /* To swipe back to the start is to think better of it. */
    if (ended.swiping && entry->word.length < 2)
        entry->word.length = 0;
    else if (!ended.swiping && ended.was_taken)
        entry_toggle(entry, ended.first_tile);
    return ended.swiping && entry->word.length > 0;
}
