#include "screens/common/menu_frame.h"

#include "engine/scenery.h"
#include "gfx/still.h"
#include "screens/common/screen_sounds.h"

static const char header_region;

static void paint_sky(const void *look)
{
    const Rect *sky = look;
    shape_gradient_stops(draw_visible(), (const Colour[]){RGB(0x191540), RGB(0x251A58), COLOUR_INK}, 3);
    stars_scatter(*sky);
}

Rect menu_frame_draw(int back, Rect *header)
{
    DRAW_STILL(paint_sky, display.rect);
    return menu_frame_draw_header(back, header);
}

Rect menu_frame_draw_header(int back, Rect *header)
{
    Rect rest = rect_inset(display.rect, by_shape(36, 12, 12), by_shape(22, 8, 12));
    rest = rect_around(rect_centre(rest), lesser(rest.w, 1240), lesser(rest.h, by_shape(760, 480, 900)));
    *header = cut_top(&rest, by_shape(54, TOUCH_SIZE, 46), by_shape(20, 8, 10));
    focus_set_region(&header_region); /* so that the arrows lead from one end to the other */
    BUTTON(back, cut_left(header, header->h, by_shape(16, 8, 6)), tr("menu.back"), SPRITE_ICON_BACK,
           .icon_only = true);
    screen_draw_sound_button(cut_right(header, header->h, by_shape(16, 8, 6)), 0, false);
    focus_set_region(NULL);
    return rest;
}
