#include "games/catcher/concert/ball_view.h"

#include "games/catcher/bar_view.h"
#include "games/catcher/concert/fight.h"
#include "games/catcher/concert/music.h"
#include "games/catcher/concert/paths.h"
#include "ui/widgets.h"

enum { TRAIL_POINTS = 8, TRAIL_TICKS = 16, RING_TICKS = 34, POP_TICKS = 7, TAIL_LINK_TICKS = 3 };

static const float TARGET_RADIUS = 22, VEIL_BOTTOM = 548;

static float shift_tick(const ConcertBall *ball)
{
    return (float)(ball->launch_tick + ball->arrival_tick) / 2;
}

static const CatcherLook *look_of(const ConcertBall *ball, float now)
{
    return &catcher_looks[now < shift_tick(ball) ? ball->first_colour : ball->colour];
}

static Colour colour_of(const ConcertBall *ball, float now)
{
    if (ball->cell == CONCERT_BOMB || ball->cell == CONCERT_LIFE)
        return COLOUR_DANGER;
    return look_of(ball, now)->colour;
}

static bool is_veiled(const Concert *game, const ConcertBall *ball)
{
    return ball->path == TUNE_VEILED && !concert_boss_is_beaten(game);
}

static bool stays_on_bar(const ConcertBall *ball)
{
    return ball->fate != CONCERT_FLYING && ball->fate != CONCERT_MISSED && ball->fate != CONCERT_PASSED;
}

/* 0 for a ball that is not to be drawn. All fade once the run is over. */
static float opacity_of(const Concert *game, const ConcertBall *ball, float now)
{
    float early = (float)ball->arrival_tick - now;
    if (now < (float)ball->launch_tick || (ball->cell == CONCERT_BOUNCER && early < 0))
        return 0;
    float opacity = ramp(now - (float)game->ticks, 16, 2);
    if (game->level.sight > 0)
        opacity *= ramp((float)ticks_from_seconds(game->level.sight) - early, -8, 0);
    if (ball->cell == CONCERT_ECHO)
        opacity *= ramp((float)ticks_from_seconds(game->level.glimpse) - early, 0, 6);
    if (!stays_on_bar(ball))
        return opacity * ramp(early, ball->cell == CONCERT_CALL ? -3 : -18, 0);
    if (!concert_is_settled(ball) || ball->cell == CONCERT_BOUNCER)
        return opacity;
    return opacity * ramp(now - (float)ball->fate_tick, POP_TICKS, 0);
}

static Vec place_of(const Concert *game, const ConcertBall *ball, float now)
{
    if (ball->fate == CONCERT_CAUGHT && ball->cell != CONCERT_BOUNCER)
        return concert_target(ball->side);
    return concert_ball_place(game, ball, stays_on_bar(ball) ? lesser(now, (float)ball->arrival_tick) : now);
}

void concert_draw_rings(const Scene *scene)
{
    const Concert *game = scene->state;
    float now = concert_shown_tick(scene);
    for (int side = 0; side < CATCHER_SIDES; side++)
        DRAW_SPRITE(SPRITE_CATCHER_STAGE_TIMING_TARGET, concert_target(side), TARGET_RADIUS / 24);
    for (const ConcertBall *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        float left = ((float)ball->arrival_tick - now) / RING_TICKS;
        if (left <= 0 || left >= 1 || ball->fate != CONCERT_FLYING || ball->cell == CONCERT_BOMB ||
            ball->cell == CONCERT_CALL || is_veiled(game, ball))
            continue;
        /* A decoy's ring is its own colour, and thin: it is no order to press. */
        float radius = TARGET_RADIUS + 50 * left;
        float opacity = ramp(left, 1, 0.55F) * (ball->hops ? 1 : opacity_of(game, ball, now));
        if (concert_is_trap(ball->cell))
            shape_ring(concert_target(ball->side), radius, 1.5F, colour_fade(colour_of(ball, now), 0.6F * opacity));
        else
            shape_ring(concert_target(ball->side), radius, mix(5, 3, left), colour_fade(WHITE, opacity));
    }
}

void concert_draw_trails(const Scene *scene)
{
    const Concert *game = scene->state;
    float now = concert_shown_tick(scene);
    for (const ConcertBall *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        float opacity = opacity_of(game, ball, now);
        if (opacity == 0 || ball->fate != CONCERT_FLYING || is_veiled(game, ball)) /* a trail would give it away */
            continue;
        Vec points[TRAIL_POINTS];
        for (int i = 0; i < TRAIL_POINTS; i++)
            points[i] = concert_ball_place(game, ball, now - TRAIL_TICKS * (float)i / (TRAIL_POINTS - 1));
        Colour colour = colour_fade(colour_of(ball, now), opacity);
        shape_trail(points, TRAIL_POINTS, CATCHER_BALL_RADIUS * 1.6F, colour_fade(colour, 0.5F));
        shape_trail(points, TRAIL_POINTS, CATCHER_BALL_RADIUS * 0.5F, colour_fade(WHITE, 0.5F * opacity));
        sprite_glow(points[0], 30, colour_fade(colour, 0.4F));
    }
}

/* Each link is where the head was when it had as long to go. */
static void draw_tail(const Concert *game, const ConcertBall *ball, float now)
{
    bool is_lost = concert_is_settled(ball);
    Colour colour = is_lost ? colour_fade(COLOUR_MUTED, 0.3F) : colour_of(ball, now);
    colour = colour_fade(colour_mix(colour, WHITE, ball->fate == CONCERT_HOLDING ? 0.3F : 0),
                         ramp(now - (float)game->ticks, 16, 2));
    float length = (float)(ball->end_tick - ball->arrival_tick);
    float first = greater(now - (float)ball->arrival_tick, 0),
          last = lesser(length, now - (float)ball->launch_tick);
    for (int link = (int)(first / TAIL_LINK_TICKS); (float)(link * TAIL_LINK_TICKS) < last; link++) {
        float behind = (float)(link * TAIL_LINK_TICKS);
        Vec near = concert_ball_place(game, ball, now - greater(behind, first)),
            far = concert_ball_place(game, ball, now - lesser(behind + TAIL_LINK_TICKS, last));
        Vec way = vec_sub(far, near);
        DRAW_SPRITE(SPRITE_CATCHER_STAGE_COMET_TAIL, vec_mix(near, far, 0.5F), 1,
                    {0.85F, (vec_length(way) + 1.5F) / 32}, vec_angle(way), colour);
        if (behind + TAIL_LINK_TICKS >= length)
            DRAW_SPRITE(SPRITE_CATCHER_STAGE_COMET_TAIL_END, far, 0.85F, .angle = vec_angle(way), .tint = colour);
    }
}

static void draw_overlay(const Concert *game, const ConcertBall *ball, Vec at, float scale, float now)
{
    if (ball->tail_eighths > 0) {
        Vec behind = concert_ball_place(game, ball, lesser(now, (float)ball->arrival_tick) - 3);
        DRAW_SPRITE(SPRITE_CATCHER_STAGE_OVERLAY_COMET, at, scale, .angle = vec_angle(vec_sub(behind, at)));
    } else if (ball->cell == CONCERT_BOUNCER) {
        bool lands = (float)ball->arrival_tick - now < 4;
        DRAW_SPRITE(lands ? SPRITE_CATCHER_STAGE_OVERLAY_BOUNCER_SQUASH : SPRITE_CATCHER_STAGE_OVERLAY_BOUNCER, at,
                    scale);
    } else if (ball->cell == CONCERT_CRACKED) {
        DRAW_SPRITE(ball->grade == CONCERT_UNGRADED ? SPRITE_CATCHER_STAGE_OVERLAY_CRACKED
                                                    : SPRITE_CATCHER_STAGE_OVERLAY_CRACKED_HALF,
                    at, scale);
    } else if (ball->cell == CONCERT_ECHO) {
        DRAW_SPRITE(SPRITE_CATCHER_STAGE_TIMING_TARGET, at, scale * 1.2F);
    }
    if (ball->first_colour != ball->colour && now < shift_tick(ball)) {
        float left = ramp(now, shift_tick(ball), (float)ball->launch_tick);
        shape_arc((Arc){at, CATCHER_BALL_RADIUS + 6, 0, TURN * greater(left, 0.01F)}, 4,
                  catcher_looks[ball->colour].colour);
        DRAW_SPRITE(catcher_looks[ball->colour].ball, vec_move(at, 17, -19), scale * 0.62F);
    }
}

static void draw_ball(const Concert *game, const ConcertBall *ball, float now)
{
    Vec at = place_of(game, ball, now);
    float scale = CATCHER_BALL_SCALE * (ball->hops ? 1 : ease_pop(ramp(now - (float)ball->launch_tick, -2, 10)));
    if (ball->first_colour != ball->colour && now >= shift_tick(ball))
        scale *= 1 + 0.4F * ramp(now - shift_tick(ball), 10, 0);
    if (ball->fate == CONCERT_CAUGHT && ball->cell != CONCERT_BOUNCER)
        scale *= 1 + 0.5F * ramp(now - (float)ball->fate_tick, 0, POP_TICKS);
    if (ball->cell == CONCERT_BOMB) {
        DRAW_SPRITE((int)(now / 10) % 2 == 0 ? SPRITE_CATCHER_STAGE_BOMB_1 : SPRITE_CATCHER_STAGE_BOMB_2, at,
                    scale);
    } else if (ball->cell == CONCERT_CALL) {
        DRAW_SPRITE(SPRITE_CATCHER_STAGE_NOTE_EIGHTH, at, scale * 1.4F, .angle = 0.2F * wave(now / 40),
                    .tint = colour_of(ball, now));
    } else {
        DRAW_SPRITE(ball->cell == CONCERT_LIFE ? SPRITE_CATCHER_BALL_LIFE : look_of(ball, now)->ball, at, scale);
        draw_overlay(game, ball, at, scale, now);
    }
}

/* The ball that lands soonest is on top. */
void concert_draw_balls(const Scene *scene)
{
    const Concert *game = scene->state;
    float now = concert_shown_tick(scene);
    for (const ConcertBall *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (ball->tail_eighths > 0 && ball->fate != CONCERT_CAUGHT)
            draw_tail(game, ball, now);
    }
    for (int i = game->ball_count - 1; i >= 0; i--) {
        float opacity = opacity_of(game, &game->balls[i], now);
        if (opacity == 0)
            continue;
        draw_push();
        draw_fade(opacity);
        draw_ball(game, &game->balls[i], now);
        draw_pop();
    }
}

/* From 0 to 1: it closes as the first veiled ball comes near, and opens after the last. */
static float veil_share(const Concert *game, float now)
{
    float share = 0;
    for (int32_t i = game->eighth - 1; i < game->planned && !concert_boss_is_beaten(game); i++) {
        const ConcertEighth *eighth = concert_eighth(game, i);
        float early = (float)eighth->tick - now;
        if (eighth->path == TUNE_VEILED)
            share = greater(share, lesser(ramp(early, 54, 36), ramp(early, -20, -8)));
    }
    return share;
}

void concert_draw_veil(const Scene *scene)
{
    const Concert *game = scene->state;
    float now = concert_shown_tick(scene), share = veil_share(game, now);
    if (share == 0)
        return;
    Vec centre = {CATCHER_WIDTH / 2.0F, VEIL_BOTTOM - (float)game->level.veil / 2};
    DRAW_SPRITE(SPRITE_CATCHER_STAGE_VEIL, centre, .stretch = {1, ease_out(share) * (float)game->level.veil / 108});
    draw_push();
    draw_fade(ramp(share, 0.6F, 1));
    DRAW_TEXT(tr("catcher.keep_beat"), rect_around(vec_move(centre, 0, -12), 300, 22), 16, COLOUR_SOFT,
              ALIGN_CENTRE, .bold = true, .caps = true, .fixed = true);
    int beats = game->reader.measure_eighths / 2;
    float beat = concert_song_place(game, now) / 2;
    for (int i = 0; i < beats; i++) {
        bool is_now = ((int)floorf(beat) % beats + beats) % beats == i;
        shape_disc(vec_move(centre, ((float)i - (float)(beats - 1) / 2) * 24, 18),
                   is_now ? 8 - 3 * (beat - floorf(beat)) : 4, is_now ? COLOUR_STAR : COLOUR_CHOSEN);
    }
    draw_pop();
}
