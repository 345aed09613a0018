#include "games/catcher/bars.h"

#include "games/catcher/streams.h"

CatcherColour catcher_other_colour(const Catcher *game, Random *random, CatcherColour colour)
{
    /* The last colour stands in for the one that is ruled out. */
    int32_t last = game->level.colours - 1;
    CatcherColour drawn = game->palette[random_below(random, last)];
    return drawn == colour ? game->palette[last] : drawn;
}

CatcherChange catcher_change_after(const Catcher *game, int side, CatcherChange change)
{
    const CatcherLevel *level = &game->level;
    bool together = level->pairs || level->swaps > 0;
    Random random = catcher_random(game, CATCHER_STREAM_CHANGE_TIME, together ? 0 : side, change.index);
    int32_t wait_ticks = catcher_draw_ticks(&random, level->change_min, level->change_max);
    return (CatcherChange){change.index + 1, change.tick + wait_ticks};
}

bool catcher_blinking(const Catcher *game, int side)
{
    return game->bars[side].change.tick - game->ticks <= ticks_from_seconds(game->level.blink);
}

static void choose_next_colour(Catcher *game, int side)
{
    CatcherBar *bar = &game->bars[side];
    CatcherColour opposite = game->bars[1 - side].colour;
    Random swap = catcher_random(game, CATCHER_STREAM_SWAP, 0, bar->change.index);
    Random random = catcher_random(game, CATCHER_STREAM_CHANGE_COLOUR, side, bar->change.index);
    bar->swapping = opposite != bar->colour && random_chance(&swap, game->level.swaps);
    bar->next_colour = bar->swapping ? opposite : catcher_other_colour(game, &random, bar->colour);
}

static void shuffle_palette(Catcher *game)
{
    Random random = catcher_random(game, CATCHER_STREAM_PALETTE, 0, 0);
    for (int i = 0; i < CATCHER_COLOURS; i++) {
        int32_t place = random_below(&random, i + 1);
        game->palette[i] = game->palette[place];
        game->palette[place] = (CatcherColour)i;
    }
}

CatcherBar catcher_new_bar(CatcherColour colour)
{
    return (CatcherBar){
        .colour = colour,
        .armed_tick = TICK_NEVER,
        .released_tick = TICK_NEVER,
        .caught_tick = TICK_NEVER,
        .changed_tick = TICK_NEVER,
        .missed_tick = TICK_NEVER,
        .wrong_tick = TICK_NEVER,
    };
}

void catcher_start_bars(Catcher *game)
{
    shuffle_palette(game);
    for (int side = 0; side < CATCHER_SIDES; side++) {
        game->bars[side] = catcher_new_bar(game->palette[side]);
        game->bars[side].change.tick = ticks_from_seconds(game->level.first_change);
    }
    for (int side = 0; side < CATCHER_SIDES; side++)
        choose_next_colour(game, side);
}

void catcher_arm_bars(Catcher *game, Input input, Events *events)
{
    for (int side = 0; side < CATCHER_SIDES; side++) {
        CatcherBar *bar = &game->bars[side];
        bool held = (input.buttons & (CATCHER_LEFT << side)) != 0;
        if (held && !bar->armed) {
            bar->armed_tick = game->ticks;
            events_add(events, (Event){CATCHER_EVENT_ARMED, catcher_bar_place(side), 0, side});
        } else if (!held && bar->armed) {
            bar->released_tick = game->ticks;
        }
        bar->armed = held;
    }
}

static void change_colour(Catcher *game, int side, Events *events)
{
    CatcherBar *bar = &game->bars[side];
    bar->colour = bar->next_colour;
    bar->swapped = bar->swapping;
    bar->changed_tick = game->ticks;
    bar->change = catcher_change_after(game, side, bar->change);

    const Point between = {fixed_from_int(CATCHER_WIDTH / 2), fixed_from_int(CATCHER_BAR_TOP)};
    if (!bar->swapped)
        events_add(events, (Event){CATCHER_EVENT_RECOLOURED, catcher_bar_place(side), bar->colour, side});
    else if (side == 0)
        events_add(events, (Event){.type = CATCHER_EVENT_SWAPPED, .at = between});
}

void catcher_recolour_bars(Catcher *game, Events *events)
{
    for (int side = 0; side < CATCHER_SIDES; side++) {
        const CatcherBar *bar = &game->bars[side];
        int32_t ticks_left = bar->change.tick - game->ticks;
        if (ticks_left == ticks_from_seconds(game->level.blink))
            events_add(events, (Event){CATCHER_EVENT_BLINKING, catcher_bar_place(side), bar->next_colour, side});
        if (ticks_left == 0)
            change_colour(game, side, events);
    }
    /* A swap needs the colours that both bars have after this tick. */
    for (int side = 0; side < CATCHER_SIDES; side++) {
        if (game->bars[side].changed_tick == game->ticks)
            choose_next_colour(game, side);
    }
}
