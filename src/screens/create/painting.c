#include "screens/create/painting.h"

#include <string.h>

#include "screens/common/dialog.h"
#include "screens/common/notice.h"
#include "screens/create/editing.h"
#include "screens/create/glossary.h"
#include "screens/create/grid_view.h"
#include "screens/create/palette.h"
#include "session/now.h"

enum { HOLD_MS = 350 }; /* after which a finger paints, whichever way it goes */
static const float DRAG_SLOP = 8;
static const float REPEAT_DELAY = 0.35F, REPEAT_SECONDS = 0.07F; /* of a pad's held direction */

typedef enum { STROKE_NONE, STROKE_UNDECIDED, STROKE_PAINTING, STROKE_SCROLLING } StrokeState;

static struct {
    StrokeState state;
    UiEvent press; /* that began it */
    int64_t pressed_ms;
    int screen; /* its screen_serial: a dialog that opens meanwhile gets the stroke's end */
    GridPlace first, last;
    int cell;           /* that it paints */
    bool erases_as_tap; /* the first cell had that already */
} stroke;

static struct {
    UiEvent press; /* with no command when none is held */
    float seconds_left;
} held;

static bool is_cell(GridPlace place)
{
    return place.lane >= 0 && place.lane < draft_stage()->rules->grid_format->lanes;
}

static int cell_at(GridPlace place)
{
    const Grid *grid = &draft_stage()->grid;
    return place.row < grid->row_count ? grid->rows[place.row].cells[place.lane] : GRID_EMPTY;
}

static void sound_row(int row)
{
    const Stage *stage = draft_stage();
    if (editing_game()->sound_row != NULL && row < stage->grid.row_count)
        editing_game()->sound_row(stage->level.values, &stage->grid, row);
}

/* Its old place may be out of sight. */
static void tell_of_moved_boss(int cell, int to_row)
{
    const Stage *stage = draft_stage();
    for (int row = 0; cell_is_boss(stage->rules, cell) && row < stage->grid.row_count; row++) {
        if (row != to_row && memchr(stage->grid.rows[row].cells, cell, GRID_LANES_MAX) != NULL)
            notice_toast(
                tr_fill("editor.moved", glossary_cell(stage->rules, cell).name.text, tr_number(row + 1).text).text);
    }
}

static void paint(GridPlace place, int cell)
{
    if (!is_cell(place) || cell_at(place) == cell)
        return;
    tell_of_moved_boss(cell, place.row);
    if (!editing_apply((Edit){EDIT_PAINT, place.row, place.lane, cell}))
        return;
    if (editing_game()->sound_row != NULL && cell != GRID_EMPTY)
        sound_row(place.row);
    else
        screen_sound(cell == GRID_EMPTY ? "back" : "focus");
}

static void start_painting(void)
{
    stroke.state = STROKE_PAINTING;
    stroke.last = stroke.first;
    stroke.erases_as_tap = cell_at(stroke.first) == stroke.cell;
    grid_view_set_cursor(stroke.first);
    paint(stroke.first, stroke.cell);
}

/* Every cell on the way, as a quick hand skips some. A boss stays where it was first put. */
static void paint_to(GridPlace to)
{
    GridPlace from = stroke.last;
    int steps = int_max(int_abs(to.row - from.row), int_abs(to.lane - from.lane));
    if (steps == 0)
        return;
    stroke.erases_as_tap = false;
    if (cell_is_boss(draft_stage()->rules, stroke.cell))
        return;
    for (int step = 1; step <= steps; step++) {
        float share = (float)step / (float)steps;
        paint((GridPlace){(int)lroundf(mix((float)from.row, (float)to.row, share)),
                          (int)lroundf(mix((float)from.lane, (float)to.lane, share))},
              stroke.cell);
    }
    stroke.last = to;
    grid_view_set_cursor(to);
}

void painting_stop(void)
{
    if (stroke.state == STROKE_NONE)
        return;
    stroke.state = STROKE_NONE;
    grid_view_scroll()->grip = GRIP_NONE;
    editing_end_stroke();
}

static void finish_painting(void)
{
    if (stroke.erases_as_tap)
        paint(stroke.first, GRID_EMPTY);
    painting_stop();
}

/* ---- Pointers ---- */

static void press_pointer(const UiEvent *event)
{
    focus_set(WIDGET_GRID);
    stroke.press = *event;
    stroke.screen = screen_serial();
    stroke.pressed_ms = now_unix_ms();
    stroke.first = grid_view_place_at(event->at);
    stroke.cell = event->code == POINTER_RIGHT ? GRID_EMPTY : palette_brush();
    if (is_cell(stroke.first) && (event->code == POINTER_LEFT || event->code == POINTER_RIGHT))
        start_painting();
    else
        stroke.state = scroll_event(grid_view_scroll(), event) ? STROKE_SCROLLING : STROKE_UNDECIDED;
}

static void move_pointer(const UiEvent *event)
{
    Vec way = vec_sub(event->at, stroke.press.at);
    if (stroke.state == STROKE_UNDECIDED && vec_length(way) > DRAG_SLOP) {
        bool was_held = now_unix_ms() - stroke.pressed_ms >= HOLD_MS;
        stroke.state = STROKE_SCROLLING;
        if (is_cell(stroke.first) && (was_held || fabsf(way.x) > fabsf(way.y))) {
            grid_view_scroll()->grip = GRIP_NONE;
            start_painting();
        }
    }
    if (stroke.state == STROKE_PAINTING)
        paint_to(grid_view_place_at(event->at));
    else if (stroke.state == STROKE_SCROLLING)
        scroll_event(grid_view_scroll(), event);
}

/* Beside the cells, a tap chooses the row, and a second opens its words. */
static void tap_beside_row(int row)
{
    if (row == grid_view_cursor().row) {
        dialog_open(DIALOG_ROW, WIDGET_CLOSE);
        return;
    }
    grid_view_set_cursor((GridPlace){row, grid_view_cursor().lane});
    sound_row(row);
}

static void lift_pointer(const UiEvent *event)
{
    move_pointer(event);
    if (stroke.state == STROKE_UNDECIDED && is_cell(stroke.first))
        start_painting();
    if (stroke.state == STROKE_PAINTING) {
        finish_painting();
        return;
    }
    bool is_tap = stroke.state == STROKE_UNDECIDED;
    painting_stop();
    if (is_tap)
        tap_beside_row(stroke.first.row);
}

static bool pointer_event(const UiEvent *event)
{
    if (stroke.state == STROKE_NONE) {
        if (event->type == DEVICE_POINTER_DOWN && focus_widget_at(event->at) == WIDGET_GRID)
            press_pointer(event);
        return stroke.state != STROKE_NONE;
    }
    bool is_same = stroke.press.type == DEVICE_POINTER_DOWN && event->id == stroke.press.id &&
                   (event->code == POINTER_FINGER) == (stroke.press.code == POINTER_FINGER);
    if (is_same && event->type == DEVICE_POINTER_MOVE)
        move_pointer(event);
    else if (is_same && event->type == DEVICE_POINTER_UP)
        lift_pointer(event);
    else if (is_same)
        painting_stop();
    return true; /* a second finger presses nothing meanwhile */
}

/* ---- Keys and pads ---- */

/* False at an edge, where the focus leaves the grid. A direction that is held stops there. */
static bool move_cursor(Command way, bool is_held)
{
    GridPlace from = grid_view_cursor();
    grid_view_set_cursor((GridPlace){from.row + (way == COMMAND_DOWN) - (way == COMMAND_UP),
                                     from.lane + (way == COMMAND_RIGHT) - (way == COMMAND_LEFT)});
    GridPlace to = grid_view_cursor();
    if (to.row == from.row && to.lane == from.lane)
        return is_held || stroke.state == STROKE_PAINTING;
    if (stroke.state == STROKE_PAINTING)
        paint_to(to);
    else if (to.row != from.row)
        sound_row(to.row);
    return true;
}

static bool erases(const UiEvent *event)
{
    if (event->type == DEVICE_KEY_DOWN)
        return event->code == SCAN_DELETE || event->code == SCAN_BACKSPACE;
    return event->type == DEVICE_PAD_DOWN && event->code == PAD_X;
}

static bool button_event(const UiEvent *event)
{
    bool lets_go = (event->type == DEVICE_KEY_UP && stroke.press.type == DEVICE_KEY_DOWN) ||
                   (event->type == DEVICE_PAD_UP && stroke.press.type == DEVICE_PAD_DOWN);
    if (stroke.state == STROKE_PAINTING && lets_go && event->code == stroke.press.code)
        finish_painting();
    if (focus_get() != WIDGET_GRID)
        return false;
    if (event->command >= COMMAND_UP && event->command <= COMMAND_RIGHT) {
        held.press = *event;
        held.seconds_left = REPEAT_DELAY;
        return move_cursor(event->command, event->repeat);
    }
    if (event->command != COMMAND_CONFIRM && !erases(event))
        return false;
    if (!event->repeat) {
        painting_stop();
        stroke.press = *event;
        stroke.screen = screen_serial();
        stroke.first = grid_view_cursor();
        stroke.cell = erases(event) ? GRID_EMPTY : palette_brush();
        start_painting();
    }
    return true;
}

bool painting_event(const UiEvent *event)
{
    if (stroke.screen != screen_serial())
        painting_stop();
    switch (event->type) {
    case DEVICE_POINTER_DOWN:
    case DEVICE_POINTER_MOVE:
    case DEVICE_POINTER_UP:
    case DEVICE_POINTER_CANCEL: return pointer_event(event);
    case DEVICE_FOCUS_LOST:
    case DEVICE_HIDDEN:
    case DEVICE_PAD_GONE: painting_stop(); return false;
    default: return button_event(event) || scroll_event(grid_view_scroll(), event);
    }
}

/* Keys repeat by themselves. */
static bool pad_still_holds(const UiEvent *press)
{
    if (press->type == DEVICE_STICK) {
        Vec stick = input_state.sticks[press->id];
        return stick.x * press->at.x + stick.y * press->at.y > 0.3F;
    }
    return press->type == DEVICE_PAD_DOWN && input_state.pad_buttons[press->id][press->code];
}

void painting_update(float seconds)
{
    if (stroke.screen != screen_serial())
        painting_stop();
    if (held.press.command != COMMAND_NONE && focus_get() == WIDGET_GRID && pad_still_holds(&held.press)) {
        display_animate();
        held.seconds_left -= seconds;
        if (held.seconds_left <= 0) {
            held.seconds_left = REPEAT_SECONDS;
            move_cursor(held.press.command, true);
        }
    } else {
        held.press.command = COMMAND_NONE;
    }
    /* A stick moves the cursor here, and doesn't scroll. */
    if (input_state.using != USING_PAD)
        scroll_update(grid_view_scroll(), seconds, 0);
    grid_view_catch_up_cursor();
}

bool painting_is_active(void)
{
    return stroke.state != STROKE_NONE;
}

bool painting_by_finger(void)
{
    return stroke.state == STROKE_PAINTING && stroke.press.type == DEVICE_POINTER_DOWN &&
           stroke.press.code == POINTER_FINGER;
}
