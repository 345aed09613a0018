/* Draws Catcher's field: the cannons, the balls with their trails, and the bars. */
#include "games/catcher/view.h"

#include "engine/effects.h"
#include "games/catcher/balls.h"
#include "games/catcher/bars.h"
#include "ui/widgets.h"

enum { TRAIL_POINTS = 14, TRAIL_TICKS = 44 };

/* The rules' clock as this frame shows it. */
static float shown_tick(const Scene *scene)
{
    return scene->seconds * TICKS_PER_SECOND - 1;
}

static Vec ball_place(const CatcherBall *ball, float tick)
{
    return from_point(
        catcher_ball_place(ball, (Fixed)(clamp(tick - (float)ball->flight.launch_tick, 0, 30000) * FIXED_ONE)));
}

/* A judged ball fades as it leaves, and so do all once the run is over. */
static float ball_opacity(const Scene *scene, const CatcherBall *ball)
{
    const Catcher *game = scene->state;
    int32_t gone_tick = int_min(ball->flight.arrival_tick + CATCHER_LEAVE_TICKS, game->ticks + 16);
    return ramp((float)gone_tick - shown_tick(scene), 0, ball->fate == CATCHER_FLYING ? 14 : 36);
}

static Colour ball_colour(const CatcherBall *ball)
{
    return ball->extra_life ? COLOUR_DANGER : catcher_looks[ball->colour].colour;
}

static void draw_trail(const Scene *scene, const CatcherBall *ball)
{
    float now = shown_tick(scene);
    float length = ball->fate == CATCHER_FLYING ? lesser(TRAIL_TICKS, now - (float)ball->flight.launch_tick)
                                                : lesser(10, now - (float)ball->flight.arrival_tick);
    Vec points[TRAIL_POINTS];
    for (int i = 0; i < TRAIL_POINTS; i++)
        points[i] = ball_place(ball, now - greater(length, 0) * (float)i / (TRAIL_POINTS - 1));
    Colour colour =
        colour_fade(ball_colour(ball), ball_opacity(scene, ball) * (ball->fate == CATCHER_PASSED ? 0.3F : 1));
    shape_trail(points, TRAIL_POINTS, CATCHER_BALL_RADIUS * 2, colour_fade(colour, 0.5F));
    shape_trail(points, TRAIL_POINTS, CATCHER_BALL_RADIUS * 0.8F,
                colour_fade(colour_mix(colour, colour | ~0xFFU, 0.5F), 0.7F));
    sprite_glow(points[0], 46, colour_fade(colour, 0.4F));
    int32_t sparkle = (int32_t)(now / 11);
    for (int32_t i = sparkle - 3; i <= sparkle && (float)i * 11 > now - length; i++)
        DRAW_SPRITE(SPRITE_SPARK,
                    vec_toward(ball_place(ball, (float)i * 11), noise(i, (int32_t)ball->serial) * TURN, 17), 0.36F,
                    .tint = colour_fade(colour, ramp(now - (float)i * 11, TRAIL_TICKS, 10)));
}

static void draw_ball(const Scene *scene, const CatcherBall *ball)
{
    float now = shown_tick(scene), since_arrival = now - (float)ball->flight.arrival_tick;
    float scale = CATCHER_BALL_SCALE * ease_pop(ramp(now - (float)ball->flight.launch_tick, -2, 10)) *
                  (1 + 0.35F * scene_afterglow(scene, ball->changed_tick, 12));
    float squash =
        ball->fate == CATCHER_CAUGHT || ball->fate == CATCHER_WRONG ? 0.3F * ramp(since_arrival, 7, 0) : 0;
    bool spent = ball->fate == CATCHER_PASSED || ball->fate == CATCHER_WRONG;
    Vec at = ball_place(ball, now);
    draw_push();
    draw_fade(ball_opacity(scene, ball) * (spent ? 0.6F : 1));
    DRAW_SPRITE(ball->extra_life ? SPRITE_CATCHER_BALL_LIFE : catcher_looks[ball->colour].ball, at, scale,
                {1 + squash, 1 - squash}, ball->fate == CATCHER_CAUGHT ? since_arrival * 0.12F : 0);
    if (ball->next_colour != ball->colour && ball->fate == CATCHER_FLYING) {
        /* A shifter carries the colour to come, inside a ring that runs out. */
        float left = ramp(now, (float)ball->shift_tick, (float)ball->flight.launch_tick);
        shape_arc((Arc){at, CATCHER_BALL_RADIUS + 6, 0, TURN * greater(left, 0.01F)}, 4,
                  catcher_looks[ball->next_colour].colour);
        DRAW_SPRITE(catcher_looks[ball->next_colour].ball, vec_move(at, 17, -19), CATCHER_BALL_SCALE * 0.62F);
    }
    draw_pop();
}

static void draw_mega(const Scene *scene)
{
    const Catcher *game = scene->state, *before = scene->before;
    const CatcherMega *mega = &game->mega;
    if (!mega->present)
        return;
    Vec at = scene_place(scene, before->mega.present ? before->mega.at : mega->at, mega->at),
        way = from_point(mega->velocity);
    float size = ease_pop(ramp((float)(game->ticks - mega->came_tick), 0, 20)) *
                 ramp((float)(mega->leave_tick - game->ticks), -1, 16);
    float squash = 0.16F * scene_afterglow(scene, mega->bounced_tick, 10);
    Colour colour = catcher_looks[mega->colour].colour;
    shape_trail(
        (const Vec[]){at, vec_sub(at, vec_scale(way, 30 * ramp((float)(game->ticks - int_max(mega->bounced_tick,
                                                                                             mega->came_tick)),
                                                               0, 30)))},
        2, CATCHER_MEGA_RADIUS * 1.8F * size, colour_fade(colour, 0.4F));
    sprite_glow(at, 96 * size, colour_fade(colour, 0.45F));
    DRAW_SPRITE(SPRITE_CATCHER_BALL_MEGA, at, size * CATCHER_MEGA_RADIUS / 38, {1 - squash, 1 + squash},
                0.15F * wave(scene->seconds * 0.6F), colour);
    if (mega->colour != CATCHER_WHITE)
        DRAW_SPRITE(catcher_looks[mega->colour].ball, vec_move(at, 0, -CATCHER_MEGA_RADIUS), size * 0.62F);
}

static float recoil(const Scene *scene, int side)
{
    const Catcher *game = scene->state;
    float most = 0;
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        if (game->balls[i].serial != 0 && game->balls[i].flight.side == side)
            most = greater(most, scene_afterglow(scene, game->balls[i].flight.launch_tick, CATCHER_RECOIL_TICKS));
    }
    return most;
}

static void draw_bar(const Scene *scene, int side)
{
    const Catcher *game = scene->state;
    const CatcherBar *bar = &game->bars[side];
    int32_t left_ticks = catcher_blinking(game, side) ? bar->change.tick - game->ticks : 0;
    catcher_draw_bar(scene, bar, side, left_ticks);
    if (left_ticks == 0)
        return;
    Vec at = vec_move(from_point(catcher_bar_place(side)), 0, -38);
    catcher_draw_next_symbol(at, bar->next_colour,
                             (float)left_ticks / (float)int_max(ticks_from_seconds(game->level.blink), 1));
    if (bar->swapping && side == 0)
        DRAW_SPRITE(SPRITE_CATCHER_SWAP, {CATCHER_WIDTH / 2.0F, at.y}, 0.75F);
}

void catcher_draw(const Scene *scene)
{
    const Catcher *game = scene->state;
    catcher_draw_night(scene->scenery, scene->seconds);
    for (int side = 0; side < CATCHER_SIDES; side++)
        catcher_draw_cannon(scene, side, recoil(scene, side));
    draw_mega(scene);

    draw_blend(BLEND_ADD);
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        if (game->balls[i].serial != 0)
            draw_trail(scene, &game->balls[i]);
    }
    draw_blend(BLEND_NORMAL);
    for (int side = 0; side < CATCHER_SIDES; side++)
        draw_bar(scene, side);
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        if (game->balls[i].serial != 0)
            draw_ball(scene, &game->balls[i]);
    }
    effects_draw();
}
