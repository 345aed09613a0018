#include "games/catcher/concert/timing_chart.h"

#include "games/catcher/bar_view.h"
#include "games/catcher/concert/concert.h"
#include "ui/widgets.h"

/* With so many presses, a mean this far off the beat is worth a word about calibration. */
enum { ADVICE_PRESSES = 20, ADVICE_MS = 35 };

typedef struct {
    int32_t early, late, count, tallest, sum_ticks;
} Tally;

static Tally tally(const Concert *game)
{
    Tally tally = {.tallest = 1};
    for (int late = -game->level.good; late <= game->level.good; late++) {
        int32_t count = game->timings[CONCERT_WINDOW_MAX + late];
        tally.early += late < -game->level.perfect ? count : 0;
        tally.late += late > game->level.perfect ? count : 0;
        tally.count += count;
        tally.sum_ticks += late * count;
        tally.tallest = int_max(tally.tallest, count);
    }
    return tally;
}

static void draw_figure(Rect rect, const char *caption, int32_t figure, Align align)
{
    caption_draw(caption, cut_bottom(&rect, 16, 0), COLOUR_MUTED, align);
    DRAW_TEXT(tr_number(figure).text, rect, 24, COLOUR_TEXT, align, .bold = true);
}

void concert_draw_timing(const void *state, Rect panel)
{
    const Concert *game = state;
    Tally presses = tally(game);
    int32_t mean_ms = presses.sum_ticks * 1000 / TICKS_PER_SECOND / int_max(presses.count, 1);
    panel_draw(panel);
    Rect rest = rect_inset(panel, 16, 10);
    Label verdict = tr_count("catcher.timing.perfects", game->perfects);
    if (presses.count >= ADVICE_PRESSES && int_abs(mean_ms) >= ADVICE_MS)
        verdict =
            tr_count(mean_ms < 0 ? "catcher.timing.mostly_early" : "catcher.timing.mostly_late", int_abs(mean_ms));
    DRAW_TEXT(verdict.text, cut_top(&rest, 20, 6), TEXT_SMALL, COLOUR_STAR, ALIGN_CENTRE, .bold = true);
    draw_figure(cut_left(&rest, 70, 4), tr("catcher.timing.early"), presses.early, ALIGN_LEFT);
    draw_figure(cut_right(&rest, 70, 4), tr("catcher.timing.late"), presses.late, ALIGN_RIGHT);
    for (int late = -game->level.good; late <= game->level.good; late++) {
        Rect column = rect_column(rest, late + game->level.good, 2 * game->level.good + 1, 2);
        float share = (float)game->timings[CONCERT_WINDOW_MAX + late] / (float)presses.tallest;
        shape_rect(cut_bottom(&column, mix(2, column.h, share), 0),
                   int_abs(late) <= game->level.perfect ? COLOUR_STAR : CATCHER_ACCENT);
    }
}
