#include "games/turret/offer_panel.h"

#include "games/turret/controls.h"
#include "games/turret/view.h"
#include "ui/widgets.h"

enum { RANKS = 3 };

/* The panel, but for its timer. */
typedef struct {
    Rect panel;
    Rect rects[TURRET_OFFERS];
    TurretCard cards[TURRET_OFFERS];
    Label heading;
    int lit;                      /* the card that is pointed at, or -1 */
    char keys[TURRET_OFFERS][32]; /* that pick them; empty for a finger */
} Panel;

static void paint_card(const Panel *panel, int index)
{
    const TurretCard *card = &panel->cards[index];
    Rect rect = panel->rects[index];
    shape_round(rect, 12, index == panel->lit ? COLOUR_CHOSEN : COLOUR_RAISED);
    Rect rest = rect_inset(rect, 6, 10), corner = {rect.x + 6, rect.y + 6, 40, 26};
    if (panel->keys[index][0] != '\0')
        keycap_draw(&corner, panel->keys[index]);
    Rect picture = cut_top(&rest, by_shape(84, 60, 68), 8);
    if (card->rank > 0)
        cells_draw(rect_around(rect_centre(cut_bottom(&picture, 6, 5)), 48, 6), card->rank, RANKS, COLOUR_STAR);
    sprite_fit(card->picture, picture, WHITE);
    DRAW_TEXT(card->name.text, cut_top(&rest, 22, 2), by_shape(TEXT_BUTTON, TEXT_BODY, TEXT_BODY), COLOUR_TEXT,
              ALIGN_CENTRE, .bold = true);
    text_draw_wrapped(card->note.text, rest,
                      (TextStyle){by_shape(TEXT_SMALL, TEXT_CAPTION, TEXT_CAPTION), COLOUR_SOFT, ALIGN_CENTRE});
}

static void paint_panel(const void *look)
{
    const Panel *panel = look;
    Rect rest = rect_inset(panel->panel, 10, 14);
    panel_draw(panel->panel);
    DRAW_TEXT(panel->heading.text, cut_top(&rest, 30, 0), TEXT_HEADING, TURRET_ACCENT, ALIGN_CENTRE, .bold = true);
    for (int i = 0; i < TURRET_OFFERS; i++)
        paint_card(panel, i);
}

void turret_draw_offer(const TurretOffer *offer, Rect field)
{
    Panel panel = {
        .panel = rect_around(rect_centre(field), lesser(display.rect.w - 16, by_shape(540, 420, 420)),
                             by_shape(276, 246, 254)),
        .lit = -1,
    };
    Rect rest = rect_inset(panel.panel, by_shape(18, 10, 10), 14), timer = cut_bottom(&rest, 6, 12);
    cut_top(&rest, 30, 10); /* the heading */
    /* Texts are copied into zeroed bytes, as a still is known by its look's bytes. */
    str_copy(panel.heading.text, sizeof panel.heading.text, offer->heading);
    for (int i = 0; i < TURRET_OFFERS; i++) {
        TurretCard *card = &panel.cards[i];
        panel.rects[i] = rect_column(rest, i, TURRET_OFFERS, by_shape(12, 8, 8));
        card->picture = offer->cards[i].picture;
        card->rank = offer->cards[i].rank;
        str_copy(card->name.text, sizeof card->name.text, offer->cards[i].name.text);
        str_copy(card->note.text, sizeof card->note.text, offer->cards[i].note.text);
        if (input_state.using != USING_TOUCH)
            str_copy(panel.keys[i], sizeof panel.keys[i], turret_key_name((uint16_t)(TURRET_PICK_1 << i)));
        if (!offer->takes_touches)
            continue;
        WidgetState state = focus_add(
            (Widget){WIDGET_FOR_BUTTON(TURRET_PICK_1 << i), panel.rects[i], card->name.text, .pointer_only = true});
        if (state.hovered || state.pressed)
            panel.lit = i;
    }
    draw_layer();
    draw_push();
    draw_fade(offer->opacity);
    DRAW_STILL(paint_panel, panel);
    meter_draw(timer, offer->time_left, TURRET_ACCENT);
    draw_pop();
}
