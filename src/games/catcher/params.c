#include "games/catcher/params.h"

#include "games/catcher/concert/concert.h"

const char *const catcher_band_names[CATCHER_BAND_COUNT] = {"lullaby", "banjo",   "flute", "waltz", "calypso",
                                                            "march",   "thunder", "disco", "drift", "chip"};
static const char *const tempo_names[TUNE_TEMPO_COUNT] = {"90", "100", "120", "150"};
static const char *const symbol_names[CATCHER_COLOURS] = {"heart", "star", "triangle", "square", "moon"};

// clang-format off
#define CHOICE(...) CHOICE_PARAM(CatcherLevel, __VA_ARGS__)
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

    CHOICE(band, catcher_band_names, CATCHER_BAND_LULLABY, "In a stage: who accompanies the tune. A waltz has six rows to a measure, and the others eight"),
    CHOICE(tempo, tempo_names, TUNE_100, "Its beats a minute, until a row changes them"),
    WHOLE(key, "semitones", 0, -7, 5, "How far the tune and its chords are moved from C major"),
    CHOICE(left, symbol_names, CATCHER_HEART, "The left bar's first symbol"),
    CHOICE(right, symbol_names, CATCHER_STAR, "The right bar's"),
    DECIMAL(flight, "s", 1.6, 0.7, 2.4, "How long a ball flies on an arc. Other paths take up to 60% longer"),
    WHOLE(perfect, "ticks", 3, 0, CONCERT_WINDOW_MAX, "How near its ball's arrival a press is Perfect, which scores triple"),
    WHOLE(good, "ticks", 7, 2, CONCERT_WINDOW_MAX, "How near it is Good, which scores double"),
    DECIMAL(crack_time, "s", 0.35, 0.2, 0.6, "How long a cracked ball waits for its second press"),
    DECIMAL(glimpse, "s", 0.45, 0, 2.4, "For how long before it lands an echo shows"),
    WHOLE(veil, "px", 150, 100, 320, "How much of the way down a veil hides"),
    WHOLE(bomb_cost, "lives", 2, 0, CATCHER_LIVES_MAX, "What catching a bomb costs"),
    WHOLE(heal, "catches", 0, 0, 100, "How many timed catches in a row bring back a lost life; 0 for never"),
    WHOLE(chain_step, "catches", 0, 0, 100, "How many timed catches raise the multiplier by one; 0 for no chain"),
    WHOLE(chain_limit, "times", 8, 1, 20, "The chain's highest multiplier"),
    WHOLE(fever, "Perfects", 0, 0, 64, "How many start a Fever, which doubles points; 0 for none"),
    WHOLE(fever_measures, "measures", 4, 1, 32, "How long a Fever lasts"),
    WHOLE(boss_health, "hits", 12, 1, 1000, "How many Perfects break each verse's part of a boss. The last of several takes half as many again"),
    WHOLE(open_damage, "hits", 3, 1, 10, "What a Perfect counts for while the boss is open"),
    WHOLE(boss_points, "points", 2000, 0, 1000000, "What breaking a part scores"),
    WHOLE(life_points, "points", 0, 0, 10000, "What each life left pays at the end"),
    WHOLE(steady_points, "points", 0, 0, 1000, "What each tick by which a press beat the limit of Good pays at the end"),
    SWITCH_PARAM(CatcherLevel, mirror, false, "Whether the grid is played with the bars' parts swapped"),
    DECIMAL(sight, "s", 0, 0, 2.4, "Makes it night, when a ball shows only this long before it lands; 0 for day"),
    WHOLE(wind, "px", 0, 0, 200, "How far gusts blow a ball aside on its way"),
};
// clang-format on

_Static_assert(COUNT_OF(catcher_level_params) == CATCHER_LEVEL_KEY_COUNT, "every field of a level has a key");
