#include "screens/play/play_scene.h"

#include "screens/common/cup_turn.h"
#include "screens/play/hud.h"
#include "screens/play/pair_panels.h"
#include "screens/play/play_flow.h"
#include "screens/play/race_bars.h"
#include "session/current_run.h"
#include "ui/widgets.h"

static const float TOP_STRIP = 48;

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
    const CupTurn *turn = current_cup_turn();
    layout.top_strip = play->racing || turn != NULL ? TOP_STRIP : 0;
    layout.has_clock = turn != NULL;
    layout.has_no_stars = turn != NULL || play->origin.kind == ORIGIN_TOUR;
    int64_t best = play->had_best ? play->old_best.score : 0;
    hud_draw(&play->view, &layout, turn != NULL ? turn->to_beat : best,
             play_phase() == PLAY_READY ? key_names_fill(tr(start_prompts[input_state.using])).text : NULL);
    if (turn != NULL)
        cup_turn_draw_clock(cut_top(&layout.field, TOP_STRIP, 0));
    if (play->view.run.setup.players > 1)
        pair_draw_halves(play->view.game);
}
