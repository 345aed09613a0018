#include "games/catcher/concert/paths.h"

#include "games/catcher/bar_view.h"

static const float MIDDLE_X = CATCHER_WIDTH / 2.0F, FALLING_SPEED = 7; /* pixels a tick */

static const float GUST_TICKS = 260; /* from one gust to the right to the next */

/* A parabola that leaves level and arrives upright, so that the last half of it shows which bar it is for. */
static Vec arc(Vec from, Vec to, float share)
{
    return (Vec){mix(from.x, to.x, share * (2 - share)), mix(from.y, to.y, share * share)};
}

static Vec lob(Vec from, Vec to, float height, float share)
{
    return vec_move(vec_mix(from, to, share), 0, -4 * height * share * (1 - share));
}

static Vec orbit(Vec to, float outward, float share)
{
    const float circling = 0.62F, turns = 1.25F;
    const Vec centre = {MIDDLE_X, 205};
    if (share > circling)
        return (Vec){to.x, mix(centre.y, to.y, (share - circling) / (1 - circling))};
    float left = 1 - share / circling;
    return vec_toward(centre, outward * TURN * (0.25F - turns * left),
                      fabsf(to.x - MIDDLE_X) + 76 * wave(left / 2.6F));
}

static Vec place_in_still_air(const Concert *game, const ConcertBall *ball, float tick)
{
    Vec to = concert_target(ball->side);
    if (tick >= (float)ball->arrival_tick)
        return vec_move(to, 0, FALLING_SPEED * (tick - (float)ball->arrival_tick));
    float share = ramp(tick, (float)ball->launch_tick, (float)ball->arrival_tick), left = 1 - share;
    float outward = ball->side == 0 ? -1 : 1;
    bool has_boss = game->fight.verse_count > 0;
    float top = has_boss ? 215 : 40, even = share * (0.7F + 0.3F * share);
    if (ball->hops)
        return lob(concert_target(1 - ball->side), to, 150, share);
    switch ((TunePath)ball->path) {
    case TUNE_RAIN: return (Vec){to.x + ((float)ball->note - 6) * 13 * left * left, mix(top, to.y, even)};
    case TUNE_FOUNTAIN:
        return vec_move(lob((Vec){MIDDLE_X, 630}, to, 520, share), outward * 150 * share * share * left, 0);
    case TUNE_SPIRAL:
        return (Vec){MIDDLE_X + (to.x - MIDDLE_X) * cosf(TURN * ramp(share, 0.76F, 0)), mix(top, to.y, even)};
    case TUNE_ORBIT: return orbit(to, outward, share);
    default:
        if (has_boss)
            return arc((Vec){MIDDLE_X + outward * 24, top}, to, share);
        return arc(vec_move(catcher_cannon_place(ball->side), outward * 30, 2), to, share);
    }
}

float concert_gust(float tick)
{
    return wave(tick / GUST_TICKS);
}

/* A ball is blown furthest half way down, and still lands where it should. */
Vec concert_ball_place(const Concert *game, const ConcertBall *ball, float tick)
{
    Vec place = place_in_still_air(game, ball, tick);
    if (game->level.wind == 0)
        return place;
    float share = ramp(tick, (float)ball->launch_tick, (float)ball->arrival_tick);
    return vec_move(place, (float)game->level.wind * concert_gust(tick) * 4 * share * (1 - share), 0);
}
