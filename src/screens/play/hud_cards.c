#include "screens/play/hud_cards.h"

#include "engine/effects.h"
#include "screens/common/controls_legend.h"
#include "screens/common/labels.h"
#include "ui/widgets.h"

enum { CELLS_MAX = 12 };

static const float FOOT_HEIGHT = 56;

static float gap(void)
{
    return by_shape(14, 8, 8);
}

/* Cuts a panel off the top of a column, and returns the room inside it. */
static Rect open_card(Rect *column, float content_height)
{
    float padding = by_shape(16, 11, 0);
    Rect panel = cut_top(column, content_height + 2 * padding, gap());
    panel_draw(panel);
    return rect_inset(panel, padding + 2, padding);
}

static void draw_gauge_bar(const Gauge *gauge, Rect rect, Colour colour)
{
    if (gauge->empty_icon != SPRITE_NONE && gauge->most <= CELLS_MAX) {
        rect.w = lesser(rect.w, 34 * (float)gauge->most);
        for (int i = 0; i < gauge->most; i++)
            sprite_fit(i < gauge->value ? gauge->icon : gauge->empty_icon,
                       rect_inset(rect_column(rect, i, gauge->most, 0), -1, -7), WHITE);
        return;
    }
    if (gauge->icon != SPRITE_NONE)
        sprite_fit(gauge->icon, rect_inset(cut_left(&rect, 22, 8), -2, -5), WHITE);
    if (gauge->most <= CELLS_MAX)
        cells_draw(rect, gauge->value, gauge->most, colour);
    else
        meter_draw(rect, (float)gauge->value / (float)gauge->most, colour);
}

static Colour life_colour(const Gauge *life)
{
    return life_is_low(life->value, life->most) ? COLOUR_DANGER
           : life->value * 2 <= life->most      ? COLOUR_STAR
                                                : COLOUR_GOOD;
}

/* Returns the room for the number. */
static Rect draw_score_caption(Rect rect)
{
    caption_draw(tr("hud.score"), cut_top(&rect, 16, 2), COLOUR_MUTED, ALIGN_LEFT);
    return rect;
}

static void draw_progress(Rect rect, const Hud *hud, Colour accent, float size)
{
    caption_draw(hud->progress.label, cut_top(&rect, 16, 2), COLOUR_MUTED, ALIGN_LEFT);
    cut_left(&rect, DRAW_TEXT(tr_number(hud->progress.value).text, rect, size, accent, .bold = true), 6);
    Label whole = label("/ %s", tr_number(hud->progress.most).text);
    TextStyle style = {greater(size * 0.42F, TEXT_SMALL), COLOUR_MUTED, .bold = true};
    if (hud->progress.most > 0 && text_width(whole.text, style) <= rect.w)
        text_draw(whole.text, rect_move(rect, 0, (size - style.size) * 0.36F), style);
}

static void draw_badge(const Hud *hud, Vec right)
{
    if (hud->multiplier < 2)
        return;
    Label badge = label("×%d", hud->multiplier);
    TextStyle style = {TEXT_BODY, COLOUR_INK, ALIGN_CENTRE, .bold = true};
    float width = text_width(badge.text, style) + 16;
    Rect pill = {right.x - width, right.y - 11, width, 22};
    shape_round(pill, 11, COLOUR_STAR);
    text_draw(badge.text, pill, style);
}

static void draw_bar(const RunView *view, const Hud *hud, const HudLayout *layout, HudSpaces *spaces)
{
    panel_draw(layout->bar);
    Rect rest = rect_inset(layout->bar, 14, 12);
    Rect top = cut_top(&rest, 48, 10);
    if (!layout->watching) {
        spaces->pause = cut_right(&top, TOUCH_SIZE, 4);
        spaces->sound = cut_right(&top, TOUCH_SIZE, 6);
    }
    Rect score = cut_left(&top, top.w * 0.56F, 8);
    spaces->score = draw_score_caption(score);
    draw_badge(hud, vec_move(rect_at(score, 1, 0), -14, 7));
    draw_progress(top, hud, view->game->look.accent, 28);
    if (hud->second.label != NULL)
        draw_gauge_bar(&hud->second, cut_right(&rest, rest.w * 0.45F, 12), life_colour(&hud->second));
    DRAW_TEXT(tr_number(hud->life.value).text, cut_right(&rest, 30, 4), TEXT_BODY, COLOUR_TEXT, ALIGN_RIGHT,
              .bold = true);
    draw_gauge_bar(&hud->life, rest, life_colour(&hud->life));
}

static void draw_life_card(const Gauge *life, Rect *column)
{
    Rect card = open_card(column, by_shape(50, 40, 0));
    Rect heading = cut_top(&card, 18, by_shape(14, 8, 0));
    cut_right(&heading, DRAW_TEXT(tr_number(life->value).text, heading, 20, COLOUR_TEXT, ALIGN_RIGHT, .bold = true),
              4);
    caption_draw(life->label, heading, COLOUR_MUTED, ALIGN_LEFT);
    draw_gauge_bar(life, card, life_colour(life));
}

typedef struct {
    const Game *game;
    Rect column;
    Using using;
} Legend;

/* At the foot of its column, if there is room. */
static void paint_legend(const void *look)
{
    const Legend *legend = look;
    Rect column = legend->column;
    float height = controls_legend_height(legend->game, legend->using, column.w - 36) + 32;
    if (column.h > height) {
        Rect panel = cut_bottom(&column, height, 0);
        controls_legend_draw(legend->game, legend->using, open_card(&panel, panel.h - 32));
    }
}

static void draw_left(const RunView *view, const Hud *hud, Rect column, HudSpaces *spaces)
{
    const Game *game = view->game;
    bool wide = display.shape == SHAPE_WIDE;
    Rect card = open_card(&column, wide ? 146 : 74);
    if (wide) {
        Rect title = cut_top(&card, 44, 14);
        Rect icon = cut_left(&title, 44, 10);
        tile_draw(icon);
        sprite_fit(game->look.icon, rect_inset(icon, 3, 3), WHITE);
        DRAW_TEXT(game_text(game->look.id, "name"), title, TEXT_HEADING, game->look.accent, .bold = true);
    }
    spaces->best = cut_bottom(&card, 18, 4);
    spaces->score = draw_score_caption(card);
    draw_badge(hud, vec_move(rect_at(card, 1, 0), 0, 7));
    sprite_fit(SPRITE_STAR, cut_left(&spaces->best, 18, 5), WHITE);

    draw_life_card(&hud->life, &column);
    if (hud->second.label != NULL)
        draw_life_card(&hud->second, &column);

    if (wide) {
        static Legend legend; /* static, so that its padding is zero */
        legend.game = game;
        legend.column = column;
        legend.using = input_state.using;
        DRAW_STILL(paint_legend, legend);
    }
}

/* The star conditions, each lit while the run is on course for it. */
typedef struct {
    const GameRules *rules;
    Goal goals[STARS];
    int32_t met[STARS];
    Rect panel;
} Goals;

static const TextStyle GOAL_STYLE = {.size = TEXT_CAPTION};
static const float GOAL_ICON = 20, GOAL_GAP = 8;

static float goal_height(const Goals *goals, int index, float column_width)
{
    return text_wrapped_height(goal_label(goals->rules, goals->goals[index]).text,
                               column_width - 36 - GOAL_ICON - GOAL_GAP, GOAL_STYLE);
}

static void paint_goals(const void *look)
{
    const Goals *goals = look;
    Rect panel = goals->panel, card = open_card(&panel, panel.h - 32);
    for (int i = 0; i < STARS; i++) {
        Rect row = cut_top(&card, goal_height(goals, i, panel.w), GOAL_GAP);
        bool met = goals->met[i];
        sprite_fit(met ? SPRITE_STAR : SPRITE_STAR_OUTLINE, cut_left(&row, GOAL_ICON, GOAL_GAP),
                   met ? WHITE : COLOUR_MUTED);
        text_draw_wrapped(goal_label(goals->rules, goals->goals[i]).text, row,
                          (TextStyle){.size = GOAL_STYLE.size, .colour = met ? COLOUR_TEXT : COLOUR_MUTED});
    }
}

static void draw_goals(const Run *run, Rect *column)
{
    static Goals goals; /* static, so that its padding is zero */
    float height = -GOAL_GAP;
    goals.rules = run->setup.rules;
    for (int i = 0; i < STARS; i++) {
        goals.goals[i] = run->setup.level.goals[i];
        goals.met[i] = goal_met(goals.goals[i], goals.rules, &run->status);
        height += goal_height(&goals, i, column->w) + GOAL_GAP;
    }
    goals.panel = cut_bottom(column, height + 32, gap());
    DRAW_STILL(paint_goals, goals);
}

/* Returns the room that is left in the column. */
static Rect draw_right(const RunView *view, const Hud *hud, const HudLayout *layout, HudSpaces *spaces)
{
    Rect column = layout->right;
    if (!layout->watching) {
        Rect row = cut_top(&column, by_shape(48, TOUCH_SIZE, 0), gap());
        spaces->sound = rect_column(row, 0, 2, gap());
        spaces->pause = rect_column(row, 1, 2, gap());
    }
    bool wide = display.shape == SHAPE_WIDE, ends = hud->progress.most > 0;
    Rect card = open_card(&column, by_shape(70, 50, 0) + (ends ? by_shape(24, 18, 0) : 0));
    if (ends)
        draw_gauge_bar(&hud->progress, cut_bottom(&card, by_shape(12, 10, 0), by_shape(12, 8, 0)),
                       view->game->look.accent);
    draw_progress(card, hud, view->game->look.accent, by_shape(46, 28, 0));
    if (wide && view->run.setup.level.kind == LEVEL_MAP && run_players(&view->run) == 1)
        draw_goals(&view->run, &column);
    return column;
}

HudSpaces hud_draw_cards(const RunView *view, const Hud *hud, const HudLayout *layout)
{
    HudSpaces spaces = {.overlay.field = layout->field};
    Overlay *overlay = &spaces.overlay;
    if (display.shape == SHAPE_TALL) {
        draw_bar(view, hud, layout, &spaces);
        Rect below = rect_inset(layout->room, display.margin, display.margin);
        overlay->foot = cut_bottom(&below, FOOT_HEIGHT, gap());
        cut_top(&below, rect_bottom(layout->field) - below.y, gap());
        overlay->card = below.h > 0 ? below : (Rect){0};
    } else {
        draw_left(view, hud, layout->left, &spaces);
        overlay->card = draw_right(view, hud, layout, &spaces);
        overlay->foot = cut_bottom(&overlay->card, FOOT_HEIGHT, gap());
    }
    return spaces;
}
