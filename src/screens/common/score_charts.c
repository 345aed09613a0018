#include "screens/common/score_charts.h"

#include "arcade/save/players.h"
#include "arcade/save/records.h"
#include "arcade/save/score_history.h"
#include "base/date.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "session/now.h"
#include "session/saves.h"

enum { GRID_LINES = 3 };

/* Draws a panel with a title, and returns the room below it. `heading` gets what is left beside the title. */
static Rect open_panel(Rect panel, const char *title, Rect *heading)
{
    panel_draw(panel);
    Rect rest = rect_inset(panel, by_shape(20, 14, 14), by_shape(14, 10, 10));
    *heading = cut_top(&rest, 28, 6);
    cut_left(heading, DRAW_TEXT(title, *heading, by_shape(19, 17, 17), COLOUR_TEXT, .bold = true), 10);
    return rest;
}

/* The least round step, such as 20 or 5,000, that puts `most` under the top grid line. */
static int64_t grid_step(int64_t most)
{
    static const int multiples[] = {1, 2, 3, 4, 5, 8};
    for (int64_t power = 1;; power *= 10) {
        for (int i = 0; i < COUNT_OF(multiples); i++) {
            if (multiples[i] * power * GRID_LINES >= most)
                return multiples[i] * power;
        }
    }
}

/* Fills `line` with a run's curve on a plot that spans `most_ticks` and `most_score`. */
static void trace(const RunFact *run, Rect plot, float most_ticks, float most_score,
                  Vec line[SCORE_HISTORY_POINTS + 1])
{
    int32_t scores[SCORE_HISTORY_POINTS];
    score_history_read(run, scores);
    line[0] = rect_at(plot, 0, 1);
    for (int i = 1; i <= SCORE_HISTORY_POINTS; i++)
        line[i] = rect_at(plot, clamp((float)run->ticks / most_ticks, 0, 1) * (float)i / SCORE_HISTORY_POINTS,
                          1 - lesser((float)scores[i - 1] / most_score, 1));
}

static void draw_key(Rect *heading, const char *name, Colour colour, float width)
{
    cut_right(heading, DRAW_TEXT(name, *heading, TEXT_CAPTION, COLOUR_MUTED, ALIGN_RIGHT), 6);
    Rect sample = cut_right(heading, 14, 10);
    shape_line(rect_at(sample, 0, 0.5F), rect_at(sample, 1, 0.5F), width, colour);
}

/* Draws the lines and their numbers, and returns the plot between them. */
static Rect draw_grid(Rect plot, int64_t step)
{
    float labels = text_width(tr_number(step * GRID_LINES).text, (TextStyle){TEXT_CAPTION}) + 1;
    plot = rect_inset(plot, 0, 4);
    cut_left(&plot, labels, 8);
    cut_right(&plot, 6, 0);
    for (int i = 0; i <= GRID_LINES; i++) {
        Vec left = rect_at(plot, 0, 1 - (float)i / GRID_LINES);
        shape_line(left, vec_move(left, plot.w, 0), 1, COLOUR_EDGE);
        DRAW_TEXT(tr_number(step * i).text, ((Rect){left.x - labels - 8, left.y - 8, labels, 16}), TEXT_CAPTION,
                  COLOUR_MUTED, ALIGN_RIGHT);
    }
    return plot;
}

void score_trend_draw(Rect panel, const int64_t *scores, int count, Colour accent)
{
    Rect heading, plot = open_panel(panel, tr("records.history"), &heading);
    int64_t highest = 0;
    for (int i = 0; i < count; i++)
        highest = scores[i] > highest && scores[i] <= SCORE_MAX ? scores[i] : highest;
    int64_t step = grid_step(highest);
    plot = rect_inset(draw_grid(rect_inset(plot, 0, 4), step), 8, 0);
    Vec last = {0, 0};
    for (int i = 0; i < count; i++) {
        Vec at = rect_at(plot, count > 1 ? (float)i / (float)(count - 1) : 0.5F,
                         1 - clamp((float)scores[i] / (float)(step * GRID_LINES), 0, 1));
        if (i > 0)
            shape_line(last, at, 2.5F, accent);
        shape_disc(at, i == count - 1 ? 5 : 3, i == count - 1 ? WHITE : accent);
        last = at;
    }
}

void score_chart_draw(Rect panel, const RunFact *run, const RunFact *old_best, Colour accent)
{
    Rect heading, plot = open_panel(panel, tr("results.chart"), &heading);
    if (old_best != NULL)
        draw_key(&heading, tr("results.old_best"), COLOUR_MUTED, 1.5F);
    draw_key(&heading, tr("results.this_run"), accent, 3.5F);

    const RunFact *other = old_best != NULL ? old_best : run;
    int64_t highest = other->score > run->score && other->score <= SCORE_MAX ? other->score : run->score;
    int64_t step = grid_step(highest), ticks = other->ticks > run->ticks ? other->ticks : run->ticks;
    Rect times = cut_bottom(&plot, 14, 6);
    plot = draw_grid(plot, step);
    times = (Rect){plot.x, times.y - 4, plot.w, times.h};
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align += ticks < 4 * (int64_t)TICKS_PER_SECOND ? 2 : 1)
        DRAW_TEXT(duration_label(ticks * align / 2).text, times, TEXT_CAPTION, COLOUR_MUTED, align);

    Vec line[SCORE_HISTORY_POINTS + 1];
    if (old_best != NULL) {
        trace(old_best, plot, (float)ticks, (float)(step * GRID_LINES), line);
        shape_path(line, COUNT_OF(line), 1.5F, COLOUR_MUTED);
        shape_disc(line[SCORE_HISTORY_POINTS], 3.5F, COLOUR_MUTED);
    }
    trace(run, plot, (float)ticks, (float)(step * GRID_LINES), line);
    draw_push();
    draw_clip(plot);
    shape_band(line, COUNT_OF(line), (Vec){0, plot.h}, colour_fade(accent, 0.28F), colour_fade(accent, 0));
    draw_pop();
    shape_path(line, COUNT_OF(line), 3.5F, accent);
    sprite_glow(line[SCORE_HISTORY_POINTS], 22, colour_fade(accent, 0.6F));
    shape_disc(line[SCORE_HISTORY_POINTS], 6.5F, accent);
    shape_disc(line[SCORE_HISTORY_POINTS], 3.5F, WHITE);
}

static void draw_rank(Rect box, int rank, bool taken)
{
    static const Colour medals[] = {COLOUR_STAR, RGB(0xDADCF2), RGB(0xE0A062)};
    bool medal = taken && rank < COUNT_OF(medals);
    if (medal)
        sprite_fit(SPRITE_PENTAGON, rect_move(box, 0, -1), medals[rank]);
    DRAW_TEXT(tr_number(rank + 1).text, box, TEXT_SMALL, medal ? COLOUR_INK : COLOUR_MUTED, ALIGN_CENTRE,
              .bold = true);
}

Label score_date_label(int64_t unix_ms)
{
    return day_label(now_day_of(unix_ms), now_today());
}

void score_line_draw(Rect row, const ScoreLine *line)
{
    if (line->rank > 0)
        draw_rank(cut_left(&row, 28, 10), line->rank - 1, line->score > 0);
    cut_right(&row,
              DRAW_TEXT(tr_number(line->score).text, row, by_shape(19, 16, 17), COLOUR_TEXT, ALIGN_RIGHT,
                        .bold = true, .may_cut = true),
              8);
    row = rect_around(rect_centre(row), greater(row.w, 20), 36);
    DRAW_TEXT(line->title.text, cut_top(&row, 20, 0), TEXT_BODY - 1, COLOUR_TEXT, .bold = true, .may_cut = true);
    DRAW_TEXT(line->detail.text, row, 12, COLOUR_SOFT, .may_cut = true);
}

static ScoreLine standing_of(const Fact *run, int rank)
{
    Label name = player_name(saves_facts(), run->owner);
    Label when = label("%s · %s%s", score_date_label(run->time).text, duration_label(run->run.ticks).text,
                       speed_mark(run->run.speed).text);
    return rank > 0 ? (ScoreLine){rank, name, when, run->run.score}
                    : (ScoreLine){0, run_origin_full_label(&run->run), label("%s · %s", when.text, name.text),
                                  run->run.score};
}

void score_row_draw(Rect *rest, int id, int rank, const Fact *run)
{
    ScoreLine line = standing_of(run, rank);
    Rect row = dialog_list_row(
        rest, id, label("%s, %s, %s", line.title.text, tr_number(line.score).text, line.detail.text).text, false);
    Rect mark = cut_right(&row, 20, 8);
    if (records_replay(saves_facts(), run) != NULL)
        sprite_fit(SPRITE_ICON_REPLAY, mark, COLOUR_MUTED);
    score_line_draw(row, &line);
}

void score_table_draw(Rect panel, const Fact *latest, Colour accent)
{
    const Fact *top[SCORE_TABLE_ROWS];
    int count = records_top(saves_facts(), &latest->run, NULL, top, SCORE_TABLE_ROWS);
    Rect heading,
        rows = open_panel(panel, tr(latest->run.players > 1 ? "results.top_pairs" : "results.top"), &heading);
    DRAW_TEXT(run_origin_label(&latest->run).text, heading, TEXT_CAPTION, COLOUR_MUTED, ALIGN_RIGHT,
              .may_cut = true);
    for (int i = 0; i < SCORE_TABLE_ROWS; i++) {
        Rect row = rect_row(rows, i, SCORE_TABLE_ROWS, 0);
        bool is_latest = i < count && str_equal(top[i]->id, latest->id);
        if (i > 0)
            shape_line(rect_at(row, 0, 0), rect_at(row, 1, 0), 1, colour_fade(COLOUR_EDGE, 0.7F));
        if (is_latest) {
            shape_round(rect_inset(row, -7, 0), 10, RGB(0x3B3570));
            shape_round_outline(rect_inset(row, -7, 0.5F), 10, 1.5F, accent);
        }
        if (i < count) {
            ScoreLine line = standing_of(top[i], i + 1);
            score_line_draw(row, &line);
        } else {
            draw_rank(cut_left(&row, 28, 10), i, false);
            DRAW_TEXT("–", row, TEXT_BODY, COLOUR_MUTED);
        }
    }
}
