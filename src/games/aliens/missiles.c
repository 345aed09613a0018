#include "games/aliens/missiles.h"

#include "games/aliens/bosses.h"
#include "games/aliens/kills.h"
#include "games/aliens/launchers.h"
#include "games/aliens/outcome.h"
#include "games/aliens/sky.h"

enum { MOTHER_HALF_HEIGHT = 30, EXPLOSION_RADIUS = 30, GONE_Y = -10 };
enum { HOMING_ACROSS = 56, HOMING_AHEAD = 220 };
enum { SPREAD_SLOPE = 5 }; /* the outer missiles of a spread go a pixel sideways for that many up */

/* ---- Firing ---- */

static AliensMissile *free_slot(Aliens *game)
{
    for (int i = 0; i < ALIENS_MISSILES_MAX; i++) {
        if (game->missiles[i].serial == 0)
            return &game->missiles[i];
    }
    return NULL;
}

static void launch(Aliens *game, int player, int32_t lean)
{
    AliensMissile *missile = free_slot(game);
    if (missile == NULL)
        return;
    Fixed step = per_tick(game->level.missile_speed);
    *missile = (AliensMissile){.serial = ++game->serial,
                               .at = {game->launchers[player].x, fixed_from_int(ALIENS_MUZZLE_Y)},
                               .velocity = {lean * step / SPREAD_SLOPE, -step},
                               .push = aliens_wind_push(game),
                               .player = player,
                               .aimed = lean == 0};
    game->shots += missile->aimed;
    game->launchers[player].shots += missile->aimed;
}

static bool has_missile_ready(Aliens *game, int player)
{
    if (game->level.magazine > 0)
        return game->launchers[player].loaded > 0 && free_slot(game) != NULL;
    int32_t in_flight = 0;
    for (const AliensMissile *missile = game->missiles; missile < game->missiles + ALIENS_MISSILES_MAX; missile++)
        in_flight += missile->serial != 0 && missile->aimed && missile->player == player;
    return in_flight < game->level.missiles * aliens_haste(game);
}

static void fire(Aliens *game, int player, bool held, Events *events)
{
    AliensLauncher *launcher = &game->launchers[player];
    bool pulled = held && !launcher->trigger_held;
    launcher->trigger_held = held;
    timer_tick(&launcher->cooldown);
    launcher->cover_ticks = int_max(launcher->cover_ticks - 1, 0);
    if (game->level.magazine > 0 && pulled) {
        /* With a magazine every shot is meant, so a press that comes a little early is kept for when it can fire.
         */
        launcher->wants_to_fire = launcher->loaded > 0;
        if (launcher->loaded == 0)
            events_add(events, (Event){ALIENS_EVENT_EMPTY, aliens_launcher_place(launcher)});
    }
    if (!(held || launcher->wants_to_fire) || !timer_due(launcher->cooldown) || !has_missile_ready(game, player))
        return;
    timer_wind(&launcher->cooldown, game->level.fire_interval / aliens_haste(game));
    launcher->wants_to_fire = false;
    launcher->fired_tick = game->ticks;
    launcher->loaded -= game->level.magazine > 0;
    launch(game, player, 0);
    if (game->power_ticks[ALIENS_SPREAD] > 0 || game->aids.frenzied) {
        launch(game, player, 1);
        launch(game, player, -1);
    }
    events_add(events, (Event){ALIENS_EVENT_FIRED, aliens_launcher_place(launcher)});
}

void aliens_fire(Aliens *game, Inputs inputs, Events *events)
{
    for (int player = 0; player < game->player_count; player++)
        fire(game, player, (inputs.of[player].buttons & ALIENS_FIRE) != 0, events);
}

/* ---- Hitting and missing ---- */

static void count_hit(Aliens *game, AliensMissile *missile, Events *events)
{
    missile->serial = 0;
    if (!missile->aimed)
        return;
    game->hits++;
    game->launchers[missile->player].hits++;
    if (game->player_count > 1)
        game->launchers[1 - missile->player].cover_ticks = ALIENS_COVER_TICKS;
    game->launchers[missile->player].loaded += game->level.magazine > 0;
    if (chain_extend(&game->chain))
        events_add(events, (Event){ALIENS_EVENT_CHAIN_ROSE, missile->at, game->chain.multiplier});
}

static void count_miss(Aliens *game, AliensMissile *missile, Events *events)
{
    missile->serial = 0;
    if (!missile->aimed)
        return;
    game->launchers[missile->player].missed += game->level.magazine > 0;
    if (game->launchers[missile->player].cover_ticks == 0 && chain_halve(&game->chain))
        events_add(events, (Event){ALIENS_EVENT_CHAIN_FELL, missile->at, game->chain.multiplier});
}

/* It comes back, and counts for nothing either way. */
static void excuse(Aliens *game, AliensMissile *missile)
{
    missile->serial = 0;
    game->shots--;
    game->launchers[missile->player].shots--;
    game->launchers[missile->player].loaded += game->level.magazine > 0;
}

static void deflect(Aliens *game, AliensMissile *missile, Events *events)
{
    events_add(events, (Event){ALIENS_EVENT_DEFLECTED, missile->at});
    count_miss(game, missile, events);
}

static void pop_balloon(Aliens *game, AliensMissile *missile, AliensUfo *balloon, Events *events)
{
    balloon->serial = 0;
    game->balloons++;
    events_add(events, (Event){ALIENS_EVENT_BALLOON_POPPED, balloon->at});
    if (chain_break(&game->chain))
        events_add(events, (Event){ALIENS_EVENT_CHAIN_FELL, missile->at, game->chain.multiplier});
    count_miss(game, missile, events);
    aliens_hurt(game, &game->launchers[missile->player], game->level.balloon_cost, events);
}

/* The whole of both paths since the last tick is tested, so no speed lets one pass through the other. */
static bool meets(const Aliens *game, const AliensMissile *missile, const AliensUfo *ufo)
{
    AliensSize size = aliens_size(game, ufo);
    /* The player can't steer a spread's outer missiles, so those pass balloons by. */
    if (ufo->kind == ALIENS_BALLOON && (!missile->aimed || ufo->at.y > fixed_from_int(ALIENS_BALLOON_CLEAR_Y)))
        return false;
    return int_abs(missile->at.x - ufo->at.x) <= fixed_from_int(size.half_width + ALIENS_MISSILE_HALF_WIDTH) &&
           missile->at.y <= ufo->at.y + fixed_from_int(size.half_height) &&
           missile->at.y - missile->velocity.y >= ufo->was_y - fixed_from_int(size.half_height);
}

/* The lowest UFO in its way, or NULL. */
static AliensUfo *first_met(Aliens *game, const AliensMissile *missile)
{
    AliensUfo *first = NULL;
    for (AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++) {
        if (aliens_is_flying(ufo) && meets(game, missile, ufo) && (first == NULL || ufo->at.y > first->at.y))
            first = ufo;
    }
    return first;
}

static void look_for_excuse(Aliens *game, AliensMissile *missile)
{
    for (AliensUfo *wreck = game->ufos; !missile->excused && wreck < game->ufos + game->ufo_end; wreck++) {
        if (wreck->serial != 0 && wreck->state == ALIENS_EXPLODE && !wreck->has_excused &&
            point_within(missile->at, wreck->at, fixed_from_int(EXPLOSION_RADIUS)))
            missile->excused = wreck->has_excused = true;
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
    score_pay(&game->score, ALIENS_PART_BOSS, game->level.mother_points);
    events_add(events, (Event){ALIENS_EVENT_MOTHER_KILLED, game->mother.at, game->level.mother_points});
}

/* It is drawn to whichever craft ahead of it is most nearly in line. */
static void home_in(const Aliens *game, AliensMissile *missile)
{
    Fixed nearest = FIXED(HOMING_ACROSS);
    for (const AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++) {
        Fixed across = ufo->at.x - missile->at.x, ahead = missile->at.y - ufo->at.y;
        if (aliens_is_flying(ufo) && ufo->kind != ALIENS_BALLOON && ahead > 0 && ahead < FIXED(HOMING_AHEAD) &&
            int_abs(across) < int_abs(nearest))
            nearest = across;
    }
    if (nearest != FIXED(HOMING_ACROSS))
        missile->at.x += fixed_approach(0, nearest, per_tick(game->level.homing));
}

static void move_missile(Aliens *game, AliensMissile *missile, Events *events)
{
    if (game->level.homing > 0)
        home_in(game, missile);
    Fixed was_y = missile->at.y;
    missile->velocity.x += missile->push;
    missile->at = point_add(missile->at, missile->velocity);
    if (game->level.blast > 0 && missile->aimed)
        look_for_excuse(game, missile);
    AliensUfo *ufo = first_met(game, missile);
    int part = aliens_boss_part_met(game, missile->at.x, was_y, missile->at.y);
    bool hits_part = part >= 0 && game->fight.boss.parts[part].exposed;
    if (aliens_shield_stops(game, missile->at.x, was_y, missile->at.y) ||
        (ufo == NULL && part != ALIENS_NO_PART && !hits_part)) {
        deflect(game, missile, events);
    } else if (ufo != NULL && ufo->kind == ALIENS_BALLOON) {
        pop_balloon(game, missile, ufo, events);
    } else if (ufo != NULL) {
        count_hit(game, missile, events);
        aliens_shoot_ufo(game, ufo, missile, events);
    } else if (hits_part) {
        count_hit(game, missile, events);
        aliens_shoot_boss(game, part, missile->at, events);
    } else if (meets_mother(game, missile)) {
        count_hit(game, missile, events);
        hit_mother(game, missile->at, events);
    } else if (missile->at.y < fixed_from_int(GONE_Y) && missile->excused) {
        excuse(game, missile);
    } else if (missile->at.y < fixed_from_int(GONE_Y)) {
        count_miss(game, missile, events);
    }
}

void aliens_move_missiles(Aliens *game, Events *events)
{
    for (AliensMissile *missile = game->missiles; missile < game->missiles + ALIENS_MISSILES_MAX; missile++) {
        if (missile->serial != 0 && !aliens_is_over(game))
            move_missile(game, missile, events);
    }
}
