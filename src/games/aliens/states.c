#include "games/aliens/states.h"

#include "games/aliens/launchers.h"

/* Within this many pixels of an edge, chance never turns a UFO back toward it. So it can't jitter there. */
enum { EDGE_ZONE = ALIENS_UFO_HALF_WIDTH + 40 };

enum { DIVE_SLOPE_PERCENT = 70 }; /* the most that an aimed dive goes sideways, against its way down */

/* Each gives the state to be in. `by_chance` is true on 5% of decisions, and `to_attack` on half of those. */

static AliensState from_standby(const AliensUfo *ufo, bool by_chance, bool to_attack)
{
    if (!by_chance)
        return ufo->state;
    return to_attack ? ALIENS_ATTACK : ALIENS_LAND;
}

static AliensState from_attack(const AliensUfo *ufo, bool by_chance, bool to_attack)
{
    (void)to_attack;
    return by_chance || ufo->at.y >= fixed_from_int(ALIENS_LAUNCHER_Y) ? ALIENS_RETREAT : ufo->state;
}

static AliensState from_retreat(const AliensUfo *ufo, bool by_chance, bool to_attack)
{
    if (ufo->at.y <= fixed_from_int(ALIENS_TOP))
        return ALIENS_STANDBY;
    if (!by_chance)
        return ufo->state;
    return to_attack ? ALIENS_ATTACK : ALIENS_STANDBY;
}

static AliensState from_land(const AliensUfo *ufo, bool by_chance, bool to_attack)
{
    (void)to_attack;
    return by_chance ? ALIENS_STANDBY : ufo->state;
}

#define SPEEDS(name) offsetof(AliensLevel, name##_min), offsetof(AliensLevel, name##_max)

// clang-format off
static const struct {
    bool drifts;
    int32_t down;
    size_t slowest, fastest; /* where a level has its speeds, up or down */
    AliensState (*leave)(const AliensUfo *ufo, bool by_chance, bool to_attack);
} states[ALIENS_STATE_COUNT] = {
    [ALIENS_STANDBY] = {true,   0, SPEEDS(drift),   from_standby},
    [ALIENS_ATTACK]  = {true,   1, SPEEDS(attack),  from_attack},
    [ALIENS_RETREAT] = {false, -1, SPEEDS(retreat), from_retreat},
    [ALIENS_LAND]    = {false,  1, SPEEDS(land),    from_land}, /* ufos.c counts the landing */
    [ALIENS_EXPLODE] = {false,  0, SPEEDS(drift),   NULL},      /* and frees the slot */
};
// clang-format on

static Fixed level_speed(const Aliens *game, size_t offset)
{
    return per_tick(*(const Fixed *)((const char *)&game->level + offset));
}

/* A stage's attacker dives at where the launcher is as it starts, and sees the dive through. */
static bool is_aimed_dive(const Aliens *game, const AliensUfo *ufo)
{
    return game->is_stage && ufo->state == ALIENS_ATTACK;
}

static void aim_dive(const Aliens *game, AliensUfo *ufo)
{
    Fixed drop = int_max(fixed_from_int(ALIENS_LAUNCHER_Y) - ufo->at.y, ufo->velocity.y);
    int32_t ticks = drop / ufo->velocity.y + ticks_from_seconds(game->level.wind_up);
    Fixed most = ufo->velocity.y * DIVE_SLOPE_PERCENT / 100;
    ufo->velocity.x = int_clamp((aliens_nearest_launcher(game, ufo->at.x)->x - ufo->at.x) / ticks, -most, most);
}

void aliens_enter(const Aliens *game, AliensUfo *ufo, AliensState state, Events *events)
{
    Fixed speed = random_between(&ufo->random, level_speed(game, states[state].slowest),
                                 level_speed(game, states[state].fastest));
    Fixed drift = per_tick(random_between(&ufo->random, game->level.drift_min, game->level.drift_max));
    int32_t way = random_chance(&ufo->random, 50) ? 1 : -1;
    if (ufo->at.x < fixed_from_int(EDGE_ZONE) || ufo->at.x > fixed_from_int(ALIENS_WIDTH - EDGE_ZONE))
        way = ufo->at.x < fixed_from_int(EDGE_ZONE) ? 1 : -1;
    if (events != NULL)
        events_add(events, (Event){ALIENS_EVENT_CHANGED, ufo->at, state, ufo->state});
    ufo->state = state;
    ufo->state_tick = game->ticks;
    ufo->velocity = (Point){states[state].drifts ? way * drift : 0, states[state].down * speed};
    if (is_aimed_dive(game, ufo))
        aim_dive(game, ufo);
}

static bool is_leaving_edge(const AliensUfo *ufo)
{
    return ufo->velocity.x > 0 ? ufo->at.x < fixed_from_int(EDGE_ZONE)
                               : ufo->at.x > fixed_from_int(ALIENS_WIDTH - EDGE_ZONE);
}

AliensState aliens_next_state(const Aliens *game, AliensUfo *ufo)
{
    bool by_chance = false, to_attack = false;
    if (game->ticks % ALIENS_DECISION_TICKS == 0 && !is_aimed_dive(game, ufo)) {
        by_chance = random_chance(&ufo->random, game->level.change_chance);
        to_attack = random_chance(&ufo->random, game->level.attack_chance);
        if (random_chance(&ufo->random, game->level.reverse_chance) && !is_leaving_edge(ufo))
            ufo->velocity.x = -ufo->velocity.x;
    }
    if (ufo->kind == ALIENS_LANDER)
        return ALIENS_LAND;
    return states[ufo->state].leave(ufo, by_chance, to_attack || ufo->kind == ALIENS_DIVER);
}
