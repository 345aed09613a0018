#include "arcade/create/stage.h"

#include <string.h>

#include "arcade/run/grid_text.h"

enum { TEMPLATE_ROWS = 16 };

void stage_from_level(Stage *stage, const GameRules *rules, const Level *level)
{
    *stage = (Stage){.rules = rules, .level = *level};
    if (level->grid != NULL)
        stage->grid = *level->grid;
    stage->level.grid = NULL;
}

Level stage_to_level(const Stage *stage)
{
    Level level = stage->level;
    level.grid = stage->grid.row_count > 0 ? (Grid *)&stage->grid : NULL;
    return level;
}

/* Repeats are written out, so that a cell painted on one of these rows comes once. */
static void copy_opening_rows(Grid *grid, const Grid *model, int count)
{
    for (const GridRow *row = model->rows; row < model->rows + model->row_count; row++) {
        for (int i = 0; i < row->repeat && grid->row_count < count; i++) {
            GridRow *copy = &grid->rows[grid->row_count++];
            *copy = *row;
            copy->repeat = 1;
            copy->saying = 0;
            copy->clear = row->clear && i == 0;
        }
    }
}

void stage_from_template(Stage *stage, const Pack *pack)
{
    *stage = (Stage){.rules = pack->rules};
    level_reset(&stage->level, pack->rules, "1");
    const Level *model = pack->levels;
    while (model < pack->levels + pack->level_count && model->grid == NULL)
        model++;
    if (model == pack->levels + pack->level_count) {
        stage->grid.rows[stage->grid.row_count++].repeat = 1;
        return;
    }
    int count = pack->rules->grid_format->template_rows;
    memcpy(stage->level.values, model->values, sizeof model->values);
    stage->level.world = model->world;
    stage->level.scenery = model->scenery;
    copy_opening_rows(&stage->grid, model->grid, count > 0 ? count : TEMPLATE_ROWS);
}

/* A row's words, with those of earlier rows that still hold, such as a tempo. */
static uint32_t words_in_force(const Stage *stage, int row)
{
    const GridFormat *format = stage->rules->grid_format;
    uint32_t words = stage->grid.rows[row].words, open_groups = format->lasting_groups;
    for (; row >= 0; row--) {
        for (int word = 0; word < format->word_count; word++) {
            uint32_t group = 1U << format->words[word].group;
            if ((open_groups & group) != 0 && grid_row_has_word(&stage->grid.rows[row], word)) {
                words |= 1U << word;
                open_groups &= ~group;
            }
        }
    }
    return words;
}

RunSetup stage_setup(const Stage *stage, int first_row, uint32_t seed)
{
    Level level = stage_to_level(stage);
    RunSetup setup = run_setup(stage->rules, &level, seed);
    if (first_row <= 0 || first_row >= stage->grid.row_count)
        return setup;

    /* Prompts are numbered in the order of their rows, as they would be read from the run's replay. */
    Grid *grid = &setup.grid;
    memset(grid, 0, sizeof *grid);
    for (int i = first_row; i < stage->grid.row_count; i++) {
        GridRow *row = &grid->rows[grid->row_count++];
        *row = stage->grid.rows[i];
        if (row->saying != 0) {
            str_copy(grid->sayings[grid->saying_count++], GRID_SAYING_MAX, stage->grid.sayings[row->saying - 1]);
            row->saying = (uint8_t)grid->saying_count;
        }
    }
    grid->rows[0].words = words_in_force(stage, first_row);
    return setup;
}

static Buffer text_of(const Stage *stage)
{
    Buffer text = {0};
    level_write_changes(&stage->level, stage->rules, &text);
    grid_write(&stage->grid, stage->rules->grid_format, "", &text);
    return text;
}

bool stage_equal(const Stage *a, const Stage *b)
{
    Buffer first = text_of(a), second = text_of(b);
    bool equal = str_equal(first.data, second.data);
    buffer_free(&first);
    buffer_free(&second);
    return equal;
}

uint64_t stage_play_hash(const GameRules *rules, const Level *level, const Grid *grid)
{
    Level starless = *level;
    memset(starless.goals, 0, sizeof starless.goals);
    Hash hash = level_fingerprint(&starless, grid, rules);
    hash_add_text(&hash, rules->id);
    return hash.value;
}

static bool is_common(const Param *key)
{
    return params_find(level_common_params, key->name) == key;
}

int32_t stage_key(const Stage *stage, const Param *key)
{
    return is_common(key) ? param_get(key, &stage->level) : param_get(key, stage->level.values);
}

void stage_set_key(Stage *stage, const Param *key, int32_t value)
{
    if (is_common(key))
        param_set(key, &stage->level, value);
    else
        param_set(key, stage->level.values, value);
}

int stage_row_thing_count(const GridRow *row)
{
    int count = 0;
    for (int lane = 0; lane < GRID_LANES_MAX; lane++)
        count += row->cells[lane] != GRID_EMPTY;
    return count;
}
