#include "screens/create/preview.h"

#include "arcade/run/bot_driver.h"
#include "audio/audio.h"
#include "screens/create/editing.h"
#include "session/run_view.h"
#include "ui/widgets.h"

enum {
    LOOP_TICKS = 20 * TICKS_PER_SECOND,
    OUTRO_TICKS = TICKS_PER_SECOND,
    STILL_TICKS = 2 * TICKS_PER_SECOND, /* the moment that is shown with reduced motion */
    STILL_TICKS_A_FRAME = 30,
};
static const float AWAKE_SECONDS = 20, SETTLE_SECONDS = 0.25F;

static struct {
    int revision, row;    /* of the draft, as last seen */
    float settle_seconds; /* until it starts again with them */
    float awake_seconds;
    RunView view;
    BotDriver driver;
} preview;

static void start(void)
{
    RunSetup setup = stage_setup(draft_stage(), preview.row, 1);
    run_view_start(&preview.view, editing_game(), &setup);
    bot_driver_start(&preview.driver, SKILL_AVERAGE, setup.seed);
}

void preview_wake(void)
{
    preview.awake_seconds = AWAKE_SECONDS;
}

void preview_reset(void)
{
    preview.revision = -1;
    preview_wake();
    start();
}

static int ticks_due(float seconds)
{
    if (display.reduced_motion)
        return int_clamp(STILL_TICKS - preview.view.age_ticks, 0, STILL_TICKS_A_FRAME);
    preview.awake_seconds = greater(preview.awake_seconds - seconds, 0);
    if (preview.awake_seconds == 0)
        return 0;
    display_animate();
    return clock_advance(&preview.view.clock, seconds * run_pace(&preview.view.run) / 100.0);
}

void preview_update(int row, float seconds)
{
    if (preview.revision != draft_revision() || preview.row != row) {
        preview.revision = draft_revision();
        preview.row = row;
        preview.settle_seconds = SETTLE_SECONDS;
    }
    RunView *view = &preview.view;
    bool is_over = view->age_ticks >= LOOP_TICKS || view->age_ticks - view->run.ticks >= OUTRO_TICKS;
    if (preview.settle_seconds > 0) {
        display_animate();
        preview.settle_seconds -= seconds;
        if (preview.settle_seconds <= 0)
            start();
    } else if (is_over && !display.reduced_motion) {
        start();
    }
    audio_hush(true);
    for (int ticks = ticks_due(seconds); ticks > 0; ticks--) {
        run_view_tick(view, bot_driver_inputs(&preview.driver, &view->run));
        display_animate();
    }
    audio_hush(false);
}

void preview_draw(Rect rect)
{
    draw_push();
    draw_clip(rect);
    run_view_draw_fitted(&preview.view, rect);
    draw_pop();
    draw_layer();
    shape_round_mask(rect, 11, COLOUR_PANEL_TOP);

    TextStyle style = {TEXT_SMALL, COLOUR_TEXT, .bold = true};
    Rect pill = {rect.x + 8, rect.y + 8, text_width(tr("editor.preview"), style) + 42, 28};
    pill_draw(pill);
    shape_disc(rect_centre(cut_left(&pill, 28, 0)), 4, COLOUR_DANGER);
    text_draw(tr("editor.preview"), pill, style);
}
