#include "arcade/tour/tour_bot.h"

enum { STREAM_CHOICES = 0xB07 };

const Pack *tour_bot_adventure(TourBot *bot, const GameRules *rules, Error *error)
{
    Pack *pack = bot->adventures;
    while (pack->rules != NULL && pack->rules != rules)
        pack++;
    return pack->rules != NULL || pack_read_adventure(pack, rules->id, error) ? pack : NULL;
}

/* A novice keeps to the easier door. The others risk the harder while they have every heart: `average` half the
 * time, and `expert` always. */
static int choose_door(const Tour *tour, Skill skill, Random *random)
{
    bool dares = skill == SKILL_EXPERT || (skill == SKILL_AVERAGE && random_chance(random, 50));
    return dares && tour_hearts(tour) == TOUR_HEARTS;
}

bool tour_bot_play(TourBot *bot, Tour *tour, Skill skill, Error *error)
{
    Random random = random_keyed(tour->terms.seed, STREAM_CHOICES, skill);
    while (!tour_is_over(tour)) {
        if (tour_phase(tour) == TOUR_PICKING)
            tour_take(tour, random_below(&random, TOUR_OFFERS));
        tour_enter(tour, choose_door(tour, skill, &random));
        const Pack *adventure =
            tour_bot_adventure(bot, tour->attempts[tour->attempt_count - 1].door.game->rules, error);
        if (adventure == NULL)
            return false;
        RunSetup setup = tour_setup(tour, adventure);
        bot_driver_play(&bot->driver, skill, &bot->run, &setup, RUN_TICKS_DEFAULT);
        tour_finish(tour, &bot->run);
    }
    return true;
}

void tour_bot_free(TourBot *bot)
{
    for (Pack *pack = bot->adventures; pack < bot->adventures + GAMES_MAX && pack->rules != NULL; pack++)
        pack_free(pack);
}
