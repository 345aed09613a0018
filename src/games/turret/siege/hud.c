#include "games/turret/siege/hud.h"

#include "games/turret/controls.h"
#include "games/turret/offer_panel.h"
#include "games/turret/siege/bosses.h"
#include "games/turret/siege/build.h"
#include "games/turret/siege/scoring.h"
#include "ui/widgets.h"

enum { ICONS_MAX = 6, METER_HEIGHT = 20, METER_GAP = 5, PADDING = 10 };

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

/* Each new figure repaints its card, which a slow phone can't do in every frame. So away from its ends it goes in
 * tens. */
static Gauge coarse_gauge(const char *name, int32_t value, int32_t most)
{
    return (Gauge){name, value < 30 || value > most - 10 ? value : value / 10 * 10, most};
}

/* The bugs that are gone, or what is left of a boss. */
static Gauge progress_gauge(const Siege *siege)
{
    const SiegeFight *fight = &siege->fight;
    if (fight->boss.beat == BOSS_ABSENT)
        return coarse_gauge(tr("turret.hud.bugs"), siege->bugs_gone, siege->stage_bugs);
    /* The Hive's plates grow back, so they don't count. */
    int32_t left = 0, whole = 0, counted = fight->kind == SIEGE_HIVE ? 1 : fight->boss.part_count;
    for (const BossPart *part = fight->boss.parts; part < fight->boss.parts + counted; part++) {
        left += part->health;
        whole += part->full_health;
    }
    return coarse_gauge(tr_named("turret.boss.%s", siege_boss_names[fight->kind]), left, whole);
}

static Label prompt(const Siege *siege)
{
    static const char *const wave_prompts[] = {[USING_MOUSE] = "turret.prompt.wave_mouse",
                                               [USING_TOUCH] = "turret.prompt.wave_touch",
                                               [USING_KEYS] = "turret.prompt.wave_key",
                                               [USING_PAD] = "turret.prompt.wave_key"};
    if (siege->gunners[0].lock_ticks > 0)
        return label_of(tr("turret.prompt.cool"));
    if (siege->kills < 3)
        return turret_aiming_prompt();
    if (siege_wave_is_ready(siege) && siege->wave_tick == TICK_NEVER)
        return tr_fill(wave_prompts[input_state.using], turret_key_name(SIEGE_SHOCKWAVE), "");
    return (Label){""};
}

void siege_fill_hud(const Siege *siege, Hud *hud)
{
    hud->life = (Gauge){tr("turret.hud.health"), siege->health, siege->full_health, SPRITE_HEART};
    hud->progress = progress_gauge(siege);
    hud->multiplier = siege->chain.multiplier;
    hud->prompt_low = true;
    if (!siege->offer.is_open)
        hud->prompt = prompt(siege);
}

/* The panel of heat, scrap, the chain and the build, but for its meters. */
typedef struct {
    Rect panel, icons;
    Rect heat, scrap, chain; /* each begins with its icon; a small panel has no chain */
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
    if (card->chain.h > 0)
        paint_meter_name(card->chain, SPRITE_BOLT, tr("hud.chain"));
    int rows = card->icons.h > 70 ? 2 : 1, columns = ICONS_MAX / rows;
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
            cells_draw(rect_around(rect_centre(pips), side * 0.8F, pips.h), card->ranks[i], SIEGE_RANK_MAX,
                       COLOUR_STAR);
    }
}

/* On an upright phone the icons stand beside the meters, and elsewhere below them. What has no room is left out:
 * first the chain, and then the icons. */
static BuildCard lay_out_build_card(Rect room, bool has_chain)
{
    const float row = METER_HEIGHT + METER_GAP, least = 2 * PADDING + 2 * row - METER_GAP;
    bool is_tall = display.shape == SHAPE_TALL;
    float one_row = is_tall ? 0 : 38, spare = room.h - least, icons = spare >= one_row ? one_row : 0;
    float chain = has_chain && spare >= one_row + row ? row : 0;
    if (display.shape == SHAPE_WIDE && spare - chain >= 100)
        icons = lesser(spare - chain, 124);
    BuildCard card = {.panel = cut_top(&room, least + chain + icons, 0)};
    Rect rest = rect_inset(card.panel, 12, PADDING);
    if (is_tall)
        card.icons = rect_inset(cut_right(&rest, rest.w * 0.62F, 10), 0, chain / 2);
    else if (icons > 0)
        card.icons = cut_bottom(&rest, icons - 6, 6);
    card.heat = cut_top(&rest, METER_HEIGHT, METER_GAP);
    card.scrap = cut_top(&rest, METER_HEIGHT, METER_GAP);
    if (chain > 0)
        card.chain = cut_top(&rest, METER_HEIGHT, 0);
    return card;
}

static void draw_build_card(const Siege *siege, Rect room)
{
    if (room.h < 2 * (PADDING + METER_HEIGHT) + METER_GAP)
        return;
    BuildCard card = lay_out_build_card(room, siege->chain.step > 0);
    list_build(siege, &card);
    DRAW_STILL(paint_build_card, card);
    for (int player = 0; player < siege->player_count; player++) {
        const SiegeGunner *gunner = &siege->gunners[player];
        meter_draw(rect_row(meter_of(card.heat), player, siege->player_count, 2), from_fixed(gunner->heat) / 100,
                   gunner->lock_ticks > 0 ? COLOUR_DANGER : RGB(0xFFA63C));
    }
    int32_t from = siege_scrap_for_pick(siege, siege->picks - 1), to = siege_scrap_for_pick(siege, siege->picks);
    if (siege_has_picks_left(siege))
        meter_draw(meter_of(card.scrap), ramp((float)siege->scrap, (float)from, (float)int_max(to, from + 1)),
                   RGB(0xC8D0F8));
    else
        meter_draw(meter_of(card.scrap), 1, COLOUR_RAISED);
    if (card.chain.h > 0)
        meter_draw(meter_of(card.chain), (float)siege->chain.links / (float)siege->chain.step, COLOUR_STAR);
}

static void draw_wave_button(const Siege *siege, Rect foot)
{
    const char *name = tr("turret.hud.shockwave");
    if (siege_wave_is_ready(siege)) {
        bool names_key = input_state.using != USING_TOUCH && foot.w >= 200;
        Label text = names_key ? label("%s · %s", name, turret_key_name(SIEGE_SHOCKWAVE)) : label_of(name);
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
        shown.cards[i] =
            (TurretCard){.picture = upgrade_icons[upgrade],
                         .rank = siege->ranks[upgrade] + 1,
                         .name = label_of(tr_named("turret.upgrade.%s", name)),
                         .note = label_of(tr_named("turret.upgrade.%s.note", adds_barrel ? "more_barrels" : name))};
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
    if (siege->health == 0)
        return;
    draw_build_card(siege, overlay->card);
    if (siege->level.shockwave > 0)
        draw_wave_button(siege, overlay->foot);
    if (siege->offer.is_open)
        draw_offer(siege, overlay->field);
}
