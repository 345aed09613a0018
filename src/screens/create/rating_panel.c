#include "screens/create/rating_panel.h"

#include "arcade/run/level_warnings.h"
#include "base/memory.h"
#include "screens/common/dialog.h"
#include "screens/create/editing.h"
#include "screens/create/grid_view.h"

enum { USE_GRADES = 1, FIRST_ROW = 100, DEADLY_ROWS_SHOWN = 3, REVIEW_TICKS_A_FRAME = 600 };

static const float SETTLE_SECONDS = 0.3F;
static const Colour skill_colours[SKILL_COUNT] = {
    [SKILL_NOVICE] = COLOUR_WARNING, [SKILL_AVERAGE] = COLOUR_STAR, [SKILL_EXPERT] = COLOUR_GOOD};

static struct {
    int revision;  /* of the draft, */
    uint64_t hash; /* and how it played then */
    float settle_seconds;
    LevelWarnings warnings;
    ReviewWork review;
    bool review_is_next;
    Rating rating;
} rated;

const Rating *rating_panel_rating(void)
{
    return &rated.rating;
}

void rating_panel_follow_draft(void)
{
    if (rated.revision == draft_revision())
        return;
    const Stage *stage = draft_stage();
    Level level = stage_to_level(stage);
    uint64_t hash = stage_play_hash(stage->rules, &level, level.grid);
    memory_free(rated.review.memory);
    rated.review = (ReviewWork){.ticks_max = REVIEW_TICKS_A_FRAME, .unfinished = true};
    rated.warnings.count = 0;
    if (hash != rated.hash) {
        rating_start(&rated.rating, stage);
        rated.settle_seconds = SETTLE_SECONDS;
    }
    rated.revision = draft_revision();
    rated.hash = hash;
}

void rating_panel_wait(void)
{
    rated.settle_seconds = SETTLE_SECONDS;
}

static void review(void)
{
    Level level = stage_to_level(draft_stage());
    rated.review.unfinished = false;
    level_warnings_in_parts(&level, draft_stage()->rules, &rated.review, &rated.warnings);
}

void rating_panel_update(float seconds)
{
    rating_panel_follow_draft();
    if (rated.rating.done && !rated.review.unfinished)
        return;
    display_animate();
    rated.settle_seconds -= seconds;
    if (rated.settle_seconds > 0)
        return;
    /* A search that goes on takes turns with the bots. */
    rated.review_is_next = rated.rating.done || (rated.review.unfinished && !rated.review_is_next);
    if (rated.review_is_next)
        review();
    else
        rating_advance(&rated.rating, RATING_TICKS_A_FRAME);
}

static const char *verdict(void)
{
    static const char *const names[] = {"easy", "fair", "hard", "brutal", "unbeaten"};
    return rated.rating.done ? tr_named("rating.%s", names[rating_difficulty(&rated.rating)]) : tr("rating.busy");
}

static Colour verdict_colour(void)
{
    static const Colour colours[] = {COLOUR_GOOD, COLOUR_GOOD, COLOUR_STAR, COLOUR_WARNING, COLOUR_WARNING};
    return rated.rating.done ? colours[rating_difficulty(&rated.rating)] : COLOUR_SOFT;
}

static Label wins_text(Skill skill)
{
    if (rated.rating.runs[skill] == 0)
        return label("…");
    return tr_count("format.percent", rating_win_percent(&rated.rating, skill));
}

static const char *skill_name(Skill skill)
{
    return tr_named("rating.%s", skill_names[skill]);
}

static void draw_warning_sign(Rect *rest)
{
    if (rated.warnings.count > 0)
        sprite_fit(SPRITE_ICON_WARNING, cut_right(rest, 20, 4), COLOUR_STAR);
}

static void draw_bars(Rect rest)
{
    Rect heading = cut_top(&rest, 26, 8);
    TextStyle style = {TEXT_SMALL, verdict_colour(), ALIGN_CENTRE, .bold = true};
    Rect badge = cut_right(&heading, text_width(verdict(), style) + 22, 6);
    pill_draw(badge);
    text_draw(verdict(), badge, style);
    draw_warning_sign(&heading);
    caption_draw(tr("rating.caption"), heading, COLOUR_MUTED, ALIGN_LEFT);
    for (Skill skill = SKILL_NOVICE; skill <= SKILL_EXPERT; skill++) {
        Rect row = rect_row(rest, (int)(skill - SKILL_NOVICE), 3, 6);
        sprite_fit(SPRITE_EDITOR_BOT, cut_left(&row, row.h, 8), skill_colours[skill]);
        DRAW_TEXT(skill_name(skill), cut_left(&row, 84, 4), TEXT_BODY, COLOUR_TEXT, .bold = true);
        DRAW_TEXT(wins_text(skill).text, cut_right(&row, 54, 6), TEXT_BUTTON, COLOUR_TEXT, ALIGN_RIGHT,
                  .bold = true);
        meter_draw(rect_around(rect_centre(row), row.w, 10), (float)rating_win_percent(&rated.rating, skill) / 100,
                   skill_colours[skill]);
    }
}

static Label chip_text(Skill skill)
{
    if (rated.rating.runs[skill] == 0)
        return label_of(tr("rating.busy"));
    return tr_fill(rated.rating.done ? "rating.wins" : "rating.so_far", wins_text(skill).text, "");
}

static void draw_chips(Rect rect)
{
    draw_warning_sign(&rect);
    for (Skill skill = SKILL_NOVICE; skill <= SKILL_EXPERT; skill++) {
        Rect chip = rect_inset(rect_column(rect, (int)(skill - SKILL_NOVICE), 3, 4), 0, 6);
        sprite_fit(SPRITE_EDITOR_BOT, cut_left(&chip, 26, 5), skill_colours[skill]);
        DRAW_TEXT(skill_name(skill), cut_top(&chip, chip.h / 2, 0), 12, COLOUR_SOFT, .fixed = true);
        DRAW_TEXT(chip_text(skill).text, chip, TEXT_CAPTION, skill_colours[skill], .bold = true, .fixed = true);
    }
}

static Label summary(void)
{
    Label text = label("%s: %s", tr("rating.title"), verdict());
    for (Skill skill = SKILL_NOVICE; rated.rating.done && skill <= SKILL_EXPERT; skill++)
        str_append(text.text, sizeof text.text, ", %s %s", skill_name(skill), wins_text(skill).text);
    return text;
}

void rating_panel_draw(int id, Rect rect)
{
    WidgetState state = focus_add((Widget){id, rect, summary().text});
    if (display.shape == SHAPE_WIDE) {
        draw_bars(rect_inset(rect, 16, 12));
    } else if (display.shape == SHAPE_TALL) {
        draw_chips(rect_inset(rect, 4, 0));
    } else {
        tile_draw(rect);
        Rect rest = rect_inset(rect, 8, 8);
        sprite_fit(SPRITE_EDITOR_BOT, cut_left(&rest, 26, 6), verdict_colour());
        draw_warning_sign(&rest);
        DRAW_TEXT(verdict(), rest, TEXT_SMALL, verdict_colour(), .bold = true, .may_cut = true);
    }
    if (state.hovered)
        shape_round_outline(rect, PANEL_RADIUS, 1.5F, COLOUR_MUTED);
    if (state.focused)
        focus_ring_draw(rect_inset(rect, 2, 2), PANEL_RADIUS - 2);
}

/* ---- The dialog ---- */

static const char *const grade_keys[] = {"grade_b", "grade_a", "grade_s"};

void rating_panel_use_grades(void)
{
    int32_t scores[COUNT_OF(grade_keys)];
    if (!rated.rating.done || !rating_grades(&rated.rating, scores)) {
        screen_sound("denied");
        return;
    }
    for (int i = 0; i < COUNT_OF(grade_keys); i++)
        editing_apply((Edit){EDIT_KEY, .key = params_find(level_common_params, grade_keys[i]), .value = scores[i]});
    if (draft_stage()->level.goals[1].stat == GOAL_WIN)
        editing_apply((Edit){EDIT_GOAL, .value = 1, .goal.stat = GOAL_GRADE_A});
    editing_end_stroke();
    screen_sound("toggle");
}

void rating_panel_draw_grades(Rect *rest, int id)
{
    const Level *level = &draft_stage()->level;
    int32_t scores[COUNT_OF(grade_keys)] = {0};
    bool known = rated.rating.done && rating_grades(&rated.rating, scores);
    dialog_text(rest, tr("rating.grades_note"), COLOUR_MUTED);
    Rect row = cut_top(rest, 34, 8);
    for (int i = 0; i < COUNT_OF(grade_keys); i++) {
        Rect tile = rect_column(row, i, COUNT_OF(grade_keys), 6);
        pill_draw(tile);
        DRAW_TEXT(label("%s  %s", grade_names[GRADE_B + i], known ? tr_number(scores[i]).text : "…").text,
                  rect_inset(tile, 4, 0), TEXT_BODY, COLOUR_STAR, ALIGN_CENTRE, .bold = true);
    }
    bool in_use =
        known && level->grade_b == scores[0] && level->grade_a == scores[1] && level->grade_s == scores[2];
    BUTTON(id, dialog_row(rest), tr(in_use ? "rating.in_use" : "rating.use"),
           in_use ? SPRITE_ICON_CHECK : SPRITE_NONE, .disabled = !known);
}

static void draw_deadly_rows(Rect *rest)
{
    const uint8_t *losses = rated.rating.losses;
    int shown = 0;
    for (int count = 3 * RATING_SEEDS; count > 0; count--) {
        for (int row = 0; row < draft_stage()->grid.row_count && shown < DEADLY_ROWS_SHOWN; row++) {
            if (losses[row] != count)
                continue;
            if (shown++ == 0)
                dialog_caption(rest, tr("rating.where"));
            Label text =
                label("%s: %s", tr_count("editor.row", row + 1).text, tr_count("rating.losses", count).text);
            DRAW_TEXT(text.text, dialog_list_row(rest, FIRST_ROW + row, text.text, false), TEXT_BODY, COLOUR_TEXT);
        }
    }
}

static void draw_body(Rect *rest)
{
    draw_bars(cut_top(rest, 140, 10));
    dialog_text(rest, tr("rating.note"), COLOUR_MUTED);
    if (rated.warnings.count > 0)
        dialog_caption(rest, tr("rating.warnings"));
    for (int i = 0; i < rated.warnings.count; i++)
        dialog_text(rest, rated.warnings.items[i].message.text, COLOUR_WARNING);
    dialog_caption(rest, tr("rating.grades"));
    rating_panel_draw_grades(rest, USE_GRADES);
    draw_deadly_rows(rest);
}

static void press(int widget)
{
    if (widget == USE_GRADES) {
        rating_panel_use_grades();
        return;
    }
    dialog_close();
    grid_view_set_cursor((GridPlace){widget - FIRST_ROW, grid_view_cursor().lane});
    focus_set(WIDGET_GRID);
}

static void update(float seconds)
{
    dialog_update(seconds);
    rating_panel_update(seconds);
}

static void draw(void)
{
    dialog_draw_filling(tr("rating.title"), 480, draw_body);
}

const Screen rating_dialog = {
    .name = "rating",
    .event = dialog_event,
    .press = press,
    .update = update,
    .draw = draw,
    .news = summary,
};
