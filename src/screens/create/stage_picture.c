#include "screens/create/stage_picture.h"

#include <string.h>

#include "arcade/create/stage.h"
#include "screens/create/glossary.h"
#include "session/run_view.h"
#include "ui/widgets.h"

enum { BUSY_ROWS = 6, MOMENT_TICKS = 3 * TICKS_PER_SECOND + TICKS_PER_SECOND / 2 };

static struct {
    const GameLook *look;
    bool has_run;
    RunView view;
} pictured;

static const GameLook *look_of(const Pack *pack)
{
    return registry_game(pack->game)->look;
}

static int chief_cell(const GameRules *rules, const Grid *grid)
{
    int counts[UINT8_MAX + 1] = {0}, chief = GRID_EMPTY;
    for (int row = 0; grid != NULL && row < grid->row_count; row++) {
        for (int lane = 0; lane < GRID_LANES_MAX; lane++) {
            int cell = grid->rows[row].cells[lane];
            if (cell_is_boss(rules, cell))
                return cell;
            if (cell != GRID_EMPTY && ++counts[cell] > counts[chief])
                chief = cell;
        }
    }
    return chief;
}

void stage_icon_draw(const Pack *pack, const Level *level, Rect rect)
{
    int cell = chief_cell(pack->rules, level->grid);
    if (cell != GRID_EMPTY)
        cell_draw(pack->rules, cell, rect);
    else
        sprite_fit(look_of(pack)->icon, rect, WHITE);
}

/* The boss's row, or else the first of the few rows that have most in them. */
static int row_to_show(const Stage *stage)
{
    const Grid *grid = &stage->grid;
    int chief = chief_cell(stage->rules, grid), best = 0, most = 0;
    for (int row = 0; row < grid->row_count; row++) {
        if (cell_is_boss(stage->rules, chief) && memchr(grid->rows[row].cells, chief, GRID_LANES_MAX) != NULL)
            return row;
        int things = 0;
        for (int i = row; i < int_min(row + BUSY_ROWS, grid->row_count); i++)
            things += stage_row_thing_count(&grid->rows[i]);
        if (things > most && stage_row_thing_count(&grid->rows[row]) > 0) {
            most = things;
            best = row;
        }
    }
    return best;
}

void stage_picture_take(const Pack *pack)
{
    pictured.look = look_of(pack);
    pictured.has_run = pack_has_stages(pack);
    if (!pictured.has_run)
        return;
    Stage stage;
    stage_from_level(&stage, pack->rules, pack->levels);
    RunSetup setup = stage_setup(&stage, row_to_show(&stage), 1);
    run_view_start(&pictured.view, action_game_of(pack->rules), &setup);
    while (pictured.view.run.ticks < MOMENT_TICKS && !run_over(&pictured.view.run))
        run_view_tick_quietly(&pictured.view, (Inputs){0});
}

void stage_picture_draw(Rect rect)
{
    draw_push();
    draw_clip(rect);
    if (pictured.has_run)
        run_view_draw_fitted(&pictured.view, rect);
    else
        pictured.look->draw_cover(rect, false);
    draw_pop();
    draw_layer();
    shape_round_mask(rect, 11, COLOUR_PANEL_TOP);
}

Label stage_size_label(const Level *level)
{
    return level->grid != NULL ? tr_count("create.rows", level->grid->row_count) : label_of(tr("create.no_grid"));
}
