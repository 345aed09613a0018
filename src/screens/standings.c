#include "screens/standings.h"

#include "arcade/curve.h"
#include "base/date.h"
#include "screens/session.h"
#include "screens/wording.h"
#include "ui/widgets.h"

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
static void trace(const RunFact *run, Rect plot, float most_ticks, float most_score, Vec line[CURVE_POINTS + 1])
{
    int32_t scores[CURVE_POINTS];
    curve_read(run, scores);
    line[0] = rect_at(plot, 0, 1);
    for (int i = 1; i <= CURVE_POINTS; i++)
        line[i] = rect_at(plot, clamp((float)run->ticks / most_ticks, 0, 1) * (float)i / CURVE_POINTS,
                          1 - lesser((float)scores[i - 1] / most_score, 1));
}

static void draw_key(Rect *heading, const char *name, Colour colour, float width)
{
    cut_right(heading, DRAW_TEXT(name, *heading, TEXT_CAPTION, COLOUR_MUTED, ALIGN_RIGHT), 6);
    Rect sample = cut_right(heading, 14, 10);
    shape_line(rect_at(sample, 0, 0.5F), rect_at(sample, 1, 0.5F), width, colour);
}

void standings_draw_chart(Rect panel, const RunFact *run, const RunFact *old_best, Colour accent)
{
    Rect heading, plot = open_panel(panel, tr("results.chart"), &heading);
    if (old_best != NULL)
        draw_key(&heading, tr("results.old_best"), COLOUR_MUTED, 1.5F);
    draw_key(&heading, tr("results.this_run"), accent, 3.5F);

    const RunFact *other = old_best != NULL ? old_best : run;
    int64_t highest = other->score > run->score && other->score <= SCORE_MAX ? other->score : run->score;
    int64_t step = grid_step(highest), ticks = other->ticks > run->ticks ? other->ticks : run->ticks;
    float labels = text_width(tr_number(step * GRID_LINES).text, (TextStyle){TEXT_CAPTION}) + 1;
    plot = rect_inset(plot, 0, 4);
    cut_left(&plot, labels, 8);
    cut_right(&plot, 6, 0);
    Rect times = cut_bottom(&plot, 14, 6);
    for (int i = 0; i <= GRID_LINES; i++) {
        Vec left = rect_at(plot, 0, 1 - (float)i / GRID_LINES);
        shape_line(left, vec_move(left, plot.w, 0), 1, COLOUR_EDGE);
        DRAW_TEXT(tr_number(step * i).text, ((Rect){left.x - labels - 8, left.y - 8, labels, 16}), TEXT_CAPTION,
                  COLOUR_MUTED, ALIGN_RIGHT);
    }
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++)
        DRAW_TEXT(duration_label(ticks / 2 * align).text, times, TEXT_CAPTION, COLOUR_MUTED, align);

    Vec line[CURVE_POINTS + 1];
    if (old_best != NULL) {
        trace(old_best, plot, (float)ticks, (float)(step * GRID_LINES), line);
        shape_path(line, COUNT_OF(line), 1.5F, COLOUR_MUTED);
        shape_disc(line[CURVE_POINTS], 3.5F, COLOUR_MUTED);
    }
    trace(run, plot, (float)ticks, (float)(step * GRID_LINES), line);
    draw_push();
    draw_clip(plot);
    shape_band(line, COUNT_OF(line), (Vec){0, plot.h}, colour_fade(accent, 0.28F), colour_fade(accent, 0));
    draw_pop();
    shape_path(line, COUNT_OF(line), 3.5F, accent);
    sprite_glow(line[CURVE_POINTS], 22, colour_fade(accent, 0.6F));
    shape_disc(line[CURVE_POINTS], 6.5F, accent);
    shape_disc(line[CURVE_POINTS], 3.5F, WHITE);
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

static void draw_row(Rect row, const Fact *fact, bool latest)
{
    int32_t offset = session.now.utc_offset_minutes;
    DRAW_TEXT(tr_number(fact->run.score).text, cut_right(&row, by_shape(110, 80, 84), 10), by_shape(19, 16, 17),
              latest ? COLOUR_STAR : COLOUR_TEXT, ALIGN_RIGHT, .bold = true);
    if (session_level()->kind == LEVEL_MAP)
        stars_draw(cut_right(&row, 60, 10), (int)(fact->run.stars & ((1 << STARS) - 1)));
    if (row.w > 170)
        DRAW_TEXT(duration_label(fact->run.ticks).text, cut_right(&row, 70, 0), TEXT_SMALL, COLOUR_MUTED);
    DRAW_TEXT(latest ? tr("date.now")
                     : day_label(day_of(fact->time, offset), day_of(session.now.unix_ms, offset)).text,
              row, TEXT_BODY, COLOUR_TEXT);
}

void standings_draw_table(Rect panel, const Fact *latest, Colour accent)
{
    const Fact *top[STANDINGS_ROWS];
    int count = progress_top_runs(&session.ledger, &session.cabinet->pack, session_level(),
                                  (int)latest->run.players, top, STANDINGS_ROWS);
    Rect heading,
        rows = open_panel(panel, tr(latest->run.players > 1 ? "results.top_pairs" : "results.top"), &heading);
    DRAW_TEXT(level_label(&session.cabinet->pack, session.level).text, heading, TEXT_CAPTION, COLOUR_MUTED,
              ALIGN_RIGHT);
    for (int i = 0; i < STANDINGS_ROWS; i++) {
        Rect row = rect_row(rows, i, STANDINGS_ROWS, 0);
        bool is_latest = i < count && str_equal(top[i]->id, latest->id);
        if (i > 0)
            shape_line(rect_at(row, 0, 0), rect_at(row, 1, 0), 1, colour_fade(COLOUR_EDGE, 0.7F));
        if (is_latest) {
            shape_round(rect_inset(row, -7, 0), 10, RGB(0x3B3570));
            shape_round_outline(rect_inset(row, -7, 0.5F), 10, 1.5F, accent);
        }
        draw_rank(cut_left(&row, 28, 12), i, i < count);
        if (i < count)
            draw_row(row, top[i], is_latest);
        else
            DRAW_TEXT("–", row, TEXT_BODY, COLOUR_MUTED);
    }
}
