/* What Turret adds to the HUD: the enemies to come, the button that calls them, and the choice of upgrades. */
#include "games/turret/offer_panel.h"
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

static void draw_offers(const Turret *game, Rect field)
{
    static const Sprite pictures[TURRET_UPGRADE_COUNT] = {SPRITE_TURRET_UPGRADE_TURN, SPRITE_TURRET_UPGRADE_FIRE,
                                                          SPRITE_TURRET_UPGRADE_PIERCE, SPRITE_TURRET_UPGRADE_TWIN,
                                                          SPRITE_TURRET_UPGRADE_REPAIR};
    float wait = from_fixed(game->level.offer_wait), left = (float)game->offer_ticks / TICKS_PER_SECOND;
    float shown = ramp(wait - left, OFFER_APPEARS_SECONDS / 2, OFFER_APPEARS_SECONDS);
    TurretOffer offer = {
        .heading = tr("turret.offer"), .opacity = shown, .time_left = left / wait, .takes_touches = shown >= 1};
    for (int i = 0; i < TURRET_OFFERS; i++) {
        const char *name = turret_upgrade_names[game->offers[i]];
        offer.cards[i] = (TurretCard){.picture = pictures[game->offers[i]],
                                      .name = label_of(tr_named("turret.upgrade.%s", name)),
                                      .note = label_of(tr_named("turret.upgrade.%s.note", name))};
    }
    turret_draw_offer(&offer, field);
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
