#include "screens/notice.h"

#include "ui/widgets.h"

static char message[ERROR_MAX];

void notice_show(const char *text)
{
    str_copy(message, sizeof message, text);
}

void notice_close(void)
{
    message[0] = '\0';
}

const char *notice_text(void)
{
    return message;
}

void notice_draw(void)
{
    const float padding = 12, icon = 26;
    if (message[0] == '\0')
        return;
    TextStyle style = {TEXT_BODY, COLOUR_TEXT};
    float width = lesser(display.rect.w - 2 * display.margin, 620);
    float text_height = text_wrapped_height(message, width - 4 * padding - icon - TOUCH_SIZE, style);
    Rect panel = {(display.rect.w - width) / 2, display.margin, width,
                  greater(text_height, TOUCH_SIZE) + 2 * padding};

    draw_layer();
    focus_add((Widget){WIDGET_NOTICE + 1, panel, message, .inert = true});
    panel_draw(panel);
    shape_round_outline(panel, PANEL_RADIUS, 2, COLOUR_STAR);
    Rect rest = rect_inset(panel, padding, padding);
    sprite_fit(SPRITE_ICON_WARNING, cut_left(&rest, icon, padding), COLOUR_STAR);
    Rect close = cut_right(&rest, TOUCH_SIZE, padding);
    BUTTON(WIDGET_NOTICE, cut_top(&close, TOUCH_SIZE, 0), tr("menu.close"), SPRITE_ICON_CLEAR, .icon_only = true);
    text_draw_wrapped(message, rect_around(rect_centre(rest), rest.w, text_height), style);
}
