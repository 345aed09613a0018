#include "screens/play/results_figures.h"

#include "screens/common/labels.h"
#include "screens/common/screen_stack.h"
#include "session/current_run.h"

enum { STATS_SHOWN = 3, PART_COLUMNS = 2 };

static const float FIRST_PART_AT = 0.15F, PART_EVERY = 0.13F;

enum { PART_BONUS = SCORE_PARTS_MAX }; /* what perks added, after the game's own parts */

static float part_height(void)
{
    return by_shape(23, 17, 20);
}

/* The parts that scored, ending with the chain's and the perks', as those multiply the others. Returns how many. */
static int list_parts(const Run *run, int parts[PART_BONUS + 1])
{
    int count = 0, all = run_setup_grid(&run->setup) != NULL ? run->setup.rules->score_part_count : 0;
    for (int i = 1; i <= all; i++) {
        if (run->status.breakdown.parts[i % all] > 0)
            parts[count++] = i % all;
    }
    if (count > 0 && run->status.bonus != 0)
        parts[count++] = PART_BONUS;
    return count;
}

static int part_rows(int count)
{
    return (count + PART_COLUMNS - 1) / PART_COLUMNS;
}

float results_figures_height(const Run *run)
{
    int parts[PART_BONUS + 1], count = list_parts(run, parts);
    return count > 0 ? (float)part_rows(count) * part_height() + by_shape(14, 6, 10) : by_shape(78, 54, 64);
}

static void draw_parts(Rect tile, const Run *run, const int *parts, int count)
{
    const GameRules *rules = run->setup.rules;
    float size = by_shape(TEXT_BODY, TEXT_CAPTION, TEXT_SMALL);
    tile_draw(tile);
    tile = rect_inset(tile, by_shape(14, 8, 10), by_shape(7, 3, 5));
    for (int i = 0; i < count; i++) {
        Rect column = rect_column(tile, i / part_rows(count), int_min(count, PART_COLUMNS), by_shape(28, 12, 16));
        Rect row = rect_row(column, i % part_rows(count), part_rows(count), 0);
        bool is_bonus = parts[i] == PART_BONUS;
        Label points = tr_number(is_bonus ? run->status.bonus : run->status.breakdown.parts[parts[i]]);
        draw_push();
        draw_fade(screen_tween(FIRST_PART_AT + PART_EVERY * (float)i, 0.15F));
        cut_right(&row,
                  DRAW_TEXT(points.text, row, size, parts[i] == SCORE_PART_CHAIN ? COLOUR_STAR : COLOUR_TEXT,
                            ALIGN_RIGHT, .bold = true),
                  4);
        DRAW_TEXT(is_bonus ? tr("modifier.bonus") : tr_named("%s.part.%s", rules->id, rules->score_parts[parts[i]]),
                  row, size, COLOUR_SOFT);
        draw_pop();
    }
}

static void draw_stat(Rect tile, const Game *game, const Run *run, int stat)
{
    static const Colour tints[STATS_SHOWN] = {RGB(0xFF6FB5), RGB(0x35D6C8), RGB(0xFFB03B)};
    const GameRules *rules = game->rules;
    tile_draw(tile);
    tile = rect_inset(tile, 4, tile.h * 0.12F);
    DRAW_TEXT(tr_named("%s.stat.%s", rules->id, rules->stats[stat].name), cut_bottom(&tile, 18, 0), TEXT_CAPTION,
              COLOUR_SOFT, ALIGN_CENTRE);
    Label value = stat_label(rules, stat, run->status.stats[stat]);
    TextStyle style = {by_shape(27, 20, 22), COLOUR_TEXT, .bold = true};
    Rect line = rect_around(rect_centre(tile), lesser(text_width(value.text, style) + 28, tile.w), tile.h);
    sprite_fit(game->stat_icons[stat], cut_left(&line, 22, 6), tints[stat]);
    text_draw(value.text, line, style);
}

void results_figures_draw(Rect rect, const Game *game, const Run *run)
{
    int parts[PART_BONUS + 1], count = list_parts(run, parts);
    if (count > 0) {
        draw_parts(rect, run, parts, count);
        return;
    }
    for (int i = 0; i < int_min(STATS_SHOWN, game->rules->stat_count); i++)
        draw_stat(rect_column(rect, i, STATS_SHOWN, by_shape(12, 5, 8)), game, run, i);
}

void results_grade_draw(Rect square, const Run *run, float landed)
{
    Grade grade = level_grade(&run->setup.level, &run->status);
    if (grade == GRADE_NONE || landed == 0)
        return;
    float size = ease_pop(landed), radius = square.h / 2 * size;
    shape_disc(rect_centre(square), radius, grade_colour(grade));
    shape_ring(rect_centre(square), radius * 0.86F, 1.5F, colour_fade(COLOUR_INK, 0.45F));
    DRAW_TEXT(grade_names[grade], square, square.h * 0.62F, COLOUR_INK, ALIGN_CENTRE, .bold = true, .zoom = size);
}

bool results_show_stars(const Run *run)
{
    return run->setup.level.kind == LEVEL_MAP && current_run()->origin.kind != ORIGIN_TOUR;
}

float results_goals_height(const Run *run)
{
    return results_show_stars(run) ? (float)level_goal_count(&run->setup.level) * by_shape(30, 24, 26) : 0;
}

static void draw_goal(Rect row, const Run *run, int index)
{
    Goal goal = run->setup.level.goals[index];
    bool earned = (run_stars(run) >> index & 1) != 0;
    sprite_fit(earned ? SPRITE_STAR : SPRITE_STAR_OUTLINE, cut_left(&row, 22, 9), earned ? WHITE : COLOUR_MUTED);
    if (goal.stat >= 0)
        cut_right(&row,
                  DRAW_TEXT(stat_label(run->setup.rules, goal.stat, goal_figure(goal, &run->status)).text, row,
                            TEXT_BODY, earned ? COLOUR_GOOD : COLOUR_MUTED, ALIGN_RIGHT, .bold = true),
                  8);
    else if (earned)
        sprite_fit(SPRITE_ICON_CHECK, cut_right(&row, 20, 8), COLOUR_GOOD);
    DRAW_TEXT(goal_label(run->setup.rules, goal, run_setup_grid(&run->setup) != NULL).text, row, TEXT_BODY,
              earned ? COLOUR_TEXT : COLOUR_MUTED);
}

void results_goals_draw(Rect rect, const Run *run)
{
    int count = level_goal_count(&run->setup.level);
    for (int i = 0; i < count && rect.h > 0; i++)
        draw_goal(rect_inset(rect_row(rect, i, count, 0), 4, 0), run, i);
}
