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
    RunView view;
    BotDriver bot_driver;
} attract;

void attract_mode_wake(void)
{
    attract.seconds_left = display.reduced_motion ? 0 : AWAKE_SECONDS;
}

void attract_mode_stop(void)
{
    attract.cabinet = NULL;
    attract.playing = false;
    attract.seconds = 0;
}

static void start_bot(const Game *game)
{
    const Pack *pack = session_find_pack(game->look.id, game->look.id);
    RunSetup setup = run_setup(pack->rules, &pack->levels[pack->map_count / 3], (uint32_t)session.now.unix_ms);
    attract.view.game = game;
    bot_driver_play(&attract.bot_driver, SKILL_EXPERT, &attract.view.run, &setup, HEAD_START_TICKS);
    run_view_settle(&attract.view);
}

void attract_mode_update(const Cabinet *cabinet, float seconds)
{
    const Game *game = cabinet != NULL ? cabinet->game : NULL;
    attract.seconds_left = greater(attract.seconds_left - seconds, 0);
    if (cabinet != attract.cabinet || attract.seconds_left == 0 ||
        (attract.playing && game != NULL && run_over(&attract.view.run)))
        attract_mode_stop();
    attract.cabinet = cabinet;
    if (cabinet == NULL || attract.seconds_left == 0 || session.partial)
        return;
    display_animate();
    attract.seconds += seconds;
    if (attract.seconds < DELAY_SECONDS)
        return;
    if (game != NULL && !attract.playing)
        start_bot(game);
    attract.playing = true;
    if (game == NULL)
        return;
    audio_hush(true);
    for (int ticks = clock_advance(&attract.view.clock, seconds); ticks > 0; ticks--)
        run_view_tick(&attract.view, bot_driver_input(&attract.bot_driver, &attract.view.run));
    audio_hush(false);
}

static void draw_bot(const GameRules *rules, Rect rect)
{
    Vec size = {(float)rules->width, (float)rules->height};
    float scale = lesser(rect.w / size.x, rect.h / size.y);
    run_view_draw(&attract.view, NULL, rect_around(rect_centre(rect), size.x * scale, size.y * scale));
}

bool attract_mode_draw(const Cabinet *cabinet, Rect rect)
{
    if (!attract.playing || cabinet != attract.cabinet)
        return false;
    if (cabinet->game != NULL)
        draw_bot(cabinet->game->rules, rect);
    else
        cabinet->look->draw_demo(rect, attract.seconds - DELAY_SECONDS);
    draw_layer();
    float shown = lesser(ramp(attract.seconds, DELAY_SECONDS, DELAY_SECONDS + FADE_SECONDS),
                         attract.seconds_left / FADE_SECONDS);
    shape_rect(rect, colour_fade(COLOUR_INK, 1 - shown));
    return true;
}
