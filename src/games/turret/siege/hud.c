#include "games/turret/siege/hud.h"

#include "engine/stage_art.h"
#include "games/turret/controls.h"
#include "games/turret/offer_panel.h"
#include "games/turret/siege/build.h"
#include "games/turret/siege/scoring.h"
#include "ui/widgets.h"

enum { ICONS_MAX = 6 };

static const Colour WAVE_BLUE = RGB(0x6FE0FF);

static const Sprite upgrade_icons[SIEGE_UPGRADE_COUNT] = {SPRITE_TURRET_UPGRADE_TURN,
                                                          SPRITE_TURRET_UPGRADE_FIRE,
                                                          SPRITE_TURRET_UPGRADE_PIERCE,
                                                          SPRITE_TURRET_UPGRADE_TWIN,
                                                          SPRITE_TURRET_UPGRADE_REPAIR,
                                                          SPRITE_TURRET_STAGE_UPGRADE_COOLING,
                                                          SPRITE_TURRET_STAGE_UPGRADE_SHOCKWAVE,
                                                          SPRITE_TURRET_STAGE_UPGRADE_LIGHTNING,
                                                          SPRITE_TURRET_STAGE_UPGRADE_MORTAR,
                                                          SPRITE_TURRET_STAGE_UPGRADE_FROST,
                                                          SPRITE_TURRET_STAGE_UPGRADE_RAILGUN,
                                                          SPRITE_TURRET_STAGE_UPGRADE_RICOCHET};
static const Sprite fusion_icons[SIEGE_FUSION_COUNT] = {SPRITE_TURRET_STAGE_UPGRADE_THUNDERLANCE,
                                                        SPRITE_TURRET_STAGE_UPGRADE_HAILSTORM,
                                                        SPRITE_TURRET_STAGE_UPGRADE_CLUSTER};

static Gauge progress_gauge(const Siege *siege)
{
    const SiegeFight *fight = &siege->fight;
    if (fight->boss.beat == BOSS_ABSENT)
        return (Gauge){tr("turret.hud.stage"), siege->cursor.played, siege->cursor.length};
    /* The Hive's plates grow back, so they don't count. */
    int32_t dealt = 0, whole = 0, counted = fight->kind == SIEGE_HIVE ? 1 : fight->boss.part_count;
    for (const BossPart *part = fight->boss.parts; part < fight->boss.parts + counted; part++) {
        dealt += part->full_health - part->health;
        whole += part->full_health;
    }
    return (Gauge){tr("turret.hud.hits"), dealt, whole};
}

void siege_fill_hud(const Siege *siege, Hud *hud)
{
    hud->life = (Gauge){tr("turret.hud.health"), siege->health, siege->full_health, SPRITE_HEART};
    hud->progress = progress_gauge(siege);
    hud->multiplier = siege->chain.multiplier;
    hud->prompt_low = true;
    if (siege->offer.is_open)
        return;
    if (siege->gunners[0].lock_ticks > 0)
        hud->prompt = label("%s", tr("turret.prompt.cool"));
    else if (siege->kills < 3)
        hud->prompt = turret_aiming_prompt();
}

/* The panel of heat, scrap and the build, but for its meters. */
typedef struct {
    Rect panel, heat, scrap, icons; /* each meter's row begins with its icon */
    Sprite sprites[ICONS_MAX];
    int32_t ranks[ICONS_MAX]; /* 0 for a fusion */
} BuildCard;

/* Fusions come first, then weapons. */
static void list_build(const Siege *siege, BuildCard *card)
{
    bool is_fused[SIEGE_UPGRADE_COUNT] = {0};
    int count = 0;
    for (SiegeFusion fusion = 0; fusion < SIEGE_FUSION_COUNT; fusion++) {
        if (!siege_has_fusion(siege, fusion))
            continue;
        card->sprites[count++] = fusion_icons[fusion];
        is_fused[siege_fusion_pairs[fusion][0]] = is_fused[siege_fusion_pairs[fusion][1]] = true;
    }
    for (int upgrade = SIEGE_UPGRADE_COUNT - 1; upgrade >= 0 && count < ICONS_MAX; upgrade--) {
        if (siege->ranks[upgrade] > (is_fused[upgrade] ? SIEGE_FUSION_RANK : 0)) {
            card->sprites[count] = upgrade_icons[upgrade];
            card->ranks[count++] = siege->ranks[upgrade];
        }
    }
}

static void paint_meter_name(Rect row, Sprite icon, const char *name)
{
    sprite_fit(icon, cut_left(&row, 20, 4), WHITE);
    if (row.w > 130)
        caption_draw(name, cut_left(&row, 70, 0), COLOUR_MUTED, ALIGN_LEFT);
}

static Rect meter_of(Rect row)
{
    cut_left(&row, 20, 4);
    if (row.w > 130)
        cut_left(&row, 70, 2);
    return rect_inset(row, 0, 4);
}

static void paint_build_card(const void *look)
{
    const BuildCard *card = look;
    panel_draw(card->panel);
    paint_meter_name(card->heat, SPRITE_FLAME, tr("turret.hud.heat"));
    paint_meter_name(card->scrap, SPRITE_TURRET_STAGE_SCRAP, tr("turret.hud.scrap"));
    int rows = card->icons.h > 80 ? 2 : 1, columns = ICONS_MAX / rows;
    for (int i = 0; i < ICONS_MAX && card->icons.h > 0; i++) {
        Rect cell = rect_column(rect_row(card->icons, i / columns, rows, 6), i % columns, columns, 3),
             pips = cut_bottom(&cell, 5, 3);
        float side = lesser(cell.w, cell.h);
        cell = rect_around(rect_centre(cell), side, side);
        if (card->sprites[i] == SPRITE_NONE)
            shape_round(rect_inset(cell, 2, 2), side / 4, colour_fade(COLOUR_INK, 0.45F));
        else
            sprite_fit(card->sprites[i], cell, WHITE);
        if (card->ranks[i] > 0)
            cells_draw(rect_around(rect_centre(pips), side, pips.h), card->ranks[i], SIEGE_RANK_MAX, COLOUR_STAR);
    }
}

static void draw_build_card(const Siege *siege, Rect *room)
{
    const float meters_height = 66;
    bool is_tall = display.shape == SHAPE_TALL;
    if (room->h < meters_height)
        return;
    float icons_height = room->h >= meters_height + 216 && display.shape == SHAPE_WIDE ? 112 : by_shape(36, 32, 46);
    if (room->h < meters_height + icons_height + 4)
        icons_height = 0;
    BuildCard card = {.panel = cut_top(room, is_tall ? meters_height : meters_height + icons_height + 4, 8)};
    Rect rest = rect_inset(card.panel, 12, 10);
    if (is_tall)
        card.icons = cut_right(&rest, rest.w * 0.62F, 10);
    card.heat = cut_top(&rest, 20, 5);
    card.scrap = cut_top(&rest, 20, 5);
    if (!is_tall && icons_height > 0)
        card.icons = rest;
    list_build(siege, &card);
    DRAW_STILL(paint_build_card, card);
    for (int player = 0; player < siege->player_count; player++) {
        const SiegeGunner *gunner = &siege->gunners[player];
        meter_draw(rect_row(meter_of(card.heat), player, siege->player_count, 2), from_fixed(gunner->heat) / 100,
                   gunner->lock_ticks > 0 ? COLOUR_DANGER : RGB(0xFFA63C));
    }
    int32_t from = siege_scrap_for_pick(siege, siege->picks - 1), to = siege_scrap_for_pick(siege, siege->picks);
    meter_draw(meter_of(card.scrap),
               siege_has_picks_left(siege) ? ramp((float)siege->scrap, (float)from, (float)int_max(to, from + 1))
                                           : 0,
               RGB(0xC8D0F8));
}

static void draw_wave_button(const Siege *siege, Rect foot)
{
    const char *name = tr("turret.hud.shockwave");
    if (siege_wave_is_ready(siege)) {
        bool names_key = input_state.using != USING_TOUCH && foot.w >= 200;
        Label text = names_key ? label("%s · %s", name, turret_key_name(SIEGE_SHOCKWAVE)) : label("%s", name);
        BUTTON(WIDGET_FOR_BUTTON(SIEGE_SHOCKWAVE), foot, text.text, .accent = WAVE_BLUE, .pointer_only = true,
               .instant = true);
        return;
    }
    shape_round(foot, PANEL_RADIUS, COLOUR_PANEL);
    Rect rest = rect_inset(foot, 12, 7);
    if (foot.w >= 170)
        sprite_fit(SPRITE_TURRET_STAGE_UPGRADE_SHOCKWAVE, cut_left(&rest, 34, 8), WHITE);
    meter_draw(cut_bottom(&rest, 8, 3), (float)siege->charge / (float)siege_full_charge(siege), WAVE_BLUE);
    caption_draw(name, rest, COLOUR_MUTED, ALIGN_LEFT);
}

static void draw_offer(const Siege *siege, Rect field)
{
    const SiegeOffer *offer = &siege->offer;
    TurretOffer shown = {.opacity = ramp((float)offer->ticks, 2, 12),
                         .time_left = 1 - (float)offer->ticks / (float)ticks_from_seconds(siege->level.offer_wait),
                         .takes_touches = siege_cards_take_touches(offer)};
    bool is_waiting = offer->ticks > SIEGE_DEAF_TICKS && !shown.takes_touches;
    shown.heading = tr(is_waiting ? "turret.let_go" : "turret.offer");
    for (int i = 0; i < TURRET_OFFERS; i++) {
        SiegeUpgrade upgrade = offer->cards[i];
        SiegeFusion fusion = siege_fusion_made_by(siege, upgrade);
        const char *name = siege_upgrade_names[upgrade];
        bool adds_barrel = upgrade == SIEGE_TWIN && siege->ranks[upgrade] > 0;
        shown.cards[i] = (TurretCard){
            .picture = upgrade_icons[upgrade],
            .rank = siege->ranks[upgrade] + 1,
            .name = label("%s", tr_named("turret.upgrade.%s", name)),
            .note = label("%s", tr_named("turret.upgrade.%s.note", adds_barrel ? "more_barrels" : name))};
        if (fusion != SIEGE_FUSION_COUNT) {
            shown.cards[i].picture = fusion_icons[fusion];
            shown.cards[i].note =
                tr_fill("turret.fuses", tr_named("turret.fusion.%s", siege_fusion_names[fusion]), "");
        }
    }
    turret_draw_offer(&shown, field);
}

void siege_draw_overlay(const Scene *scene, const Overlay *overlay)
{
    const Siege *siege = scene->state;
    Rect room = overlay->card;
    if (siege->health == 0)
        return;
    draw_build_card(siege, &room);
    chain_card_draw(&room, &siege->chain);
    if (siege->level.shockwave > 0)
        draw_wave_button(siege, overlay->foot);
    if (siege->offer.is_open)
        draw_offer(siege, overlay->field);
}
