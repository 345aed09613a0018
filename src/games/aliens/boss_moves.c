#include "games/aliens/boss_moves.h"

#include "games/aliens/craft.h"
#include "games/aliens/launchers.h"
#include "games/aliens/paths.h"

enum { ARRIVAL_HEIGHT = 260, SINKING_DEPTH = 90, ENRAGED_REST_TICKS = 100, HELPERS_A_ROUND = 8, HELPER_RANK = 4 };

static const Fixed TRACKING_SHARE = FIXED(0.4);

void aliens_add_boss_part(Aliens *game, int32_t hits)
{
    boss_add_part(&game->fight.boss, int_max(hits * game->level.boss_health / 100, 1));
}

Fixed aliens_boss_height(const Aliens *game, int32_t y)
{
    const Boss *boss = &game->fight.boss;
    Fixed share = boss_beat_share(boss), left = FIXED_ONE - share;
    if (boss->beat == BOSS_ARRIVING)
        return fixed_from_int(y) - ARRIVAL_HEIGHT * fixed_mul(left, left);
    if (boss->beat == BOSS_DYING)
        return fixed_from_int(y) + SINKING_DEPTH * fixed_mul(share, share);
    return fixed_from_int(y);
}

Fixed aliens_boss_wave(const Aliens *game, int32_t period_ticks)
{
    return angle_sin(angle_share(game->fight.boss.age_ticks % period_ticks, period_ticks));
}

Fixed aliens_boss_victim_x(const Aliens *game)
{
    return game->launchers[game->fight.boss.round % game->player_count].x;
}

bool aliens_boss_is_tracking(const Aliens *game)
{
    return game->fight.boss.beat == BOSS_TELLING && boss_beat_share(&game->fight.boss) < TRACKING_SHARE;
}

void aliens_boss_strike(Aliens *game, Fixed x, Fixed half_width, Events *events)
{
    for (int player = 0; player < game->player_count; player++) {
        AliensLauncher *launcher = &game->launchers[player];
        bool is_under = int_abs(launcher->x - x) < half_width + fixed_from_int(ALIENS_LAUNCHER_HALF_WIDTH);
        if (is_under && (game->fight.struck >> player & 1) == 0) {
            game->fight.struck |= 1 << player;
            aliens_hurt(game, launcher, game->level.boss_cost, events);
        }
    }
}

void aliens_enrage_boss(Aliens *game, Events *events)
{
    boss_next_phase(&game->fight.boss, ENRAGED_REST_TICKS);
    game->fight.zone_count = 0;
    events_add(events, (Event){ALIENS_EVENT_BOSS_ENRAGED, game->fight.at, game->fight.boss.phase});
}

void aliens_call_lander(Aliens *game, int lane)
{
    if (aliens_sky_room(game) == 0)
        return;
    AliensFlight flight = {.path = ALIENS_SWOOP, .mirrored = lane < ALIENS_LANES / 2};
    aliens_send_craft(game, ALIENS_LANDER, aliens_home(lane, HELPER_RANK), flight, 0)->is_minion = true;
}

void aliens_call_minis(Aliens *game, Point from, int count)
{
    for (int i = 0; i < count && aliens_sky_room(game) > 0; i++)
        aliens_send_mini(game, from, i, count)->is_minion = true;
}

int aliens_boss_lane(const Aliens *game, int index)
{
    Random random =
        random_keyed(game->seed, ALIENS_STREAM_BOSS, (uint32_t)(game->fight.boss.round * HELPERS_A_ROUND + index));
    return random_below(&random, ALIENS_LANES);
}
