#include "screens/play/play_scene.h"

#include "screens/play/hud.h"
#include "screens/play/play_flow.h"
#include "screens/play/race_bars.h"
#include "session/current_run.h"
#include "ui/widgets.h"

static const char *const start_prompts[] = {[USING_MOUSE] = "play.start.mouse",
                                            [USING_TOUCH] = "play.start.touch",
                                            [USING_KEYS] = "play.start.keys",
                                            [USING_PAD] = "play.start.pad"};

Rect play_field(void)
{
    return hud_layout(current_run()->view.game, display.rect).field;
}

void play_draw_scene(void)
{
    const CurrentRun *play = current_run();
    HudLayout layout = hud_layout(play->view.game, display.rect);
    run_view_draw(&play->view, play->racing ? &play->ghost : NULL, layout.field);
    if (play->racing)
        race_bars_draw(layout.field);
    hud_draw(&play->view, &layout, play->had_best ? play->old_best.score : 0,
             play_phase() == PLAY_READY ? key_names_fill(tr(start_prompts[input_state.using])).text : NULL);
}
