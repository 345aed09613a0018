#include "engine/thumb_buttons.h"

#include "ui/widgets.h"

static const float PAD_HEIGHT_LEAST = 36, STACKED_FROM = 64;

static void draw_pad(Rect rect, const ThumbButton *pad)
{
    shape_round(rect, PANEL_RADIUS, colour_fade(COLOUR_INK, 0.55F));
    if (pad->held)
        shape_round(rect, PANEL_RADIUS, colour_fade(pad->colour, 0.35F));
    shape_round_outline(rect, PANEL_RADIUS, pad->held ? 2.5F : 1.5F,
                        colour_fade(pad->colour, pad->held ? 1 : 0.6F));
    Rect content = rect_around(rect_centre(rect), rect.w - 20, rect.h >= STACKED_FROM ? 50 : 26);
    Rect icon = rect.h >= STACKED_FROM ? cut_top(&content, 28, 4) : cut_left(&content, 26, 0);
    DRAW_SPRITE(pad->icon, rect_centre(icon), icon.h / sprite_size(pad->icon).y, .angle = pad->icon_angle);
    caption_draw(pad->text, content, COLOUR_TEXT, ALIGN_CENTRE);
}

static void draw_pads(Rect field, const ThumbButton *pads, int each_side)
{
    if (input_state.using != USING_TOUCH || display.shape == SHAPE_WIDE)
        return;
    Rect rest = rect_inset(display.rect, display.margin, 8);
    bool below = display.shape == SHAPE_TALL;
    Rect row = cut_bottom(
        &rest,
        below ? lesser(rect_bottom(rest) - rect_bottom(field), THUMB_PAD_HEIGHT_MOST) : 84 / (float)each_side, 0);
    /* A pair's meet where each half of the screen is divided, so they may reach over the field. */
    float gap = below || each_side > 1 ? 10 : field.w + 24;
    for (int i = 0; i < 2 * each_side && row.h >= PAD_HEIGHT_LEAST; i++)
        draw_pad(rect_column(rect_column(row, i / each_side, 2, gap), i % each_side, each_side, 4), &pads[i]);
}

void thumb_buttons_draw(Rect field, const ThumbButton pads[2])
{
    draw_pads(field, pads, 1);
}

void thumb_buttons_draw_for_pair(Rect field, const ThumbButton pads[4])
{
    draw_pads(field, pads, 2);
}
