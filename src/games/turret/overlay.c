/* What Turret adds to the HUD: the enemies to come, the button that calls them, and the choice of upgrades. */
#include "games/turret/controls.h"
#include "games/turret/view.h"
#include "games/turret/waves.h"
#include "ui/widgets.h"

enum { KINDS_SHOWN = 3 };

/* A finger that is still tapping to fire must not take an upgrade by accident. */
static const float OFFER_APPEARS_SECONDS = 0.45F;

typedef struct {
    Rect panel;
    int32_t counts[TURRET_KIND_COUNT];
} Incoming;

static void paint_incoming(const void *look)
{
    const Incoming *incoming = look;
    const int32_t *counts = incoming->counts;
    bool wide = display.shape == SHAPE_WIDE;
    Rect panel = incoming->panel;
    panel_draw(panel);
    Rect rest = rect_inset(panel, wide ? 18 : 10, wide ? 14 : 8);
    caption_draw(tr("turret.hud.incoming"), cut_top(&rest, 18, wide ? 10 : 3), COLOUR_MUTED, ALIGN_LEFT);
    for (int kind = TURRET_KIND_COUNT - 1, shown = 0; kind >= 0 && shown < KINDS_SHOWN; kind--) {
        if (counts[kind] == 0)
            continue;
        Rect cell = rect_column(rest, shown++, KINDS_SHOWN, wide ? 8 : 4);
        DRAW_TEXT(label("×%d", counts[kind]).text, cut_bottom(&cell, 18, 3), TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE,
                  .bold = true);
        shape_round(cell, 10, RGB(0x424888));
        sprite_fit(turret_looks[kind].sprite, rect_inset(cell, 3, 3), WHITE);
    }
}

static void draw_incoming(const Turret *game, Rect room)
{
    Incoming incoming = {0};
    float height = by_shape(132, 96, 96);
    if (room.h < height || turret_incoming(game, incoming.counts) == 0)
        return;
    incoming.panel = rect_around(rect_centre(cut_top(&room, height, 0)), lesser(room.w, 216), height);
    DRAW_STILL(paint_incoming, incoming);
}

static void draw_call_button(const Turret *game, Rect foot)
{
    int32_t bonus = turret_call_bonus(game);
    if (bonus == 0)
        return;
    bool narrow = foot.w < 200;
    BUTTON(WIDGET_FOR_BUTTON(TURRET_CALL), foot, tr_count(narrow ? "turret.call_short" : "turret.call", bonus).text,
           narrow ? SPRITE_NONE : SPRITE_ICON_NEXT, .pointer_only = true);
}

/* The panel that offers upgrades, but for its timer. */
typedef struct {
    Rect panel;
    Rect cards[TURRET_OFFERS];
    TurretUpgrade upgrades[TURRET_OFFERS];
    int lit;                      /* the card that is pointed at, or -1 */
    char keys[TURRET_OFFERS][32]; /* that pick them; empty for a finger */
} Offers;

static const char *upgrade_name(TurretUpgrade upgrade)
{
    return tr_named("turret.upgrade.%s", turret_upgrade_names[upgrade]);
}

static void paint_offer(const Offers *offers, int index)
{
    static const Sprite pictures[TURRET_UPGRADE_COUNT] = {SPRITE_TURRET_UPGRADE_TURN, SPRITE_TURRET_UPGRADE_FIRE,
                                                          SPRITE_TURRET_UPGRADE_PIERCE, SPRITE_TURRET_UPGRADE_TWIN,
                                                          SPRITE_TURRET_UPGRADE_REPAIR};
    Rect rect = offers->cards[index];
    TurretUpgrade upgrade = offers->upgrades[index];
    shape_round(rect, 12, index == offers->lit ? COLOUR_CHOSEN : COLOUR_RAISED);
    Rect rest = rect_inset(rect, 6, 10), corner = {rect.x + 6, rect.y + 6, 40, 26};
    if (offers->keys[index][0] != '\0')
        keycap_draw(&corner, offers->keys[index]);
    sprite_fit(pictures[upgrade], cut_top(&rest, by_shape(84, 60, 68), 8), WHITE);
    DRAW_TEXT(upgrade_name(upgrade), cut_top(&rest, 22, 2), by_shape(TEXT_BUTTON, TEXT_BODY, TEXT_BODY),
              COLOUR_TEXT, ALIGN_CENTRE, .bold = true);
    text_draw_wrapped(tr_named("turret.upgrade.%s.note", turret_upgrade_names[upgrade]), rest,
                      (TextStyle){by_shape(TEXT_SMALL, TEXT_CAPTION, TEXT_CAPTION), RGB(0xC3C6E8), ALIGN_CENTRE});
}

static void paint_offers(const void *look)
{
    const Offers *offers = look;
    Rect rest = rect_inset(offers->panel, 10, 14);
    panel_draw(offers->panel);
    DRAW_TEXT(tr("turret.offer"), cut_top(&rest, 30, 0), TEXT_HEADING, TURRET_ACCENT, ALIGN_CENTRE, .bold = true);
    for (int i = 0; i < TURRET_OFFERS; i++)
        paint_offer(offers, i);
}

static void draw_offers(const Turret *game, Rect field)
{
    float wait = from_fixed(game->level.offer_wait), left = (float)game->offer_ticks / TICKS_PER_SECOND;
    float shown = ramp(wait - left, OFFER_APPEARS_SECONDS / 2, OFFER_APPEARS_SECONDS);
    Offers offers = {
        .panel = rect_around(rect_centre(field), lesser(display.rect.w - 16, by_shape(540, 420, 420)),
                             by_shape(276, 246, 254)),
        .lit = -1,
    };
    Rect rest = rect_inset(offers.panel, by_shape(18, 10, 10), 14), timer = cut_bottom(&rest, 6, 12);
    cut_top(&rest, 30, 10); /* the heading */
    for (int i = 0; i < TURRET_OFFERS; i++) {
        offers.cards[i] = rect_column(rest, i, TURRET_OFFERS, by_shape(12, 8, 8));
        offers.upgrades[i] = game->offers[i];
        if (input_state.using != USING_TOUCH)
            str_copy(offers.keys[i], sizeof offers.keys[i], turret_key_name((uint16_t)(TURRET_PICK_1 << i)));
        if (shown < 1)
            continue;
        WidgetState state = focus_add((Widget){WIDGET_FOR_BUTTON(TURRET_PICK_1 << i), offers.cards[i],
                                               upgrade_name(game->offers[i]), .pointer_only = true});
        if (state.hovered || state.pressed)
            offers.lit = i;
    }
    draw_layer();
    draw_push();
    draw_fade(shown);
    DRAW_STILL(paint_offers, offers);
    meter_draw(timer, left / wait, TURRET_ACCENT);
    draw_pop();
}

void turret_draw_overlay(const Scene *scene, const Overlay *overlay)
{
    const Turret *game = scene->state;
    if (game->health == 0)
        return;
    draw_incoming(game, overlay->card);
    draw_call_button(game, overlay->foot);
    if (game->offer_ticks > 0)
        draw_offers(game, overlay->field);
}
