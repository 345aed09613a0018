#include "screens/demo.h"

#include "arcade/pilot.h"
#include "audio/audio.h"
#include "screens/session.h"
#include "screens/stage.h"
#include "ui/widgets.h"

enum { HEAD_START_TICKS = 9 * TICKS_PER_SECOND };

static const float DELAY_SECONDS = 0.7F, FADE_SECONDS = 0.3F, AWAKE_SECONDS = 20;

static struct {
    const Game *game;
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
    demo.game = NULL;
    demo.playing = false;
    demo.seconds = 0;
}

static void start(void)
{
    const Pack *pack = session_find_pack(demo.game->look.id, demo.game->look.id);
    RunSetup setup = run_setup(pack->rules, &pack->levels[pack->map_count / 3], (uint32_t)session.now.unix_ms);
    demo.stage.game = demo.game;
    pilot_play(&demo.pilot, SKILL_EXPERT, &demo.stage.run, &setup, HEAD_START_TICKS);
    stage_settle(&demo.stage);
    demo.playing = true;
}

void demo_update(const Game *game, float seconds)
{
    demo.seconds_left = greater(demo.seconds_left - seconds, 0);
    if (game != demo.game || demo.seconds_left == 0 || (demo.playing && run_over(&demo.stage.run)))
        demo_stop();
    demo.game = game;
    if (game == NULL || demo.seconds_left == 0 || session.partial)
        return;
    display_animate();
    demo.seconds += seconds;
    if (demo.seconds >= DELAY_SECONDS && !demo.playing)
        start();
    audio_hush(true);
    for (int ticks = demo.playing ? clock_advance(&demo.stage.clock, seconds) : 0; ticks > 0; ticks--)
        stage_tick(&demo.stage, pilot_input(&demo.pilot, &demo.stage.run));
    audio_hush(false);
}

void demo_draw(const Game *game, Rect rect)
{
    if (!demo.playing || game != demo.game)
        return;
    Vec size = {(float)game->rules->width, (float)game->rules->height};
    float scale = lesser(rect.w / size.x, rect.h / size.y);
    stage_draw(&demo.stage, NULL, rect_around(rect_centre(rect), size.x * scale, size.y * scale));
    float shown =
        lesser(ramp(demo.seconds, DELAY_SECONDS, DELAY_SECONDS + FADE_SECONDS), demo.seconds_left / FADE_SECONDS);
    shape_rect(rect, colour_fade(COLOUR_INK, 1 - shown));
}
