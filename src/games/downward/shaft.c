#include "games/downward/shaft.h"

#include "base/angle.h"
#include "games/downward/rows.h"

enum {
    START_Y = 400,
    FLOOR_REST_Y = 570,                                   /* the shaft stops with its floor here */
    LAST_ROW_Y = DOWNWARD_HEIGHT + DOWNWARD_MINER_HEIGHT, /* rows reach as far down as a miner can be */
};

Fixed downward_platform_x(const Downward *game, const DownwardPlatform *platform, int32_t tick)
{
    if (platform->sway == 0)
        return fixed_from_int(platform->middle);
    int32_t period_ticks = ticks_from_seconds(game->level.sway_time);
    Angle swing = angle_share((tick + platform->phase) % period_ticks, period_ticks);
    return fixed_from_int(platform->middle) + platform->sway * angle_sin(swing);
}

static bool has_floor(const Downward *game)
{
    return game->level.depth > 0 && downward_end_row(game) > game->level.depth;
}

static void renew_rows(Downward *game)
{
    while (game->first_y < 0) {
        game->first_y = downward_row_y(game, game->first_row + 1);
        game->first_row++;
        game->row_count--;
    }
    while (!has_floor(game) && downward_row_y(game, downward_end_row(game) - 1) < fixed_from_int(LAST_ROW_Y)) {
        int32_t row = downward_end_row(game);
        game->platforms[row % DOWNWARD_ROWS_MAX] = downward_draw_row(game, row);
        game->row_count++;
    }
}

void downward_start_shaft(Downward *game)
{
    game->speed = game->level.rise;
    game->first_y = fixed_from_int(START_Y);
    renew_rows(game);
}

static void speed_up(Downward *game, Events *events)
{
    const DownwardLevel *level = &game->level;
    if (int_max(game->miners[0].points, game->miners[1].points) / level->rise_every <= game->speed_steps)
        return;
    game->speed_steps++;
    Fixed faster = int_min(fixed_scale(game->speed, 100 + level->rise_step, 100), level->rise_max);
    if (faster > game->speed) {
        game->speed = faster;
        events_add(events, (Event){.type = DOWNWARD_EVENT_FASTER});
    }
}

static void flip_platforms(const Downward *game, Events *events)
{
    for (int32_t row = game->first_row; row < downward_end_row(game); row++) {
        const DownwardPlatform *platform = downward_platform(game, row);
        if (platform->flip_tick == game->ticks)
            events_add(events,
                       (Event){DOWNWARD_EVENT_FLIPPED,
                               {downward_platform_x(game, platform, game->ticks), downward_row_y(game, row)}});
    }
}

void downward_raise_shaft(Downward *game, Events *events)
{
    speed_up(game, events);
    Fixed step = per_tick(game->speed);
    if (has_floor(game))
        step = int_clamp(downward_row_y(game, game->level.depth) - fixed_from_int(FLOOR_REST_Y), 0, step);
    game->first_y -= step;
    for (int i = 0; i < game->miner_count; i++)
        game->miners[i].at.y -= game->miners[i].fate == DOWNWARD_ALIVE ? step : 0;
    renew_rows(game);
    flip_platforms(game, events);
}
