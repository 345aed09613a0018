#include "screens/create/editor_layout.h"

#include "ui/widgets.h"

static EditorLayout lay_out_wide(Rect rest)
{
    EditorLayout parts = {.header = cut_top(&rest, 52, 12)};
    if (input_state.using != USING_TOUCH)
        parts.help = cut_bottom(&rest, 16, 8);
    Rect left = parts.panels[0] = cut_left(&rest, 240, 12), right = cut_right(&rest, 320, 12);
    left = rect_inset(left, 10, 10);
    cut_top(&left, 24, 2); /* for its caption */
    parts.brush_note = cut_bottom(&left, 100, 8);
    parts.palette = left;

    parts.panels[1] = rest;
    rest = rect_inset(rest, 10, 10);
    parts.tools = cut_bottom(&rest, 50, 10);
    parts.row_label = cut_left(&parts.tools, 76, 4);
    parts.overview = cut_right(&rest, 48, 8);
    parts.grid = rest;

    parts.test = cut_bottom(&right, 62, 12);
    parts.test_here = cut_right(&parts.test, 140, 8);
    parts.rating = parts.panels[2] = cut_bottom(&right, 164, 12);
    parts.panels[3] = right;
    parts.preview = rect_inset(right, 6, 6);
    return parts;
}

static EditorLayout lay_out_short(Rect rest)
{
    EditorLayout parts = {.header = cut_top(&rest, TOUCH_SIZE, 6)};
    parts.palette = cut_left(&rest, display.rect.w < 760 ? 109 : 166, 6);
    Rect right = cut_right(&rest, 140, 6);
    parts.overview = cut_right(&rest, TOUCH_SIZE, 4);
    parts.grid = rest;
    parts.rating = cut_top(&right, TOUCH_SIZE, 6);
    parts.test = cut_bottom(&right, 52, 6);
    parts.test_here = cut_bottom(&right, TOUCH_SIZE, 6);
    parts.tools = right;
    return parts;
}

static EditorLayout lay_out_tall(Rect rest)
{
    EditorLayout parts = {.header = cut_top(&rest, 46, 2)};
    parts.rating = cut_top(&rest, TOUCH_SIZE, 2);
    parts.test = cut_bottom(&rest, 52, 8);
    parts.steps = cut_left(&parts.test, 2 * 48 + 6, 6);
    parts.test_here = cut_left(&parts.test, parts.test.w * 0.5F, 6);
    parts.palette = cut_bottom(&rest, display.rect.h < 760 ? 54 : 113, 8);
    parts.tools = cut_bottom(&rest, 48, 6);
    parts.overview = cut_bottom(&rest, TOUCH_SIZE, 12);
    parts.grid = rect_inset(rest, -4, 0);
    parts.panels[0] = (Rect){-2, parts.overview.y - 8, display.rect.w + 4, display.rect.h};
    return parts;
}

EditorLayout editor_layout(void)
{
    Rect room = rect_inset(display.rect, by_shape(20, 8, 8), by_shape(14, 8, 8));
    if (display.shape == SHAPE_WIDE)
        return lay_out_wide(rect_around(rect_centre(room), lesser(room.w, 1500), room.h));
    return display.shape == SHAPE_SHORT ? lay_out_short(room) : lay_out_tall(room);
}
