#include "screens/common/dialog.h"

#include "ui/scroll.h"

static const float HEADING_HEIGHT = 46, ROW_GAP = 8, RING_ROOM = 8;

static Scroll scrolls[1 + DIALOGS_MAX];

static Scroll *scroll(void)
{
    return &scrolls[screen_depth()];
}

void dialog_open(ScreenId dialog, int focus)
{
    screen_sound("press");
    screen_open_dialog(dialog, focus);
    *scroll() = (Scroll){0};
}

void dialog_close(void)
{
    screen_sound("back");
    screen_close_dialog();
}

bool dialog_event(const UiEvent *event)
{
    if (event->command == COMMAND_BACK) {
        dialog_close();
        return true;
    }
    if (event->command != COMMAND_UP && event->command != COMMAND_DOWN)
        return scroll_event(scroll(), event);
    /* Past the last control there may still be text to read. */
    int before = focus_get();
    focus_event(event);
    if (focus_get() == before)
        scroll_step(scroll(), event->command);
    return true;
}

void dialog_update(float seconds)
{
    scroll_update(scroll(), seconds, 0);
}

static float measure(float width, void (*body)(Rect *rest))
{
    Rect rest = {0, 0, width, 0};
    draw_push();
    draw_clip((Rect){0});
    body(&rest);
    draw_pop();
    focus_clear_widgets();
    return greater(rest.y - ROW_GAP, 0);
}

static void draw(const char *title, float width, float least_height, void (*body)(Rect *rest))
{
    float padding = by_shape(22, 12, 14), gap = by_shape(14, 8, 10);
    width = lesser(width, display.rect.w - 2 * display.margin);
    float height = measure(width - 2 * padding, body);
    Rect panel = rect_around(rect_centre(display.rect), width,
                             lesser(greater(height, least_height) + HEADING_HEIGHT + gap + 2 * padding,
                                    display.rect.h - 2 * display.margin));
    /* A phone's own keyboard takes the lower half. */
    panel.y = screen_current()->typing && display.shape == SHAPE_TALL ? display.margin : panel.y;
    draw_push();
    float arrival = ease_out(display_tween(screen_dialog_seconds(), 0, 0.15F));
    draw_fade(mix(0.3F, 1, arrival));
    draw_move((Vec){0, 12 * (1 - arrival)});
    panel_draw(panel);
    Rect rest = rect_inset(panel, padding, padding), heading = cut_top(&rest, HEADING_HEIGHT, gap);
    scroll_fit(scroll(), rect_inset(rest, -padding + 1, -RING_ROOM), height + 2 * RING_ROOM);
    scroll_begin(scroll());
    body(&rest);
    scroll_end(scroll());
    Rect close = cut_right(&heading, HEADING_HEIGHT, ROW_GAP);
    screen_draw_sound_button(cut_right(&heading, HEADING_HEIGHT, ROW_GAP), 0, false);
    BUTTON(WIDGET_CLOSE, close, tr("menu.close"), SPRITE_ICON_CLEAR, .icon_only = true);
    DRAW_TEXT(title, heading, by_shape(28, 22, 22), COLOUR_TEXT, .bold = true);
    draw_pop();
}

void dialog_draw(const char *title, float width, void (*body)(Rect *rest))
{
    draw(title, width, 0, body);
}

void dialog_draw_filling(const char *title, float width, void (*body)(Rect *rest))
{
    draw(title, width, by_shape(620, 9999, 9999), body);
}

Rect dialog_list_row(Rect *rest, int id, const char *name, bool marked)
{
    return dialog_list_row_at(dialog_row(rest), id, name, marked);
}

Rect dialog_list_row_at(Rect row, int id, const char *name, bool marked)
{
    WidgetState state = focus_add((Widget){id, row, name});
    shape_round(row, 11, state.hovered || state.pressed ? COLOUR_EDGE : COLOUR_RAISED);
    if (marked || display.high_contrast)
        shape_round_outline(row, 11, 1.5F, marked ? COLOUR_GOOD : COLOUR_MUTED);
    if (state.focused)
        focus_ring_draw(row, 11);
    return rect_inset(row, 10, 0);
}

bool dialog_row_is_near(const Rect *rest)
{
    return rect_overlaps((Rect){rest->x, rest->y, rest->w, 1}, rect_inset(draw_visible(), 0, -200));
}

Rect dialog_row(Rect *rest)
{
    return cut_top(rest, by_shape(52, 46, 48), ROW_GAP);
}

void dialog_button(Rect *rest, int id, const char *text, Sprite icon, Colour accent)
{
    BUTTON(id, dialog_row(rest), text, icon, accent);
}

void dialog_caption(Rect *rest, const char *text)
{
    caption_draw(text, cut_top(rest, 26, 4), COLOUR_STAR, ALIGN_LEFT);
}

void dialog_text(Rect *rest, const char *text, Colour colour)
{
    cut_top(rest, text_draw_wrapped(text, *rest, (TextStyle){TEXT_BODY - 1, colour}), ROW_GAP);
}

void dialog_switch(Rect *rest, int id, const char *name, bool on)
{
    Rect row =
        dialog_list_row(rest, id, label("%s: %s", name, tr(on ? "settings.on" : "settings.off")).text, false);
    Rect track = rect_around(rect_centre(cut_right(&row, 52, 8)), 52, 28);
    Vec knob = rect_at(rect_inset(track, 14, 0), on ? 1 : 0, 0.5F);
    shape_round(track, 14, on ? COLOUR_GOOD : COLOUR_INK);
    shape_disc(knob, 11, on ? COLOUR_INK : COLOUR_MUTED);
    if (on)
        sprite_fit(SPRITE_ICON_CHECK, rect_around(knob, 13, 13), COLOUR_GOOD);
    DRAW_TEXT(name, row, TEXT_BODY, COLOUR_TEXT);
}

void dialog_stepper(Rect *rest, int id, const char *name, const char *value)
{
    Rect row = dialog_row(rest);
    stepper_draw(id, cut_right(&row, 2 * row.h + 92, 6), name, value);
    cut_left(&row, 10, 0);
    DRAW_TEXT(name, row, TEXT_BODY, COLOUR_TEXT);
}

void dialog_field(Rect *rest, int id, const char *name, const char *text)
{
    Rect row = dialog_list_row(rest, id, label("%s: %s", name, text).text, false);
    sprite_fit(SPRITE_ICON_PENCIL, cut_right(&row, 20, 6), COLOUR_SOFT);
    cut_left(&row, DRAW_TEXT(name, row, TEXT_BODY, COLOUR_SOFT), 12);
    DRAW_TEXT(text, row, TEXT_BODY, COLOUR_TEXT, .bold = true, .may_cut = true);
}
