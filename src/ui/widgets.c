#include "ui/widgets.h"

#include "gfx/still.h"

static const float BUTTON_DEPTH = 4, ICON_SIZE = 22, ICON_GAP = 9, BUTTON_PADDING = 18;

/* Panels are large, so the shadow and the edge are drawn only where they show. */
void panel_draw(Rect rect)
{
    const float edge = 1.5F, drop = 4;
    Rect rest = rect, foot = cut_bottom(&rest, lesser(2 * PANEL_RADIUS, rect.h), 0);
    Rect inner = rect_inset(rect, edge / 2, edge / 2);
    shape_round(rect_move(foot, 0, drop), PANEL_RADIUS, colour_fade(COLOUR_INK, 0.35F));
    shape_round_gradient(inner, PANEL_RADIUS - edge / 2, display.high_contrast ? COLOUR_INK : COLOUR_PANEL_TOP,
                         display.high_contrast ? COLOUR_INK : COLOUR_PANEL);
    shape_round_outline(inner, PANEL_RADIUS - edge / 2, edge, display.high_contrast ? COLOUR_MUTED : COLOUR_EDGE);
}

void tinted_panel_draw(Rect rect, Colour tint, bool hovered)
{
    Colour base = display.high_contrast ? COLOUR_INK : COLOUR_PANEL;
    shape_round_gradient(rect, PANEL_RADIUS, colour_mix(base, tint, hovered ? 0.2F : 0.14F),
                         colour_mix(base, tint, 0.04F));
    shape_round_outline(rect, PANEL_RADIUS, 1.5F, colour_mix(base, tint, hovered ? 0.9F : 0.45F));
}

typedef struct {
    Rect panel;
    Sprite icon;
    char caption[64], figure[20];
} FigurePanel;

static void paint_figure_panel(const void *look)
{
    const FigurePanel *shown = look;
    Rect row = rect_inset(shown->panel, 18, 14);
    panel_draw(shown->panel);
    if (shown->icon != SPRITE_NONE)
        sprite_fit(shown->icon, cut_left(&row, 32, 8), WHITE);
    DRAW_TEXT(shown->figure, cut_right(&row, 64, 0), 24, COLOUR_TEXT, ALIGN_RIGHT, .bold = true);
    caption_draw(shown->caption, row, COLOUR_MUTED, ALIGN_LEFT);
}

void figure_panel_draw(Rect room, Sprite icon, const char *caption, const char *figure)
{
    FigurePanel shown = {.panel = cut_top(&room, 60, 0), .icon = icon};
    str_copy(shown.caption, sizeof shown.caption, caption);
    str_copy(shown.figure, sizeof shown.figure, figure);
    DRAW_STILL(paint_figure_panel, shown);
}

void tile_draw(Rect rect)
{
    shape_round(rect, 11, COLOUR_RAISED);
}

void pill_draw(Rect rect)
{
    shape_round(rect, rect.h / 2, colour_fade(COLOUR_INK, 0.85F));
}

void caption_draw(const char *text, Rect box, Colour colour, Align align)
{
    DRAW_TEXT(text, box, TEXT_CAPTION, colour, align, .bold = colour != COLOUR_MUTED, .caps = true);
}

void focus_ring_draw(Rect rect, float radius)
{
    shape_round_outline(rect_inset(rect, -4, -4), radius + 4, 5, colour_fade(COLOUR_INK, 0.6F));
    shape_round_outline(rect_inset(rect, -4, -4), radius + 4, 3, COLOUR_TEXT);
}

float button_width(const char *text, Sprite icon)
{
    return text_width(text, (TextStyle){TEXT_BUTTON, .bold = true}) + 2 * BUTTON_PADDING +
           (icon != SPRITE_NONE ? ICON_SIZE + ICON_GAP : 0);
}

static void draw_button_face(const Button *button, Rect face, Colour ink)
{
    if (button->icon_only) {
        sprite_fit(button->icon, rect_around(rect_centre(face), ICON_SIZE + 2, ICON_SIZE + 2), ink);
        return;
    }
    bool large = button->accent != 0 && button->rect.h >= 54;
    TextStyle style = {large ? TEXT_HEADING : face.w < 150 ? TEXT_BODY : TEXT_BUTTON, ink, .bold = true};
    float icon_room = button->icon != SPRITE_NONE ? ICON_SIZE + ICON_GAP : 0;
    Rect content =
        rect_around(rect_centre(face), lesser(text_width(button->text, style) + icon_room, face.w - 16), face.h);
    if (button->icon != SPRITE_NONE)
        sprite_fit(button->icon, cut_left(&content, ICON_SIZE, ICON_GAP), ink);
    text_draw(button->text, content, style);
}

void button_draw_look(Button button, WidgetState state)
{
    bool main = button.accent != 0 && !button.disabled;
    Colour base = main                 ? button.accent
                  : button.disabled    ? COLOUR_RAISED
                  : button.colour != 0 ? button.colour
                                       : RGB(0x30376E);
    if (state.hovered && !button.disabled)
        base = colour_mix(base, WHITE, 0.12F);

    Rect face = {button.rect.x, button.rect.y, button.rect.w, button.rect.h - BUTTON_DEPTH};
    shape_round(rect_move(face, 0, BUTTON_DEPTH), BUTTON_RADIUS,
                colour_mix(base, main ? RGB(0x4A1420) : COLOUR_INK, 0.5F));
    face = rect_move(face, 0, state.pressed ? BUTTON_DEPTH - 1 : 0);
    shape_round_gradient(face, BUTTON_RADIUS, colour_mix(base, WHITE, main ? 0.55F : 0.2F), base);
    shape_round_gradient((Rect){face.x, face.y + 1.5F, face.w, face.h - 1.5F}, BUTTON_RADIUS,
                         colour_mix(base, WHITE, main ? 0.25F : 0.06F), base);
    if (display.high_contrast)
        shape_round_outline(rect_inset(face, 1, 1), BUTTON_RADIUS - 1, 2, WHITE);
    draw_button_face(&button, face, main ? COLOUR_INK : button.disabled ? COLOUR_MUTED : COLOUR_TEXT);
    if (state.focused)
        focus_ring_draw(button.rect, BUTTON_RADIUS);
}

void button_draw(Button button)
{
    WidgetState state = focus_add((Widget){button.id, button.rect, button.name != NULL ? button.name : button.text,
                                           .pointer_only = button.pointer_only, .instant = button.instant});
    button_draw_look(button, state);
}

void choice_draw(int first_id, Rect rect, const char *const *names, int count, int chosen)
{
    shape_round(rect, 12, COLOUR_INK);
    for (int i = 0; i < count; i++) {
        Rect cell = rect_column(rect, i, count, 0), face = rect_inset(cell, 3, 3);
        Label name = choice_name(names[i], i == chosen);
        WidgetState state = focus_add((Widget){first_id + i, cell, name.text});
        if (i == chosen || state.hovered)
            shape_round(face, 9, i == chosen ? COLOUR_CHOSEN : COLOUR_PANEL);
        DRAW_TEXT(names[i], rect_inset(face, 4, 0), TEXT_BODY - 1, i == chosen ? COLOUR_TEXT : COLOUR_MUTED,
                  ALIGN_CENTRE, .bold = i == chosen);
        if (state.focused)
            focus_ring_draw(rect_inset(face, 2, 2), 7);
    }
}

void stepper_draw(int id, Rect rect, const char *name, const char *value)
{
    shape_round(rect, BUTTON_RADIUS, COLOUR_INK);
    Rect before = cut_left(&rect, rect.h, 4), next = cut_right(&rect, rect.h, 4);
    BUTTON(id, before, tr_fill("menu.previous", name, value).text, SPRITE_ICON_BACK, .icon_only = true);
    BUTTON(id + 1, next, tr_fill("menu.next", name, value).text, SPRITE_ICON_CHEVRON_RIGHT, .icon_only = true);
    DRAW_TEXT(value, rect, TEXT_BODY + 1, COLOUR_TEXT, ALIGN_CENTRE, .bold = true, .may_cut = true);
}

static void draw_fill(Rect rect, float radius, Colour colour)
{
    shape_round_gradient(rect, radius, colour_mix(colour, WHITE, 0.35F), colour);
}

void meter_draw(Rect rect, float share, Colour colour)
{
    shape_round(rect, rect.h / 2, COLOUR_INK);
    if (share > 0)
        draw_fill((Rect){rect.x, rect.y, mix(rect.h, rect.w, lesser(share, 1)), rect.h}, rect.h / 2, colour);
}

void cells_draw(Rect rect, int filled, int count, Colour colour)
{
    for (int i = 0; i < count; i++) {
        Rect cell = rect_column(rect, i, count, 3);
        if (i < filled)
            draw_fill(cell, 3, colour);
        else
            shape_round(cell, 3, COLOUR_INK);
    }
}

void stars_draw(Rect rect, int stars)
{
    for (int i = 0; i < 3; i++) {
        bool lit = (stars >> i & 1) != 0;
        sprite_fit(lit ? SPRITE_STAR : SPRITE_STAR_OUTLINE, rect_column(rect, i, 3, 1), lit ? WHITE : COLOUR_MUTED);
    }
}

static const TextStyle KEYCAP_STYLE = {TEXT_CAPTION, COLOUR_TEXT, ALIGN_CENTRE, .bold = true};
static const float KEYCAP_GAP = 5;

float keycap_width(const char *name)
{
    return greater(text_width(name, KEYCAP_STYLE) + 16, 28) + KEYCAP_GAP;
}

void keycap_draw(Rect *rest, const char *name)
{
    Rect place = cut_left(rest, keycap_width(name) - KEYCAP_GAP, KEYCAP_GAP);
    Rect cap = rect_around(rect_centre(place), place.w, lesser(place.h, 28));
    shape_round(cap, 7, COLOUR_CHOSEN);
    shape_round(rect_move(rect_inset(cap, 1, 1.5F), 0, -0.5F), 6, COLOUR_RAISED);
    text_draw(name, cap, KEYCAP_STYLE);
}

Label choice_name(const char *name, bool is_chosen)
{
    return is_chosen ? tr_fill("menu.chosen", name, "") : label_of(name);
}
