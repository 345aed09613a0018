#include "games/catcher/params.h"

// clang-format off
#define WHOLE(...) WHOLE_PARAM(CatcherLevel, __VA_ARGS__)
#define DECIMAL(...) DECIMAL_PARAM(CatcherLevel, __VA_ARGS__)
#define SWITCH(...) SWITCH_PARAM(CatcherLevel, __VA_ARGS__)

const Param catcher_level_params[] = {
    WHOLE(goal, "catches", 0, 0, 10000, "How many catches win; 0 for no end"),
    WHOLE(lives, "lives", 10, 1, CATCHER_LIVES_MAX, "What the player starts with"),
    WHOLE(wrong_cost, "lives", 1, 0, CATCHER_LIVES_MAX, "What catching another colour costs"),
    WHOLE(colours, "colours", 2, 2, CATCHER_COLOURS, "How many of the five are drawn for the run"),
    WHOLE(match, "balls", 6, 1, 100, "How many balls in each match_of have their bar's colour when launched"),
    WHOLE(match_of, "balls", 7, 1, 100, "What match is out of"),

    DECIMAL(first_ball, "s", 0.75, 0, 60, "When the first ball is launched"),
    DECIMAL(interval_min, "s", 1, 0.1, 60, "The least time between one bar's balls or volleys, at first"),
    DECIMAL(interval_max, "s", 6, 0.1, 60, "The most, at first"),
    WHOLE(doubling, "catches", 25, 1, 10000, "How many catches halve an interval's part above the gap"),
    WHOLE(ramp, "catches", 200, 1, 10000, "How many catches bring flights and the gap to their final values"),
    DECIMAL(flight_min, "s", 2, 0.6, 6, "The shortest flight, at first"),
    DECIMAL(flight_max, "s", 3, 0.6, 6, "The longest, at first"),
    DECIMAL(flight_final, "s", 1.2, 0.6, 6, "What flights shorten to"),
    DECIMAL(gap, "s", 0.3, 0.05, 2, "The least time between arrivals at one bar, at first"),
    DECIMAL(gap_final, "s", 0.12, 0.05, 2, "What the gap shrinks to"),

    DECIMAL(first_change, "s", 5, 2, 600, "When the bars first change colour"),
    DECIMAL(change_min, "s", 9, 2.5, 600, "The least time between a bar's changes"),
    DECIMAL(change_max, "s", 20, 2.5, 600, "The most"),
    DECIMAL(blink, "s", 0.8, 0.1, 1.9, "How long a bar blinks before it changes"),
    DECIMAL(change_margin, "s", 0.5, 0, 1, "How far arrivals keep from their bar's changes"),

    SWITCH(mega, true, "Whether the mega ball comes"),
    DECIMAL(mega_min, "s", 20, 1, 600, "The least time from the start, or from one of its comings, to the next"),
    DECIMAL(mega_max, "s", 40, 1, 600, "The most"),
    DECIMAL(mega_stay, "s", 20, 1, 600, "How long it stays"),
    DECIMAL(mega_speed, "px/s", 150, 10, 1000, "How fast it moves"),
    SWITCH(mega_paints, false, "Whether it gives balls its own colour, which changes at each wall"),

    WHOLE(volleys, "%", 0, 0, 100, "How often a volley comes in place of one ball"),
    WHOLE(volley_size, "balls", 3, 2, 12, "How many a volley has; they arrive one gap apart"),
    SWITCH(pairs, false, "Whether balls reach both bars at once"),
    WHOLE(shifters, "%", 0, 0, 100, "How many balls change colour in flight"),
    WHOLE(swaps, "%", 0, 0, 100, "How many changes trade the bars' colours; with any, both bars change at once"),
    WHOLE(extra_lives, "%", 0, 0, 20, "How many balls are an extra life"),
    DECIMAL(notice, "s", 0.6, 0.1, 3, "The least time from a ball's taking a new colour to its arrival"),

    WHOLE(points, "points", 1, 1, 10000, "What a catch scores"),
    WHOLE(streak_step, "catches", 10, 1, 100, "How many catches in a row raise the multiplier by one"),
    WHOLE(streak_limit, "times", 1, 1, 20, "The highest multiplier"),
};
// clang-format on

_Static_assert(COUNT_OF(catcher_level_params) == CATCHER_LEVEL_KEY_COUNT, "every field of a level has a key");
