#include "engine/stage_art.h"

#include "engine/effects.h"
#include "ui/widgets.h"

enum { LINK_CELLS_MAX = 8 };

static Colour chain_colour(const Chain *chain)
{
    if (chain->multiplier == 1)
        return COLOUR_SOFT;
    return chain->multiplier == chain->limit ? RGB(0xFF9A3C) : COLOUR_STAR;
}

static void draw_links(Rect rect, const Chain *chain)
{
    if (chain->step <= LINK_CELLS_MAX)
        cells_draw(rect, chain->links, chain->step, COLOUR_STAR);
    else
        meter_draw(rect, (float)chain->links / (float)chain->step, COLOUR_STAR);
}

void chain_card_draw(Rect *room, const Chain *chain)
{
    float height = by_shape(92, 66, 66), figure = by_shape(40, 26, 26);
    if (chain->step == 0 || room->h < height)
        return;
    Rect card = cut_top(room, height, by_shape(14, 8, 8));
    panel_draw(card);
    card = rect_inset(card, by_shape(18, 13, 13), by_shape(14, 9, 9));
    caption_draw(tr("hud.chain"), cut_top(&card, 16, 2), COLOUR_MUTED, ALIGN_LEFT);
    DRAW_TEXT(label("×%d", chain->multiplier).text, cut_left(&card, figure * 1.7F, 4), figure, chain_colour(chain),
              .bold = true);
    draw_links(rect_around(rect_centre(card), card.w, by_shape(14, 10, 10)), chain);
}

void chain_pill_draw(Vec right, const Chain *chain)
{
    if (chain->step == 0)
        return;
    Rect pill = {right.x - 116, right.y - 15, 116, 30};
    shape_round(pill, pill.h / 2, COLOUR_RAISED);
    pill = rect_inset(pill, 12, 2);
    DRAW_TEXT(label("×%d", chain->multiplier).text, cut_left(&pill, 34, 2), TEXT_BUTTON, chain_colour(chain),
              .bold = true);
    draw_links(rect_inset(pill, 0, 8), chain);
}

void chain_effect_rose(Vec at, int32_t multiplier)
{
    effect_ring(at, COLOUR_STAR, 60);
    effect_text(at, label("×%d", multiplier).text, COLOUR_STAR, 26 + lesser((float)multiplier, 8) * 1.5F);
    effect_sound("common.chain", at, effect_streak_pitch(multiplier - 1));
}

void chain_effect_fell(Vec at, int32_t multiplier)
{
    effect_text(at, label("↓×%d", multiplier).text, COLOUR_WARNING, 22);
    effect_sound("common.chain_cut", at, 0);
}

void boss_bar_draw(Rect rect, const Boss *boss)
{
    const float gap = 2.5F;
    int32_t whole = 0;
    for (int i = 0; i < boss->part_count; i++)
        whole += boss->parts[i].full_health;
    float filling = boss->beat == BOSS_ARRIVING ? from_fixed(boss_beat_share(boss)) : 1;
    shape_round(rect_inset(rect, -4, -4), rect.h, colour_fade(COLOUR_INK, 0.85F));
    float unit = (rect.w - gap * (float)(boss->part_count - 1)) / (float)whole;
    int middle = (boss->part_count - 1) / 2;
    for (int place = 0; place < boss->part_count; place++) {
        int index = place < middle ? place + 1 : place;
        const BossPart *part = &boss->parts[place == middle ? 0 : index];
        Rect cell = cut_left(&rect, unit * (float)part->full_health, gap);
        shape_round(cell, 4, COLOUR_RAISED);
        cell.w = unit * (float)part->health * filling;
        if (cell.w > 0)
            shape_round_gradient(cell, lesser(4, cell.w / 2), RGB(0xFF8FA2), COLOUR_DANGER);
    }
}

void danger_zone_draw(float x, float half_width, float ground_y, float charge)
{
    const float height = 130;
    Rect zone = {x - half_width, ground_y - height, 2 * half_width, height};
    Colour clear = colour_fade(COLOUR_DANGER, 0);
    shape_gradient(zone, clear, colour_fade(COLOUR_DANGER, mix(0.25F, 0.65F, charge)));
    for (int side = 0; side < 2; side++)
        shape_gradient((Rect){zone.x + (float)side * zone.w - 1, zone.y, 2, height}, clear, COLOUR_DANGER);
    shape_round(rect_around((Vec){x, ground_y}, greater(zone.w * charge, 5), 5), 2.5F, WHITE);
    sprite_fit(SPRITE_ICON_WARNING, rect_around((Vec){x, ground_y - 92}, 28, 28), WHITE);
}
