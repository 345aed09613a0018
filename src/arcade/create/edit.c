#include "arcade/create/edit.h"

#include <string.h>

#include "base/unicode.h"

static const GridRow EMPTY_ROW = {.repeat = 1};

/* ---- Rows ---- */

static EditResult insert_row(Grid *grid, int at, GridRow row)
{
    if (grid->row_count == GRID_ROWS_MAX)
        return REFUSED_ROWS;
    memmove(&grid->rows[at + 1], &grid->rows[at], (size_t)(grid->row_count++ - at) * sizeof row);
    grid->rows[at] = row;
    return EDIT_MADE;
}

static void delete_row(Grid *grid, int at)
{
    memmove(&grid->rows[at], &grid->rows[at + 1], (size_t)(--grid->row_count - at) * sizeof(GridRow));
    if (grid->row_count == 0)
        insert_row(grid, 0, EMPTY_ROW);
}

static void paint(Stage *stage, GridRow *row, int lane, int cell)
{
    if (stage->rules->grid_format->legend[cell].most == 1) {
        for (int i = 0; i < stage->grid.row_count; i++) {
            uint8_t *old = memchr(stage->grid.rows[i].cells, cell, GRID_LANES_MAX);
            if (old != NULL)
                *old = GRID_EMPTY;
        }
        row->repeat = 1;
    }
    row->cells[lane] = (uint8_t)cell;
}

static void toggle_word(const GridFormat *format, GridRow *row, int word)
{
    for (int other = 0; other < format->word_count; other++) {
        if (other != word && format->words[other].group == format->words[word].group)
            row->words &= ~(1U << other);
    }
    row->words ^= 1U << word;
}

/* Numbers the prompts in the order of their rows, as reading does. `changed` gets `text`, unless it is NULL. */
static EditResult renumber_sayings(Grid *grid, const GridRow *changed, const char *text)
{
    char old[GRID_SAYINGS_MAX][GRID_SAYING_MAX];
    memcpy(old, grid->sayings, sizeof old);
    grid->saying_count = 0;
    for (GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        if (row == changed ? text[0] == '\0' : row->saying == 0) {
            row->saying = 0;
            continue;
        }
        if (grid->saying_count == GRID_SAYINGS_MAX)
            return REFUSED_SAYINGS;
        const char *saying = row == changed ? text : old[row->saying - 1];
        if (!str_copy(grid->sayings[grid->saying_count++], GRID_SAYING_MAX, saying))
            return REFUSED_TEXT;
        row->saying = (uint8_t)grid->saying_count;
    }
    return EDIT_MADE;
}

static EditResult edit_row(Stage *stage, Edit edit)
{
    Grid *grid = &stage->grid;
    bool takes_away = edit.kind == EDIT_DELETE || (edit.kind == EDIT_PAINT && edit.value == GRID_EMPTY);
    if (edit.row >= grid->row_count && takes_away)
        return EDIT_MADE;
    if (edit.row >= GRID_ROWS_MAX)
        return REFUSED_ROWS;
    while (grid->row_count <= edit.row)
        insert_row(grid, grid->row_count, EMPTY_ROW);
    stage->level.kind = LEVEL_MAP;

    GridRow *row = &grid->rows[edit.row], copy = *row;
    copy.saying = 0;
    switch (edit.kind) {
    case EDIT_INSERT: return insert_row(grid, edit.row, EMPTY_ROW);
    case EDIT_DUPLICATE: return insert_row(grid, edit.row + 1, copy);
    case EDIT_SAY: return renumber_sayings(grid, row, edit.text);
    case EDIT_DELETE: delete_row(grid, edit.row); return renumber_sayings(grid, NULL, "");
    case EDIT_PAINT: paint(stage, row, edit.lane, edit.value); break;
    case EDIT_WORD: toggle_word(stage->rules->grid_format, row, edit.value); break;
    case EDIT_REPEAT: row->repeat = (uint8_t)int_clamp(edit.value, 1, GRID_REPEAT_MAX); break;
    default: row->clear = edit.value != 0; break;
    }
    return EDIT_MADE;
}

static EditResult check_grid(const Grid *grid, const GridFormat *format)
{
    int32_t counts[UINT8_MAX + 1] = {0};
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        for (int lane = 0; lane < format->lanes; lane++)
            counts[row->cells[lane]] += row->repeat;
    }
    for (int cell = 0; cell < format->legend_count; cell++) {
        if (format->legend[cell].most > 0 && counts[cell] > format->legend[cell].most)
            return REFUSED_CELLS;
    }
    return grid_length(grid) > GRID_PLAYED_ROWS_MAX ? REFUSED_ROWS : EDIT_MADE;
}

/* ---- Keys ---- */

/* The grade that has just been set stays, and the others make way. */
static void order_grades(Level *level, const Level *old)
{
    if (level->grade_b != old->grade_b)
        level->grade_a = int_max(level->grade_a, level->grade_b);
    if (level->grade_s != old->grade_s && level->grade_s != 0)
        level->grade_a = int_min(level->grade_a, level->grade_s);
    level->grade_b = int_min(level->grade_b, level->grade_a);
    if (level->grade_s != 0)
        level->grade_s = int_max(level->grade_s, level->grade_a);
}

static void follow_grades(Level *level)
{
    for (Goal *goal = level->goals; goal < level->goals + STARS; goal++) {
        if (goal->stat == GOAL_GRADE_A && level->grade_a > 0)
            goal->target = level->grade_a;
        else if (goal->stat < 0)
            *goal = (Goal){.stat = GOAL_WIN};
        else
            goal->target = int_clamp(goal->target, 0, SCORE_MAX);
    }
}

static EditResult set_text(char *field, size_t size, int letters, const char *text)
{
    return unicode_length(text) <= letters && str_copy(field, size, text) ? EDIT_MADE : REFUSED_TEXT;
}

static EditResult edit_level(Stage *stage, Edit edit)
{
    Level *level = &stage->level, old = *level;
    switch (edit.kind) {
    case EDIT_NAME: return set_text(level->name, LEVEL_NAME_MAX, LEVEL_NAME_LETTERS, edit.text);
    case EDIT_HEADLINE: return set_text(level->headline, LEVEL_NAME_MAX, LEVEL_NAME_LETTERS, edit.text);
    case EDIT_NEWS: return set_text(level->news, LEVEL_NEWS_MAX, LEVEL_NEWS_LETTERS, edit.text);
    case EDIT_PICTURE: return set_text(level->picture, ID_MAX, ID_MAX - 1, edit.text);
    case EDIT_TWIST:
        level->twists ^= (uint32_t)catalogue_suits(catalogue_at(MODIFIER_TWIST, edit.value), stage->rules)
                         << edit.value;
        return __builtin_popcount(level->twists) <= LEVEL_TWISTS_MAX ? EDIT_MADE : REFUSED_TWISTS;
    case EDIT_GOAL: level->goals[edit.value] = edit.goal; break;
    default: stage_set_key(stage, edit.key, int_clamp(edit.value, edit.key->low, edit.key->high)); break;
    }
    order_grades(level, &old);
    follow_grades(level);
    return level->kind != LEVEL_MAP && stage->grid.row_count > 0 ? REFUSED_ENDLESS : EDIT_MADE;
}

EditResult edit_apply(Stage *stage, Edit edit)
{
    Stage edited = *stage;
    EditResult result = edit.kind < EDIT_KEY ? edit_row(&edited, edit) : edit_level(&edited, edit);
    if (result == EDIT_MADE)
        result = check_grid(&edited.grid, stage->rules->grid_format);
    if (result == EDIT_MADE)
        *stage = edited;
    return result;
}
