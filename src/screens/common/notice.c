#include "screens/common/notice.h"

#include "ui/widgets.h"

static const float TOAST_SECONDS = 4, AWARD_SECONDS = 6;

static char message[ERROR_MAX], toast[ERROR_MAX];
static float toast_seconds_left;

static struct {
    Sprite picture; /* SPRITE_NONE for a plain toast */
    Label heading, detail;
} award;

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
    award.picture = SPRITE_NONE;
}

void notice_award(Sprite picture, const char *heading, const char *detail)
{
    str_format(toast, sizeof toast, "%s. %s", heading, detail);
    toast_seconds_left = AWARD_SECONDS;
    award.picture = picture;
    award.heading = label_of(heading);
    award.detail = label_of(detail);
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

static void draw_award(void)
{
    const float padding = 10, picture = 44;
    TextStyle heading = {TEXT_BUTTON, COLOUR_STAR, .bold = true}, detail = {TEXT_SMALL, COLOUR_TEXT};
    float text = greater(text_width(award.heading.text, heading), text_width(award.detail.text, detail));
    float width = lesser(text + picture + 4 * padding, display.rect.w - 2 * display.margin);
    Rect rest = {(display.rect.w - width) / 2, display.margin, width, picture + 2 * padding};
    display_animate();
    draw_layer();
    draw_push();
    draw_move(
        (Vec){0, mix(-rect_bottom(rest), 0, ease_out(display_tween(AWARD_SECONDS - toast_seconds_left, 0, 0.3F)))});
    panel_draw(rest);
    shape_round_outline(rest, PANEL_RADIUS, 2, COLOUR_STAR);
    rest = rect_inset(rest, padding, padding);
    sprite_fit(award.picture, cut_left(&rest, picture, padding), WHITE);
    text_draw(award.heading.text, cut_top(&rest, picture * 0.55F, 0), heading);
    text_draw(award.detail.text, rest, detail);
    draw_pop();
}

void notice_draw(void)
{
    const float padding = 12, icon = 26;
    if (message[0] == '\0') {
        if (toast_seconds_left > 0 && award.picture != SPRITE_NONE)
            draw_award();
        else if (toast_seconds_left > 0)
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
