#include "screens/common/notice.h"

#include "ui/widgets.h"

static const float TOAST_SECONDS = 4;

static char message[ERROR_MAX], toast[ERROR_MAX];
static float toast_seconds_left;

void notice_show(const char *text)
{
    str_copy(message, sizeof message, text);
}

void notice_explain(const char *text, const char *detail)
{
    str_format(message, sizeof message, "%s%s%s", text, detail[0] != '\0' ? "\n" : "", detail);
}

void notice_toast(const char *text)
{
    str_copy(toast, sizeof toast, text);
    toast_seconds_left = TOAST_SECONDS;
}

void notice_update(float seconds)
{
    toast_seconds_left = greater(toast_seconds_left - seconds, 0);
}

void notice_drop_toast(void)
{
    toast_seconds_left = 0;
}

void notice_close(void)
{
    notice_drop_toast();
    message[0] = '\0';
}

const char *notice_text(void)
{
    return message[0] == '\0' && toast_seconds_left > 0 ? toast : message;
}

static void draw_toast(void)
{
    TextStyle style = {TEXT_BODY, COLOUR_INK, ALIGN_CENTRE, .bold = true};
    float width = lesser(text_width(toast, style) * 1.05F, lesser(display.rect.w - 64, 620));
    float height = text_wrapped_height(toast, width, style);
    Rect box = {(display.rect.w - width) / 2, display.margin + 8, width, height};
    display_animate();
    draw_layer();
    shape_round(rect_inset(box, -18, -10), 18, COLOUR_GOOD);
    text_draw_wrapped(toast, box, style);
}

void notice_draw(void)
{
    const float padding = 12, icon = 26;
    if (message[0] == '\0') {
        if (toast_seconds_left > 0)
            draw_toast();
        return;
    }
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
