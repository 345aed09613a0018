#include "games/aliens/stage.h"

#include "games/aliens/craft.h"
#include "games/aliens/drops.h"
#include "games/aliens/legend.h"
#include "games/aliens/paths.h"
#include "games/aliens/people.h"
#include "games/aliens/sky.h"

enum {
    SQUAD_MIN = 3,
    SQUAD_SPACING = 74, /* pixels along the path: more than a blast reaches */
    WIND_TURN_TICKS = 18,
    PICKUP_FROM_Y = -20,
    NO_RANK = -1,
};

static bool is_craft(int cell)
{
    return cell >= ALIENS_CELL_CRAFT && cell < ALIENS_CELL_PICKUPS;
}

static bool joins_formation(int cell)
{
    return is_craft(cell) && cell - ALIENS_CELL_CRAFT < ALIENS_METEOR;
}

static int formation_count(const GridRow *row)
{
    int count = 0;
    for (int lane = 0; lane < ALIENS_LANES; lane++)
        count += joins_formation(row->cells[lane]);
    return count;
}

static int slots_needed(const GridRow *row)
{
    int slots = 0;
    for (int lane = 0; lane < ALIENS_LANES; lane++) {
        slots += is_craft(row->cells[lane]);
        if (row->cells[lane] == ALIENS_CELL_CRAFT + ALIENS_CARRIER)
            slots += ALIENS_CARRIER_MINIS;
    }
    return slots;
}

void aliens_start_stage(Aliens *game, const Grid *grid)
{
    game->cursor = grid_cursor_start(grid);
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        int targets = slots_needed(row);
        for (int lane = 0; lane < ALIENS_LANES; lane++) {
            targets -= row->cells[lane] == ALIENS_CELL_CRAFT + ALIENS_BALLOON;
            if (row->cells[lane] >= ALIENS_CELL_BOSSES)
                game->bosses_in_stage |= 1 << (row->cells[lane] - ALIENS_CELL_BOSSES);
        }
        game->targets += targets * row->repeat;
    }
}

static bool rank_is_free(const Aliens *game, const GridRow *row, int rank)
{
    for (const AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++) {
        bool has_place = ufo->serial != 0 && ufo->state != ALIENS_EXPLODE && ufo->phase != ALIENS_FREE &&
                         ufo->phase != ALIENS_LEAVING && ufo->home.y == aliens_home(0, rank).y;
        for (int lane = 0; has_place && lane < ALIENS_LANES; lane++) {
            if (joins_formation(row->cells[lane]) && ufo->home.x == aliens_lane_x(lane))
                return false;
        }
    }
    return true;
}

/* The rank below the last row's, or if that has a place taken, the next that hasn't. */
static int choose_rank(const Aliens *game, const GridRow *row)
{
    int first = row->clear && game->cursor.repeats == 0 ? 0 : game->rank;
    for (int i = 0; i < ALIENS_RANKS; i++) {
        if (rank_is_free(game, row, (first + i) % ALIENS_RANKS))
            return (first + i) % ALIENS_RANKS;
    }
    return NO_RANK;
}

static AliensPath path_of(const GridRow *row)
{
    AliensPath path = ALIENS_SWOOP;
    while (path < ALIENS_STRAIGHT && !grid_row_has_word(row, (int)path))
        path++;
    return path;
}

static void send_formation(Aliens *game, const GridRow *row, int rank, Events *events)
{
    AliensPath path = path_of(row);
    bool mirrored = grid_row_has_word(row, ALIENS_WORD_MIRROR);
    int size = formation_count(row), member = 0;
    bool is_squad = path != ALIENS_STRAIGHT && size >= SQUAD_MIN;
    int32_t gap_ticks = path == ALIENS_STRAIGHT ? 0 : FIXED(SQUAD_SPACING) / per_tick(game->level.squad_speed);
    uint32_t squad = game->serial + 1;
    for (int i = 0; i < ALIENS_LANES; i++) {
        int lane = mirrored ? ALIENS_LANES - 1 - i : i;
        if (!joins_formation(row->cells[lane]))
            continue;
        AliensFlight flight = {.path = path, .mirrored = mirrored};
        if (path == ALIENS_CROSS && lane > ALIENS_LANES / 2)
            flight.mirrored = !mirrored;
        AliensUfo *ufo = aliens_send_craft(game, (AliensKind)(row->cells[lane] - ALIENS_CELL_CRAFT),
                                           aliens_home(lane, rank), flight, member++ * gap_ticks);
        ufo->squad = is_squad ? squad : 0;
        ufo->squad_size = size;
    }
    game->rank = size > 0 ? rank + 1 : 0;
    if (is_squad)
        events_add(events, (Event){ALIENS_EVENT_SQUAD_CAME, aliens_point(mirrored ? ALIENS_WIDTH : 0, 0)});
}

static void send_cell(Aliens *game, int cell, Fixed x, Events *events)
{
    if (cell == ALIENS_CELL_CRAFT + ALIENS_METEOR) {
        aliens_send_meteor(game, x, events);
    } else if (cell == ALIENS_CELL_CRAFT + ALIENS_BALLOON) {
        aliens_send_balloon(game, x);
    } else if (cell >= ALIENS_CELL_BOSSES) {
        game->bosses_waiting |= 1 << (cell - ALIENS_CELL_BOSSES);
    } else if (cell >= ALIENS_CELL_PICKUPS) {
        aliens_drop_pickup(game, (AliensDropKind)(cell - ALIENS_CELL_PICKUPS),
                           (Point){x, fixed_from_int(PICKUP_FROM_Y)}, events);
    }
}

static void set_wind(Aliens *game, const GridRow *row, Events *events)
{
    for (int word = ALIENS_WORD_WEST; word <= ALIENS_WORD_EAST; word++) {
        Fixed goal = fixed_from_int(game->level.mirror ? ALIENS_WORD_CALM - word : word - ALIENS_WORD_CALM);
        if (!grid_row_has_word(row, word) || goal == game->wind_goal || game->level.wind == 0)
            continue;
        game->wind_goal = goal;
        events_add(events, (Event){ALIENS_EVENT_WIND_TURNED, aliens_point(ALIENS_WIDTH / 2, 0), goal});
    }
}

static bool field_is_empty(const Aliens *game)
{
    return aliens_sky_is_empty(game) && !aliens_anyone_in_the_air(game);
}

void aliens_play_rows(Aliens *game, const Grid *grid, Events *events)
{
    if (game->ticks < game->row_tick)
        return;
    bool is_empty = field_is_empty(game);
    game->stage_is_over = grid_cursor_done(&game->cursor) && is_empty;
    const GridRow *row = grid_cursor_row(&game->cursor, grid, is_empty);
    if (row == NULL || aliens_sky_room(game) < slots_needed(row))
        return;
    GridRow mirrored = grid_row_mirrored(row, ALIENS_LANES);
    mirrored.words ^= 1U << ALIENS_WORD_MIRROR;
    row = game->level.mirror ? &mirrored : row;
    int rank = choose_rank(game, row);
    if (rank == NO_RANK)
        return;
    send_formation(game, row, rank, events);
    for (int lane = 0; lane < ALIENS_LANES; lane++)
        send_cell(game, row->cells[lane], aliens_lane_x(lane), events);
    set_wind(game, row, events);
    grid_cursor_advance(&game->cursor, grid, game->ticks);
    game->row_tick = game->ticks + ALIENS_ROW_TICKS;
}

void aliens_turn_wind(Aliens *game)
{
    game->wind = fixed_approach(game->wind, game->wind_goal, FIXED_ONE / WIND_TURN_TICKS);
}
