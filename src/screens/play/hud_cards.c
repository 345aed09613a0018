/* Each card is a still. Where things go on it is worked out apart from painting it, as the score and the buttons
 * are drawn over it in every frame. */
#include "screens/play/hud_cards.h"

#include "engine/effects.h"
#include "screens/common/controls_legend.h"
#include "screens/common/labels.h"
#include "screens/play/pair_panels.h"
#include "ui/widgets.h"

enum { CELLS_MAX = 12 };

static const float FOOT_HEIGHT = 56;

static float gap(void)
{
    return by_shape(14, 8, 8);
}

static float padding(void)
{
    return by_shape(16, 11, 0);
}

/* Cuts a panel off the top of a column. */
static Rect cut_panel(Rect *column, float content_height)
{
    return cut_top(column, content_height + 2 * padding(), gap());
}

static Rect inside(Rect panel)
{
    return rect_inset(panel, padding() + 2, padding());
}

static void draw_gauge_bar(const Gauge *gauge, Rect rect, Colour colour)
{
    if (gauge->cells[0] != SPRITE_NONE) {
        rect.w = lesser(rect.w, 34 * (float)gauge->most);
        for (int i = 0; i < gauge->most; i++)
            sprite_fit(gauge->cells[i], rect_inset(rect_column(rect, i, gauge->most, 0), 0, -7), WHITE);
        return;
    }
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

/* Cuts the room for a caption off the top of a figure's. */
static Rect cut_caption(Rect *figure)
{
    return cut_top(figure, 16, 2);
}

static void draw_progress(Rect rect, const Gauge *progress, Colour accent, float size)
{
    caption_draw(progress->label, cut_caption(&rect), COLOUR_MUTED, ALIGN_LEFT);
    cut_left(&rect, DRAW_TEXT(tr_number(progress->value).text, rect, size, accent, .bold = true), 6);
    Label whole = label("/ %s", tr_number(progress->most).text);
    TextStyle style = {greater(size * 0.42F, TEXT_SMALL), COLOUR_MUTED, .bold = true};
    if (progress->most > 0 && text_width(whole.text, style) <= rect.w)
        text_draw(whole.text, rect_move(rect, 0, (size - style.size) * 0.36F), style);
}

/* The score's caption, and at its right end the multiplier. */
static void draw_score_caption(Rect rect, int multiplier)
{
    caption_draw(tr("hud.score"), rect, COLOUR_MUTED, ALIGN_LEFT);
    if (multiplier < 2)
        return;
    Label badge = label("×%d", multiplier);
    TextStyle style = {TEXT_BODY, COLOUR_INK, ALIGN_CENTRE, .bold = true};
    float width = text_width(badge.text, style) + 16;
    Rect pill = {rect_right(rect) - width, rect.y - 4, width, 22};
    shape_round(pill, 11, COLOUR_STAR);
    text_draw(badge.text, pill, style);
}

/* ---- On an upright phone: one bar ---- */

typedef struct {
    Gauge life, second, progress;
    Rect panel, caption, progress_room, life_room;
    Colour accent;
    int multiplier;
} Bar;

static void paint_bar(const void *look)
{
    const Bar *bar = look;
    Rect rest = bar->life_room;
    panel_draw(bar->panel);
    draw_score_caption(bar->caption, bar->multiplier);
    draw_progress(bar->progress_room, &bar->progress, bar->accent, 28);
    if (bar->second.label != NULL)
        draw_gauge_bar(&bar->second, cut_right(&rest, rest.w * 0.45F, 12), life_colour(&bar->second));
    DRAW_TEXT(tr_number(bar->life.value).text, cut_right(&rest, 30, 4), TEXT_BODY, COLOUR_TEXT, ALIGN_RIGHT,
              .bold = true);
    draw_gauge_bar(&bar->life, rest, life_colour(&bar->life));
}

static void draw_bar(const RunView *view, const Hud *hud, const HudLayout *layout, HudSpaces *spaces)
{
    Rect rest = rect_inset(layout->bar, 14, 12), top = cut_top(&rest, 48, 10);
    if (!layout->watching) {
        spaces->pause = cut_right(&top, TOUCH_SIZE, 4);
        spaces->sound = cut_right(&top, TOUCH_SIZE, 6);
    }
    spaces->score = cut_left(&top, top.w * 0.56F, 8);
    Rect caption = cut_caption(&spaces->score);
    caption.w -= 14;
    Bar bar = {
        .life = hud->life,
        .second = hud->second,
        .progress = hud->progress,
        .panel = layout->bar,
        .caption = caption,
        .progress_room = top,
        .life_room = rest,
        .accent = view->game->look.accent,
        .multiplier = hud->multiplier,
    };
    DRAW_STILL(paint_bar, bar);
}

/* ---- On other screens: a column at each side ---- */

typedef struct {
    const GameLook *game;
    Rect panel, title, caption, star; /* a short screen has no title */
    int64_t multiplier;
} ScoreCard;

static void paint_score_card(const void *look)
{
    const ScoreCard *card = look;
    panel_draw(card->panel);
    if (card->title.w > 0) {
        Rect title = card->title, icon = cut_left(&title, 44, 10);
        tile_draw(icon);
        sprite_fit(card->game->icon, rect_inset(icon, 3, 3), WHITE);
        DRAW_TEXT(game_text(card->game->id, "name"), title, TEXT_HEADING, card->game->accent, .bold = true);
    }
    draw_score_caption(card->caption, (int)card->multiplier);
    sprite_fit(SPRITE_STAR, card->star, WHITE);
}

static void draw_score_card(const GameLook *game, int multiplier, Rect *column, HudSpaces *spaces)
{
    bool wide = display.shape == SHAPE_WIDE;
    ScoreCard card = {.game = game, .panel = cut_panel(column, wide ? 146 : 74), .multiplier = multiplier};
    spaces->score = inside(card.panel);
    if (wide)
        card.title = cut_top(&spaces->score, 44, 14);
    spaces->best = cut_bottom(&spaces->score, 18, 4);
    card.caption = cut_caption(&spaces->score);
    card.star = cut_left(&spaces->best, 18, 5);
    DRAW_STILL(paint_score_card, card);
}

typedef struct {
    Gauge life;
    Rect panel;
} LifeCard;

static void paint_life_card(const void *look)
{
    const LifeCard *card = look;
    const Gauge *life = &card->life;
    Rect rest = inside(card->panel), heading = cut_top(&rest, 18, by_shape(14, 8, 0));
    panel_draw(card->panel);
    cut_right(&heading, DRAW_TEXT(tr_number(life->value).text, heading, 20, COLOUR_TEXT, ALIGN_RIGHT, .bold = true),
              4);
    caption_draw(life->label, heading, COLOUR_MUTED, ALIGN_LEFT);
    draw_gauge_bar(life, rest, life_colour(life));
}

static void draw_life_card(const Gauge *life, Rect *column)
{
    LifeCard card = {.life = *life, .panel = cut_panel(column, by_shape(50, 40, 0))};
    DRAW_STILL(paint_life_card, card);
}

typedef struct {
    const GameLook *game;
    Gauge progress;
    Rect panel;
} ProgressCard;

static void paint_progress_card(const void *look)
{
    const ProgressCard *card = look;
    Rect rest = inside(card->panel);
    panel_draw(card->panel);
    if (card->progress.most > 0)
        draw_gauge_bar(&card->progress, cut_bottom(&rest, by_shape(12, 10, 0), by_shape(12, 8, 0)),
                       card->game->accent);
    draw_progress(rest, &card->progress, card->game->accent, by_shape(46, 28, 0));
}

typedef struct {
    ControlsLegend controls;
    Rect column;
} Legend;

/* At the foot of its column, if there is room. */
static void paint_legend(const void *look)
{
    const Legend *legend = look;
    Rect column = legend->column;
    float height = controls_legend_height(legend->controls, column.w - 36) + 32;
    if (column.h > height) {
        Rect panel = cut_bottom(&column, height, 0);
        panel_draw(panel);
        controls_legend_draw(legend->controls, inside(panel));
    }
}

static void draw_left(const RunView *view, const Hud *hud, Rect column, HudSpaces *spaces)
{
    draw_score_card(&view->game->look, hud->multiplier, &column, spaces);
    draw_life_card(&hud->life, &column);
    if (hud->second.label != NULL)
        draw_life_card(&hud->second, &column);
    if (display.shape == SHAPE_WIDE && view->run.setup.players > 1) {
        pair_draw_controls(column, view->game);
    } else if (display.shape == SHAPE_WIDE) {
        bool of_stage = run_setup_grid(&view->run.setup) != NULL;
        Legend legend = {{view->game, input_state.using, of_stage, run_players(&view->run) > 1}, column};
        DRAW_STILL(paint_legend, legend);
    }
}

/* The star conditions, each lit while the run is on course for it. */
typedef struct {
    const GameRules *rules;
    Goal goals[STARS];
    int64_t met[STARS], of_stage;
    Rect panel;
} Goals;

static const TextStyle GOAL_STYLE = {.size = TEXT_CAPTION};
static const float GOAL_ICON = 20, GOAL_GAP = 8;

static float goal_height(const Goals *goals, int index, float column_width)
{
    return text_wrapped_height(goal_label(goals->rules, goals->goals[index], goals->of_stage).text,
                               column_width - 36 - GOAL_ICON - GOAL_GAP, GOAL_STYLE);
}

static void paint_goals(const void *look)
{
    const Goals *goals = look;
    Rect panel = goals->panel, card = inside(panel);
    panel_draw(panel);
    for (int i = 0; i < STARS; i++) {
        Rect row = cut_top(&card, goal_height(goals, i, panel.w), GOAL_GAP);
        bool met = goals->met[i];
        sprite_fit(met ? SPRITE_STAR : SPRITE_STAR_OUTLINE, cut_left(&row, GOAL_ICON, GOAL_GAP),
                   met ? WHITE : COLOUR_MUTED);
        text_draw_wrapped(goal_label(goals->rules, goals->goals[i], goals->of_stage).text, row,
                          (TextStyle){.size = GOAL_STYLE.size, .colour = met ? COLOUR_TEXT : COLOUR_MUTED});
    }
}

static void draw_goals(const Run *run, Rect *column)
{
    Goals goals = {.rules = run->setup.rules, .of_stage = run_setup_grid(&run->setup) != NULL};
    float height = -GOAL_GAP;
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
    bool wide = display.shape == SHAPE_WIDE;
    float meter_height = hud->progress.most > 0 ? by_shape(24, 18, 0) : 0;
    ProgressCard card = {.game = &view->game->look,
                         .progress = hud->progress,
                         .panel = cut_panel(&column, by_shape(70, 50, 0) + meter_height)};
    DRAW_STILL(paint_progress_card, card);
    if (wide && run_can_earn_stars(&view->run) && !layout->has_no_stars)
        draw_goals(&view->run, &column);
    return column;
}

HudSpaces hud_draw_cards(const RunView *view, const Hud *hud, const HudLayout *layout)
{
    HudSpaces spaces = {.overlay.field = layout->field};
    Overlay *overlay = &spaces.overlay;
    overlay->open = layout->field;
    overlay->has_clock = layout->has_clock;
    cut_top(&overlay->open, layout->top_strip, 0);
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
