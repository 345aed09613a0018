#include "screens/create/stage_picture.h"

#include "arcade/create/stage.h"
#include "screens/create/glossary.h"
#include "ui/widgets.h"

enum { ROWS_SHOWN = 4 };

static const GameLook *look_of(const Pack *pack)
{
    return registry_find(pack->game, &(Error){""})->look;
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

/* The run of rows that has most in it, passing over empty ones. Returns how many it has. */
static int busiest_rows(const Grid *grid, const GridRow *best[ROWS_SHOWN])
{
    const GridRow *latest[ROWS_SHOWN];
    int seen = 0, things = 0, most = 0, count = 0;
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        if (stage_row_thing_count(row) == 0)
            continue;
        things += stage_row_thing_count(row) -
                  (seen >= ROWS_SHOWN ? stage_row_thing_count(latest[seen % ROWS_SHOWN]) : 0);
        latest[seen++ % ROWS_SHOWN] = row;
        if (things <= most)
            continue;
        most = things;
        count = int_min(seen, ROWS_SHOWN);
        for (int i = 0; i < count; i++)
            best[i] = latest[(seen - count + i) % ROWS_SHOWN];
    }
    return count;
}

static void draw_things(const GameRules *rules, const Grid *grid, Rect rect)
{
    int chief = chief_cell(rules, grid), lanes = rules->grid_format->lanes;
    if (cell_is_boss(rules, chief))
        cell_draw(rules, chief, cut_right(&rect, rect.w * 0.3F, 4));
    const GridRow *rows[ROWS_SHOWN];
    int count = busiest_rows(grid, rows);
    float height = lesser(rect.h / (float)int_max(count, 2), 1.3F * rect.w / (float)lanes);
    rect = rect_around(rect_centre(rect), lesser(rect.w, 1.5F * height * (float)lanes), height * (float)count);
    for (int row = 0; row < count; row++) {
        for (int lane = 0; lane < lanes; lane++) {
            int cell = rows[row]->cells[lane];
            if (cell != GRID_EMPTY && !cell_is_boss(rules, cell))
                cell_draw(rules, cell, rect_column(rect_row(rect, row, count, 0), lane, lanes, 0));
        }
    }
}

void stage_picture_draw(const Pack *pack, const Level *level, Rect rect)
{
    draw_push();
    draw_clip(rect);
    if (level->grid == NULL) {
        look_of(pack)->draw_cover(rect, false);
    } else {
        look_draw_scenery(look_of(pack), rect, level->world);
        shape_rect(rect, colour_fade(COLOUR_INK, 0.3F));
        draw_things(pack->rules, level->grid, rect_inset(rect, 8, 8));
    }
    draw_pop();
    shape_round_mask(rect, 11, COLOUR_PANEL_TOP);
}

Label stage_size_label(const Level *level)
{
    return level->grid != NULL ? tr_count("create.rows", level->grid->row_count)
                               : label("%s", tr("create.no_grid"));
}
