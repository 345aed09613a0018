/* Draws Catcher's field: the cannons, the balls with their trails, and the bars. */
#include "games/catcher/view.h"

#include "engine/effects.h"
#include "games/catcher/balls.h"
#include "games/catcher/bars.h"
#include "ui/widgets.h"

enum { TRAIL_POINTS = 14, TRAIL_TICKS = 44 };

const CatcherLook catcher_looks[CATCHER_COLOURS + 1] = {
    [CATCHER_HEART] = {SPRITE_CATCHER_BALL_HEART, SPRITE_CATCHER_BAR_HEART, RGB(0xFF6FA5)},
    [CATCHER_STAR] = {SPRITE_CATCHER_BALL_STAR, SPRITE_CATCHER_BAR_STAR, RGB(0xFFD35C)},
    [CATCHER_TRIANGLE] = {SPRITE_CATCHER_BALL_TRIANGLE, SPRITE_CATCHER_BAR_TRIANGLE, RGB(0x4BE3A0)},
    [CATCHER_SQUARE] = {SPRITE_CATCHER_BALL_SQUARE, SPRITE_CATCHER_BAR_SQUARE, RGB(0x5CB4FF)},
    [CATCHER_MOON] = {SPRITE_CATCHER_BALL_MOON, SPRITE_CATCHER_BAR_MOON, RGB(0xB68CFF)},
    [CATCHER_WHITE] = {SPRITE_CATCHER_BALL_WHITE, SPRITE_NONE, RGB(0xF4F2FF)},
};

static const float BALL_SCALE = CATCHER_BALL_RADIUS / 19.5F, BAR_SCALE = CATCHER_BAR_WIDTH / 152.0F;
static const float BLINKS_A_SECOND = 2.5F;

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
    float scale = BALL_SCALE * ease_pop(ramp(now - (float)ball->flight.launch_tick, -2, 10)) *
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
        DRAW_SPRITE(catcher_looks[ball->next_colour].ball, vec_move(at, 17, -19), BALL_SCALE * 0.62F);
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

Vec catcher_cannon_place(int side)
{
    return (Vec){side == 0 ? CATCHER_WIDTH - 46 : 46, 50};
}

static void draw_cannon(const Scene *scene, int side)
{
    const Catcher *game = scene->state;
    float recoil = 0, facing = side == 0 ? -1 : 1;
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        if (game->balls[i].serial != 0 && game->balls[i].flight.side == side)
            recoil = greater(recoil, scene_afterglow(scene, game->balls[i].flight.launch_tick, 14));
    }
    Vec at = vec_move(catcher_cannon_place(side), 0, 3 * wave(scene->seconds * 0.3F + (float)side * 0.4F));
    DRAW_SPRITE(SPRITE_CATCHER_CANNON, vec_move(at, facing * (10 - 9 * recoil), 0), 0.85F,
                {1 + 0.2F * recoil, 1 - 0.15F * recoil}, facing * TURN * 0.26F);
    DRAW_SPRITE(SPRITE_CATCHER_CLOUD_PAL, vec_move(at, -facing * 3 * recoil, 24), 0.62F, {facing, 1});
}

static void draw_change_warning(const Scene *scene, int side, Vec centre)
{
    const Catcher *game = scene->state;
    const CatcherBar *bar = &game->bars[side];
    float left = (float)(bar->change.tick - game->ticks) / (float)int_max(ticks_from_seconds(game->level.blink), 1);
    Vec at = vec_move(centre, 0, -52);
    shape_disc(at, 21, colour_fade(COLOUR_INK, 0.7F));
    shape_arc((Arc){at, 21, 0, TURN * clamp(left, 0.01F, 1)}, 3.5F, WHITE);
    DRAW_SPRITE(catcher_looks[bar->next_colour].ball, at, 0.66F);
    DRAW_SPRITE(SPRITE_CHEVRON, vec_move(at, 0, 27), 0.5F, .angle = TURN / 4);
    if (bar->swapping && side == 0)
        DRAW_SPRITE(SPRITE_CATCHER_SWAP, {CATCHER_WIDTH / 2.0F, at.y}, 0.75F);
}

static void draw_bar(const Scene *scene, int side)
{
    const Catcher *game = scene->state;
    const CatcherBar *bar = &game->bars[side];
    const CatcherLook *look = &catcher_looks[bar->colour];
    float armed = bar->armed ? 1 - scene_afterglow(scene, bar->armed_tick - 1, 4)
                             : scene_afterglow(scene, bar->released_tick, 6);
    float hurt = scene_afterglow(scene, int_max(bar->missed_tick, bar->wrong_tick), 18),
          changed = scene_afterglow(scene, bar->changed_tick, 14);
    Vec rest = vec_move(from_point(catcher_bar_place(side)), 0, 14);
    Vec centre = vec_move(rest, 5 * hurt * wave(scene->seconds * 14),
                          6 * (1 - armed) + 7 * scene_afterglow(scene, bar->caught_tick, 10));

    DRAW_SPRITE(SPRITE_CATCHER_STAND, vec_move(rest, 0, 53), BAR_SCALE);
    /* Armed, it rises, brightens and gains a halo, so that no one needs its colour to tell. */
    if (armed > 0) {
        DRAW_SPRITE(SPRITE_GLOW, centre, .stretch = {4, 2.4F}, .tint = colour_fade(look->colour, 0.8F * armed));
        shape_gradient((Rect){centre.x - 64, centre.y - 74, 128, 66}, colour_fade(look->colour, 0),
                       colour_fade(look->colour, 0.4F * armed));
        shape_round(rect_around(centre, CATCHER_BAR_WIDTH + 10, 34), 17, colour_fade(WHITE, armed));
        shape_disc(centre, 27, colour_fade(WHITE, armed));
    }
    bool blinking = catcher_blinking(game, side);
    float blink =
        blinking ? 0.5F - 0.5F * wave((float)(bar->change.tick - game->ticks) / TICKS_PER_SECOND * BLINKS_A_SECOND)
                 : 0;
    DRAW_SPRITE(look->bar, centre, BAR_SCALE, {1, 1 + 0.3F * changed},
                .tint = colour_mix(colour_mix(RGB(0xC4BEDC), WHITE, armed), RGB(0x5A5480), 0.8F * blink));
    if (blinking)
        draw_change_warning(scene, side, rest);
    if (input_state.using != USING_TOUCH) {
        Rect cap = rect_around(vec_move(rest, 0, 60), 34, 32);
        shape_round(cap, 8, bar->armed ? COLOUR_TEXT : COLOUR_RAISED);
        DRAW_TEXT(catcher_key_name(side), cap, 17, bar->armed ? COLOUR_INK : COLOUR_TEXT, ALIGN_CENTRE,
                  .bold = true);
    }
}

void catcher_draw(const Scene *scene)
{
    const Catcher *game = scene->state;
    catcher_draw_night(scene->scenery, scene->seconds);
    for (int side = 0; side < CATCHER_SIDES; side++)
        draw_cannon(scene, side);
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
