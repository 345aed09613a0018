/* Missiles, and what they do to what they hit. */
#include "games/aliens/steps.h"

enum { MISSILE_HALF_WIDTH = 4, MOTHER_HALF_HEIGHT = 30, GONE_Y = -10 };

/* The whole of both paths since the last tick is tested, so no speed lets one pass through the other. */
static bool meets(const AliensMissile *missile, const AliensUfo *ufo)
{
    const Fixed half_height = fixed_from_int(ALIENS_UFO_HALF_HEIGHT);
    return int_abs(missile->at.x - ufo->at.x) <= fixed_from_int(ALIENS_UFO_HALF_WIDTH + MISSILE_HALF_WIDTH) &&
           missile->at.y <= ufo->at.y + half_height &&
           missile->at.y - missile->velocity.y >= ufo->was_y - half_height;
}

/* The lowest UFO in its way, or NULL. */
static AliensUfo *first_met(Aliens *game, const AliensMissile *missile)
{
    AliensUfo *first = NULL;
    for (AliensUfo *ufo = game->ufos; ufo < game->ufos + ALIENS_UFOS_MAX; ufo++) {
        if (aliens_is_flying(ufo) && meets(missile, ufo) && (first == NULL || ufo->at.y > first->at.y))
            first = ufo;
    }
    return first;
}

static void kill(Aliens *game, AliensUfo *ufo, Events *events)
{
    const AliensLevel *level = &game->level;
    bool low = level->low_bonus > 1 && ufo->at.y >= fixed_from_int(ALIENS_LOW_Y);
    int32_t points = level->points * (low ? level->low_bonus : 1);
    game->score = score_add(game->score, points);
    game->low_kills += low;
    game->kills++;
    aliens_enter(game, ufo, ALIENS_EXPLODE, events);
    events_add(events, (Event){ALIENS_EVENT_KILLED, ufo->at, points, low});
    if (game->kills % level->level_kills == 0)
        events_add(events, (Event){ALIENS_EVENT_LEVEL, ufo->at, aliens_level(game)});
    aliens_maybe_drop_pickup(game, ufo->at);
}

static void hit_ufo(Aliens *game, AliensUfo *ufo, Point at, Events *events)
{
    ufo->hit_tick = game->ticks;
    if (ufo->state == ALIENS_ATTACK) {
        ufo->at.y = int_max(ufo->at.y - fixed_from_int(game->level.push), fixed_from_int(ALIENS_TOP));
        events_add(events, (Event){ALIENS_EVENT_PUSHED, at});
    } else if (--ufo->hits_left > 0) {
        events_add(events, (Event){ALIENS_EVENT_DENTED, at});
    } else {
        kill(game, ufo, events);
    }
}

static bool meets_mother(const Aliens *game, const AliensMissile *missile)
{
    return game->mother.health > 0 && missile->at.y <= game->mother.at.y + fixed_from_int(MOTHER_HALF_HEIGHT) &&
           int_abs(missile->at.x - game->mother.at.x) <= fixed_from_int(ALIENS_MOTHER_HALF_WIDTH);
}

static void hit_mother(Aliens *game, Point at, Events *events)
{
    game->mother.hit_tick = game->ticks;
    events_add(events, (Event){ALIENS_EVENT_DENTED, at});
    if (--game->mother.health > 0)
        return;
    game->score = score_add(game->score, game->level.mother_points);
    events_add(events, (Event){ALIENS_EVENT_MOTHER_KILLED, game->mother.at, game->level.mother_points});
}

void aliens_move_missiles(Aliens *game, Events *events)
{
    for (AliensMissile *missile = game->missiles; missile < game->missiles + ALIENS_MISSILES_MAX; missile++) {
        if (missile->serial == 0)
            continue;
        missile->at = point_add(missile->at, missile->velocity);
        AliensUfo *ufo = first_met(game, missile);
        bool hit = ufo != NULL || meets_mother(game, missile);
        game->hits += hit && missile->velocity.x == 0;
        if (hit || missile->at.y < fixed_from_int(GONE_Y))
            missile->serial = 0;
        if (ufo != NULL)
            hit_ufo(game, ufo, missile->at, events);
        else if (hit)
            hit_mother(game, missile->at, events);
        if (hit && aliens_ending(game) != NULL)
            return;
    }
}
