#include "games/aliens/launchers.h"

void aliens_start_launchers(Aliens *game, int32_t players)
{
    game->player_count = players;
    game->energy = game->level.energy;
    for (int i = 0; i < players; i++) {
        Fixed x = fixed_from_int(ALIENS_WIDTH * (i + 1) / (players + 1));
        game->launchers[i] = (AliensLauncher){
            .x = x, .goal_x = x, .fired_tick = TICK_NEVER, .hurt_tick = TICK_NEVER, .loaded = game->level.magazine};
    }
}

static void drive(const Aliens *game, AliensLauncher *launcher, Input input)
{
    launcher->goal_x = fixed_from_int(int_clamp(ALIENS_WIDTH / 2 + input.aim, ALIENS_LAUNCHER_HALF_WIDTH,
                                                ALIENS_WIDTH - ALIENS_LAUNCHER_HALF_WIDTH));
    if (game->level.launcher_speed == 0)
        launcher->x = launcher->goal_x;
    else
        launcher->x = fixed_approach(launcher->x, launcher->goal_x, per_tick(game->level.launcher_speed));
}

static void reload(const Aliens *game, AliensLauncher *launcher, Events *events)
{
    if (launcher->missed == 0)
        return;
    launcher->reload_ticks += aliens_haste(game);
    if (launcher->reload_ticks < ticks_from_seconds(game->level.reload))
        return;
    launcher->reload_ticks = 0;
    launcher->missed--;
    launcher->loaded++;
    events_add(events, (Event){ALIENS_EVENT_RELOADED, aliens_launcher_place(launcher)});
}

void aliens_move_launchers(Aliens *game, Inputs inputs, Events *events)
{
    for (int i = 0; i < ALIENS_POWERS; i++)
        game->power_ticks[i] = int_max(game->power_ticks[i] - 1, 0);
    for (int i = 0; i < game->player_count; i++) {
        drive(game, &game->launchers[i], inputs.of[i]);
        reload(game, &game->launchers[i], events);
    }
}

static int nearest_player(const Aliens *game, Fixed x)
{
    int nearest = 0;
    for (int i = 1; i < game->player_count; i++) {
        if (int_abs(game->launchers[i].x - x) < int_abs(game->launchers[nearest].x - x))
            nearest = i;
    }
    return nearest;
}

const AliensLauncher *aliens_nearest_launcher(const Aliens *game, Fixed x)
{
    return &game->launchers[nearest_player(game, x)];
}

AliensLauncher *aliens_touched_launcher(Aliens *game, Point at, int32_t half_width, int32_t half_height)
{
    if (int_abs(at.y - fixed_from_int(ALIENS_LAUNCHER_Y)) >=
        fixed_from_int(half_height + ALIENS_LAUNCHER_HALF_HEIGHT))
        return NULL;
    AliensLauncher *launcher = &game->launchers[nearest_player(game, at.x)];
    return int_abs(at.x - launcher->x) < fixed_from_int(half_width + ALIENS_LAUNCHER_HALF_WIDTH) ? launcher : NULL;
}

void aliens_hurt(Aliens *game, AliensLauncher *launcher, int32_t cost, Events *events)
{
    if (aliens_is_gallery(game))
        return;
    cost = game->power_ticks[ALIENS_SHIELD] > 0 ? 0 : int_min(cost, game->energy);
    if (cost > 0 && aids_block_wound(&game->aids))
        return;
    game->energy -= cost;
    game->hurts += cost > 0;
    launcher->hurt_tick = game->ticks;
    events_add(events, (Event){ALIENS_EVENT_HURT, aliens_launcher_place(launcher), cost});
    if (cost > 0 && chain_halve(&game->chain))
        events_add(events,
                   (Event){ALIENS_EVENT_CHAIN_FELL, aliens_launcher_place(launcher), game->chain.multiplier});
}
