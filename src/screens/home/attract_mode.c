#include "screens/home/attract_mode.h"

#include "arcade/run/bot_driver.h"
#include "audio/audio.h"
#include "session/run_view.h"
#include "ui/widgets.h"

enum { HEAD_START_TICKS = 9 * TICKS_PER_SECOND };

static const float DELAY_SECONDS = 0.7F, FADE_SECONDS = 0.3F, AWAKE_SECONDS = 20;

static struct {
    const Cabinet *cabinet;
    float seconds, seconds_left;
    bool playing;
    Stage stage;
    Pilot pilot;
} demo;

void demo_wake(void)
{
    demo.seconds_left = display.reduced_motion ? 0 : AWAKE_SECONDS;
}

void demo_stop(void)
{
    demo.cabinet = NULL;
    demo.playing = false;
    demo.seconds = 0;
}

static void start_bot(const Game *game)
{
    const Pack *pack = session_find_pack(game->look.id, game->look.id);
    RunSetup setup = run_setup(pack->rules, &pack->levels[pack->map_count / 3], (uint32_t)session.now.unix_ms);
    demo.stage.game = game;
    pilot_play(&demo.pilot, SKILL_EXPERT, &demo.stage.run, &setup, HEAD_START_TICKS);
    stage_settle(&demo.stage);
}

void demo_update(const Cabinet *cabinet, float seconds)
{
    const Game *game = cabinet != NULL ? cabinet->game : NULL;
    demo.seconds_left = greater(demo.seconds_left - seconds, 0);
    if (cabinet != demo.cabinet || demo.seconds_left == 0 ||
        (demo.playing && game != NULL && run_over(&demo.stage.run)))
        demo_stop();
    demo.cabinet = cabinet;
    if (cabinet == NULL || demo.seconds_left == 0 || session.partial)
        return;
    display_animate();
    demo.seconds += seconds;
    if (demo.seconds < DELAY_SECONDS)
        return;
    if (game != NULL && !demo.playing)
        start_bot(game);
    demo.playing = true;
    if (game == NULL)
        return;
    audio_hush(true);
    for (int ticks = clock_advance(&demo.stage.clock, seconds); ticks > 0; ticks--)
        stage_tick(&demo.stage, pilot_input(&demo.pilot, &demo.stage.run));
    audio_hush(false);
}

static void draw_bot(const GameRules *rules, Rect rect)
{
    Vec size = {(float)rules->width, (float)rules->height};
    float scale = lesser(rect.w / size.x, rect.h / size.y);
    stage_draw(&demo.stage, NULL, rect_around(rect_centre(rect), size.x * scale, size.y * scale));
}

bool demo_draw(const Cabinet *cabinet, Rect rect)
{
    if (!demo.playing || cabinet != demo.cabinet)
        return false;
    if (cabinet->game != NULL)
        draw_bot(cabinet->game->rules, rect);
    else
        cabinet->look->draw_demo(rect, demo.seconds - DELAY_SECONDS);
    draw_layer();
    float shown =
        lesser(ramp(demo.seconds, DELAY_SECONDS, DELAY_SECONDS + FADE_SECONDS), demo.seconds_left / FADE_SECONDS);
    shape_rect(rect, colour_fade(COLOUR_INK, 1 - shown));
    return true;
}
