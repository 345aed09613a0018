#include "screens/home/attract_mode.h"

#include "arcade/run/bot_driver.h"
#include "audio/audio.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/run_view.h"
#include "ui/widgets.h"

enum { HEAD_START_TICKS = 9 * TICKS_PER_SECOND };

static const float DELAY_SECONDS = 0.7F, FADE_SECONDS = 0.3F, AWAKE_SECONDS = 20;

static struct {
    const GameEntry *game;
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
    attract.game = NULL;
    attract.playing = false;
    attract.seconds = 0;
}

/* It plays the first stage, which is what the card leads to. The page fetches no grids for a demo. */
static void start_bot(const GameEntry *game)
{
    const Pack *pack = packs_adventure_of(game->look->id);
    if (pack == NULL || pack->lacks_grids)
        pack = packs_builtin(game, NULL);
    const Level *level = &pack->levels[pack->is_adventure ? 0 : pack->map_count / 3];
    RunSetup setup = run_setup(pack->rules, level, (uint32_t)now_unix_ms());
    attract.view.game = game->action;
    bot_driver_play(&attract.bot_driver, SKILL_EXPERT, &attract.view.run, &setup, HEAD_START_TICKS);
    run_view_settle(&attract.view);
}

/* A game's look may have a demo of its own. Otherwise its bot plays. */
static bool by_bot(const GameEntry *game)
{
    return game->look->draw_demo == NULL;
}

void attract_mode_update(const GameEntry *game, float seconds)
{
    attract.seconds_left = greater(attract.seconds_left - seconds, 0);
    if (game != attract.game || attract.seconds_left == 0 ||
        (attract.playing && by_bot(game) && run_over(&attract.view.run)))
        attract_mode_stop();
    attract.game = game;
    if (game == NULL || attract.seconds_left == 0)
        return;
    display_animate();
    attract.seconds += seconds;
    if (attract.seconds < DELAY_SECONDS)
        return;
    if (by_bot(game) && !attract.playing)
        start_bot(game);
    attract.playing = true;
    if (!by_bot(game))
        return;
    audio_hush(true);
    for (int ticks = clock_advance(&attract.view.clock, seconds); ticks > 0; ticks--)
        run_view_tick(&attract.view, bot_driver_inputs(&attract.bot_driver, &attract.view.run));
    audio_hush(false);
}

bool attract_mode_draw(const GameEntry *game, Rect rect)
{
    if (!attract.playing || game != attract.game)
        return false;
    if (by_bot(game))
        run_view_draw_fitted(&attract.view, rect);
    else
        game->look->draw_demo(rect, attract.seconds - DELAY_SECONDS);
    draw_layer();
    float shown = lesser(ramp(attract.seconds, DELAY_SECONDS, DELAY_SECONDS + FADE_SECONDS),
                         attract.seconds_left / FADE_SECONDS);
    shape_rect(rect, colour_fade(COLOUR_INK, 1 - shown));
    return true;
}
