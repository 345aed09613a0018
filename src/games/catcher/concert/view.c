#include "games/catcher/concert/view.h"

#include "engine/effects.h"
#include "engine/weather.h"
#include "games/catcher/concert/backdrops.h"
#include "games/catcher/concert/ball_view.h"
#include "games/catcher/concert/boss_view.h"
#include "games/catcher/concert/hud.h"
#include "games/catcher/concert/music.h"
#include "games/catcher/concert/musicians.h"
#include "games/catcher/concert/paths.h"
#include "games/catcher/view.h"
#include "ui/widgets.h"

enum { BURST_TICKS = 12, VERDICT_TICKS = 26, FEVER_TITLE_TICKS = 70 };

/* A wide screen has room for them beside the field, clear of the cards. On any other, the latest to join plays
 * between the bars. */
static void draw_musicians(const Scene *scene, float beat)
{
    static const Vec places[CONCERT_MUSICIANS] = {{-355, 640}, {755, 640}, {-150, 490}};
    int playing = concert_musicians(scene->state);
    if (display.shape != SHAPE_WIDE) {
        concert_draw_musician((Musician){scene->world, playing - 1, {200, 672}, 0.55F, true, beat, .bare = true});
        return;
    }
    for (int i = 0; i < CONCERT_MUSICIANS; i++)
        concert_draw_musician((Musician){scene->world, i, places[i], i < 2 ? 1.3F : 1.15F, i < playing, beat});
}

static void draw_backdrop(const Scene *scene, float beat)
{
    if (scene->world < CONCERT_MEADOW || scene->world > CONCERT_SPACE) {
        catcher_draw_night(scene->scenery, scene->seconds);
        return;
    }
    bool fills = display.shape == SHAPE_TALL && draw_visible().w < CATCHER_WIDTH + 24;
    ConcertScenery scenery = {scene->world, scene->scenery, concert_in_fever(scene->state),
                              fills ? CONCERT_SCREEN_PANE : CONCERT_FIELD_PANE};
    DRAW_STILL(concert_paint_scenery, scenery);
    concert_draw_weather(&scenery, scene->seconds);
    draw_musicians(scene, beat);
}

static float recoil(const Scene *scene, int side)
{
    const Concert *game = scene->state;
    float most = 0;
    for (const ConcertBall *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (ball->side == side && !ball->hops && ball->launch_tick <= game->ticks)
            most = greater(most, scene_afterglow(scene, ball->launch_tick, CATCHER_RECOIL_TICKS));
    }
    return most;
}

static void draw_burst(const Scene *scene, int side)
{
    const Concert *game = scene->state;
    const ConcertHand *hand = &game->hands[side];
    float left = scene_afterglow(scene, hand->graded_tick, BURST_TICKS);
    if (left == 0 || hand->grade == CONCERT_HELD)
        return;
    bool is_perfect = hand->grade == CONCERT_PERFECT;
    DRAW_SPRITE(is_perfect ? SPRITE_CATCHER_STAGE_PERFECT_BURST : SPRITE_CATCHER_STAGE_GOOD_BURST,
                concert_target(side), mix(0.55F, 0.95F, ease_out(1 - left)),
                .tint = colour_fade(is_perfect ? WHITE : catcher_looks[game->bars[side].colour].colour, 2 * left));
}

/* The symbol to come is shown from when the first ball that may have it is launched. */
static void draw_bar(const Scene *scene, int side)
{
    const Concert *game = scene->state;
    const int32_t notice_ticks = ticks_from_seconds(game->level.flight);
    const ConcertEighth *change = NULL;
    for (int32_t i = game->planned - 1; i > game->eighth; i--) {
        const ConcertEighth *eighth = concert_eighth(game, i);
        if (eighth->colours[side] != game->bars[side].colour && eighth->tick - game->ticks <= notice_ticks)
            change = eighth;
    }
    int32_t left_ticks = change != NULL ? change->tick - game->ticks : 0;
    catcher_draw_bar(scene, &game->bars[side], side, left_ticks);
    if (change == NULL)
        return;
    catcher_draw_next_symbol(vec_move(concert_target(side), side == 0 ? -58 : 58, -20),
                             (CatcherColour)change->colours[side], (float)left_ticks / (float)notice_ticks);
    if (side == 0 && change->colours[0] == game->bars[1].colour)
        DRAW_SPRITE(SPRITE_CATCHER_SWAP, {CATCHER_WIDTH / 2.0F, 552}, 0.9F);
}

static void draw_word(const char *text, Vec at, float size, Colour colour, float left)
{
    DRAW_TEXT(text, rect_around(at, 190, 30), size, colour_fade(colour, 3 * left), ALIGN_CENTRE, .bold = true,
              .outline = colour_fade(COLOUR_INK, 3 * left), .zoom = mix(1, 1.25F, ramp(left, 0.8F, 1)),
              .fixed = true);
}

/* What the latest ball on a bar came to. Each replaces the last, as they come several to a second. */
static void draw_verdict(const Scene *scene, int side)
{
    const Concert *game = scene->state;
    const ConcertHand *hand = &game->hands[side];
    const CatcherBar *bar = &game->bars[side];
    int32_t failed_tick = int_max(bar->missed_tick, bar->wrong_tick);
    float left = scene_afterglow(scene, int_max(failed_tick, hand->graded_tick), VERDICT_TICKS);
    Vec at = vec_move(concert_target(side), 0, -100 + 8 * left);
    if (left == 0)
        return;
    if (failed_tick >= hand->graded_tick) {
        draw_word(tr(bar->missed_tick == failed_tick ? "catcher.missed" : "catcher.wrong"), vec_move(at, 0, 16), 21,
                  COLOUR_WARNING, left);
        return;
    }
    const char *grade = hand->late_ticks < 0 ? "catcher.grade.early" : "catcher.grade.late";
    if (hand->grade != CONCERT_GOOD)
        grade = hand->grade == CONCERT_PERFECT ? "catcher.grade.perfect" : "catcher.grade.held";
    draw_word(tr(grade), at, 17, hand->grade == CONCERT_PERFECT ? WHITE : COLOUR_SOFT, left);
    draw_word(label("+%s", tr_number(hand->points).text).text, vec_move(at, 0, 23), 23,
              hand->grade == CONCERT_PERFECT ? COLOUR_STAR : COLOUR_TEXT, left);
}

static void draw_fever_title(const Scene *scene)
{
    const Concert *game = scene->state;
    float left = scene_afterglow(scene, game->fever_tick, FEVER_TITLE_TICKS);
    if (left == 0)
        return;
    const Vec at = {CATCHER_WIDTH / 2.0F, 300};
    draw_push();
    draw_fade(4 * left);
    DRAW_TEXT(tr("catcher.fever"), rect_around(at, 360, 56), 46, RGB(0xFFF0C0), ALIGN_CENTRE, .bold = true,
              .caps = true, .bottom = RGB(0xFF9A3C), .outline = COLOUR_INK, .fixed = true,
              .zoom = display.reduced_motion ? 1 : ease_pop(ramp(left, 1, 0.8F)));
    DRAW_TEXT(tr("catcher.fever_note"), rect_around(vec_move(at, 0, 38), 360, 24), 17, WHITE, ALIGN_CENTRE,
              .bold = true, .outline = COLOUR_INK, .fixed = true);
    draw_pop();
}

/* A thread along the top of the field fills as the song goes on. */
static void draw_song_progress(const Concert *game, float place)
{
    Rect thread = {20, 3, CATCHER_WIDTH - 40, 3};
    shape_rect(thread, colour_fade(WHITE, 0.15F));
    thread.w *= ramp(place, 0, (float)game->song_eighths);
    shape_rect(thread, CATCHER_ACCENT);
}

void concert_draw(const Scene *scene)
{
    const Concert *game = scene->state;
    float place = concert_song_place(game, lesser(concert_shown_tick(scene), (float)game->ticks + 4));
    draw_push();
    draw_shade(game->level.sight > 0 ? NIGHT_BACKDROP_SHADE : 0);
    draw_backdrop(scene, place / 2);
    draw_pop();
    if (game->level.wind > 0)
        wind_draw((Rect){0, 80, CATCHER_WIDTH, 340}, concert_gust(concert_shown_tick(scene)), scene->seconds);
    for (int side = 0; side < CATCHER_SIDES; side++)
        catcher_draw_cannon(scene, side, recoil(scene, side));
    concert_draw_boss(scene);
    concert_draw_boss_bar(game);
    draw_song_progress(game, place);
    if (display.shape != SHAPE_WIDE)
        concert_draw_fever_meter(game, (Rect){134, 678, 132, 14});
    concert_draw_rings(scene);
    for (int side = 0; side < CATCHER_SIDES; side++)
        draw_burst(scene, side);
    for (int side = 0; side < CATCHER_SIDES; side++) {
        draw_bar(scene, side);
        draw_verdict(scene, side);
    }
    draw_fever_title(scene);

    draw_layer(); /* balls pass over the words */
    concert_draw_shots(scene);
    draw_blend(BLEND_ADD);
    concert_draw_trails(scene);
    draw_blend(BLEND_NORMAL);
    concert_draw_balls(scene);
    concert_draw_veil(scene);
    effects_draw();
}
