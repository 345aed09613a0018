#include "games/aliens/craft.h"

#include "games/aliens/launchers.h"
#include "games/aliens/paths.h"
#include "games/aliens/sky.h"
#include "games/aliens/states.h"
#include "games/aliens/ufos.h"

enum {
    GONE_Y = -40,
    EDGE = 20,
    DIVER_HOLD_TICKS = 45,
    HOLD_SPREAD_TICKS = 40, /* a formation breaks up over this long */
    LEAVING_SPEED = 260,    /* px/s, like the other speeds here */
    MINI_SCATTER_SPEED = 70,
    MINI_SCATTER_TICKS = 30,
    MINI_TURN_TICKS = 40, /* from flying straight down to its fastest chase */
    METEOR_DRIFT = 14,
    BALLOON_SPEED = 52,
    BALLOON_WIND_SHARE = 40, /* it drifts at the wind's px/s² over this */
};

static void begin_phase(const Aliens *game, AliensUfo *ufo, AliensPhase phase)
{
    ufo->phase = phase;
    ufo->phase_tick = game->ticks;
}

static Fixed within_edges(Fixed x)
{
    return int_clamp(x, fixed_from_int(EDGE), fixed_from_int(ALIENS_WIDTH - EDGE));
}

/* ---- Sending ---- */

AliensUfo *aliens_send_craft(Aliens *game, AliensKind kind, Point home, AliensFlight flight, int32_t wait_ticks)
{
    AliensUfo *ufo = aliens_sky_add(game, kind, aliens_fly(&flight, aliens_swayed(home, game->ticks), 0));
    ufo->flight = flight;
    ufo->home = home;
    ufo->phase = ALIENS_WAITING;
    ufo->phase_tick = game->ticks + wait_ticks;
    return ufo;
}

AliensUfo *aliens_send_meteor(Aliens *game, Fixed x, Events *events)
{
    AliensUfo *meteor = aliens_sky_add(game, ALIENS_METEOR, (Point){x, fixed_from_int(GONE_Y / 2)});
    Fixed drift = random_between(&meteor->random, -FIXED(METEOR_DRIFT), FIXED(METEOR_DRIFT));
    meteor->velocity = (Point){per_tick(drift), per_tick(game->level.meteor_speed)};
    meteor->phase = ALIENS_WAITING;
    meteor->phase_tick = game->ticks + ALIENS_METEOR_WARNING_TICKS;
    events_add(events, (Event){ALIENS_EVENT_METEOR_CAME, meteor->at});
    return meteor;
}

AliensUfo *aliens_send_balloon(Aliens *game, Fixed x)
{
    return aliens_sky_add(game, ALIENS_BALLOON, (Point){x, fixed_from_int(ALIENS_GROUND)});
}

AliensUfo *aliens_send_mini(Aliens *game, Point from, int index, int count)
{
    AliensUfo *mini = aliens_sky_add(game, ALIENS_MINI, from);
    mini->velocity.x = (2 * index - count + 1) * per_tick(fixed_from_int(MINI_SCATTER_SPEED)) / 2;
    mini->velocity.y = per_tick(random_between(&mini->random, 0, game->level.mini_speed));
    return mini;
}

void aliens_burst_carrier(Aliens *game, const AliensUfo *carrier, Events *events)
{
    for (int i = 0; i < ALIENS_CARRIER_MINIS; i++)
        aliens_send_mini(game, carrier->at, i, ALIENS_CARRIER_MINIS);
    events_add(events, (Event){ALIENS_EVENT_CARRIER_BURST, carrier->at});
}

/* ---- Flying in, and the formation ---- */

static void move_to(AliensUfo *ufo, Point at)
{
    ufo->velocity = point_sub(at, ufo->at);
    ufo->at = at;
}

/* Once one of a squad has settled, it is too late to down it whole. */
static void disband_squad(Aliens *game, uint32_t squad)
{
    for (AliensUfo *ufo = game->ufos; squad != 0 && ufo < game->ufos + game->ufo_end; ufo++) {
        if (ufo->squad == squad)
            ufo->squad = 0;
    }
}

static void fly_in(Aliens *game, AliensUfo *ufo)
{
    Point home = aliens_swayed(ufo->home, game->ticks);
    move_to(ufo, aliens_fly(&ufo->flight, home, aliens_flight_step(game, &ufo->flight)));
    if (!aliens_flight_is_over(&ufo->flight))
        return;
    disband_squad(game, ufo->squad);
    begin_phase(game, ufo, ALIENS_IN_FORMATION);
    int32_t interval = ticks_from_seconds(game->level.bomb_interval);
    ufo->bomb_tick = game->ticks + random_between(&ufo->random, interval / 4, interval);
}

static int32_t hold_ticks(const Aliens *game, const AliensUfo *ufo)
{
    const AliensLevel *level = &game->level;
    if (aliens_is_gallery(game))
        return ticks_from_seconds(level->hold);
    int32_t spread = ufo->frame * HOLD_SPREAD_TICKS / ALIENS_FRAMES;
    switch (ufo->kind) {
    case ALIENS_LANDER: return 0;
    case ALIENS_DIVER:
    case ALIENS_MINI: return DIVER_HOLD_TICKS + spread;
    case ALIENS_CARRIER: return ticks_from_seconds(level->carrier_time);
    case ALIENS_WARDEN: return ticks_from_seconds(level->hold + level->stay);
    default: return ticks_from_seconds(level->hold) + spread;
    }
}

bool aliens_carrier_is_bursting(const Aliens *game, const AliensUfo *carrier)
{
    return carrier->phase == ALIENS_IN_FORMATION && !aliens_is_gallery(game) &&
           game->ticks - carrier->phase_tick >= hold_ticks(game, carrier) - ALIENS_CARRIER_WARNING_TICKS;
}

static void leave_formation(Aliens *game, AliensUfo *ufo, Events *events)
{
    if (aliens_is_gallery(game) || ufo->kind == ALIENS_WARDEN) {
        begin_phase(game, ufo, ALIENS_LEAVING);
        return;
    }
    begin_phase(game, ufo, ALIENS_FREE);
    if (ufo->kind == ALIENS_CARRIER) {
        aliens_enter(game, ufo, ALIENS_EXPLODE, events);
        aliens_burst_carrier(game, ufo, events);
    } else if (ufo->kind == ALIENS_LANDER) {
        aliens_enter(game, ufo, ALIENS_LAND, events);
    } else if (ufo->kind == ALIENS_DIVER) {
        aliens_enter(game, ufo, ALIENS_ATTACK, events);
    } else if (ufo->kind != ALIENS_MINI) {
        aliens_enter(game, ufo, ALIENS_STANDBY, NULL);
    }
}

/* Those behind a shield stay there and use it, but for the kinds that have come to go down. */
static bool is_sheltering(const Aliens *game, const AliensUfo *ufo)
{
    return ufo->kind <= ALIENS_CLOAKER && !aliens_is_gallery(game) && aliens_is_covered(game, ufo);
}

static void hold_place(Aliens *game, AliensUfo *ufo, Events *events)
{
    move_to(ufo, aliens_swayed(ufo->home, game->ticks));
    aliens_bomb(game, ufo, events);
    if (game->ticks - ufo->phase_tick >= hold_ticks(game, ufo) && !is_sheltering(game, ufo))
        leave_formation(game, ufo, events);
}

static void leave(AliensUfo *ufo)
{
    const Fixed top_speed = per_tick(fixed_from_int(LEAVING_SPEED));
    ufo->velocity = (Point){0, fixed_approach(ufo->velocity.y, -top_speed, top_speed / 20)};
    ufo->at = point_add(ufo->at, ufo->velocity);
    if (ufo->at.y < fixed_from_int(GONE_Y))
        ufo->serial = 0;
}

/* ---- Each kind on its own ---- */

static void move_mini(Aliens *game, AliensUfo *mini, Events *events)
{
    Fixed speed = per_tick(game->level.mini_speed);
    if (game->ticks - mini->phase_tick > MINI_SCATTER_TICKS) {
        Fixed way = int_sign(aliens_nearest_launcher(game, mini->at.x)->x - mini->at.x);
        mini->velocity = (Point){fixed_approach(mini->velocity.x, way * speed, speed / MINI_TURN_TICKS), speed};
    }
    mini->at = (Point){within_edges(mini->at.x + mini->velocity.x), mini->at.y + mini->velocity.y};
    if (mini->at.y >= fixed_from_int(ALIENS_GROUND)) {
        mini->serial = 0;
        events_add(events, (Event){ALIENS_EVENT_BURST, mini->at});
    }
}

static void move_meteor(Aliens *game, AliensUfo *meteor, Events *events)
{
    meteor->at = (Point){within_edges(meteor->at.x + meteor->velocity.x), meteor->at.y + meteor->velocity.y};
    if (meteor->at.y < fixed_from_int(ALIENS_GROUND))
        return;
    meteor->serial = 0;
    events_add(events, (Event){ALIENS_EVENT_METEOR_STRUCK, meteor->at});
    aliens_hurt(game, &game->launchers[0], game->level.meteor_cost, events);
}

static void move_balloon(const Aliens *game, AliensUfo *balloon)
{
    Fixed drift = per_tick(fixed_mul(game->wind, game->level.wind) / BALLOON_WIND_SHARE);
    move_to(balloon, (Point){within_edges(balloon->at.x + drift), balloon->at.y - per_tick(FIXED(BALLOON_SPEED))});
    if (balloon->at.y < fixed_from_int(GONE_Y))
        balloon->serial = 0;
}

/* A stage's saucer doesn't stay for ever, so every stage comes to its end. */
static bool has_stayed_enough(const Aliens *game, const AliensUfo *ufo)
{
    bool is_busy = ufo->state == ALIENS_ATTACK || ufo->prey != 0;
    return game->is_stage && !is_busy && game->ticks - ufo->phase_tick >= ticks_from_seconds(game->level.stay);
}

static void move_freely(Aliens *game, AliensUfo *ufo, Events *events)
{
    if (ufo->kind == ALIENS_MINI) {
        move_mini(game, ufo, events);
    } else if (ufo->kind == ALIENS_METEOR) {
        move_meteor(game, ufo, events);
    } else if (ufo->kind == ALIENS_BALLOON) {
        move_balloon(game, ufo);
    } else if (has_stayed_enough(game, ufo)) {
        aliens_enter(game, ufo, ALIENS_RETREAT, events);
        begin_phase(game, ufo, ALIENS_LEAVING);
    } else {
        aliens_move_ufo(game, ufo, events);
    }
}

static void move(Aliens *game, AliensUfo *ufo, Events *events)
{
    switch (ufo->phase) {
    case ALIENS_WAITING:
        if (game->ticks >= ufo->phase_tick)
            begin_phase(game, ufo, ufo->kind == ALIENS_METEOR ? ALIENS_FREE : ALIENS_FLYING_IN);
        break;
    case ALIENS_FLYING_IN: fly_in(game, ufo); break;
    case ALIENS_IN_FORMATION: hold_place(game, ufo, events); break;
    case ALIENS_FREE: move_freely(game, ufo, events); break;
    case ALIENS_LEAVING: leave(ufo); break;
    }
}

void aliens_move_craft(Aliens *game, Events *events)
{
    int32_t wreck_ticks = game->level.blast > 0 ? ALIENS_SMOKE_TICKS : ALIENS_EXPLOSION_TICKS;
    for (int i = 0; i < game->ufo_end && game->landings < game->level.landings; i++) {
        AliensUfo *ufo = &game->ufos[i];
        ufo->was_y = ufo->at.y;
        if (ufo->serial != 0 && ufo->state != ALIENS_EXPLODE)
            move(game, ufo, events);
        else if (game->ticks - ufo->state_tick >= wreck_ticks)
            ufo->serial = 0;
    }
    while (game->is_stage && game->ufo_end > 0 && game->ufos[game->ufo_end - 1].serial == 0)
        game->ufo_end--;
}
