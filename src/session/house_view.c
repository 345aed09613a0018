#include "session/house_view.h"

#include "engine/effects.h"
#include "ui/theme.h"

enum { BLAST_TICKS = 26, BLOCK_TICKS = 18, FADE_TICKS = 30, FRENZY_SPARKS = 8 };

static const Colour SHIELD_BLUE = RGB(0x6FE0FF), FRENZY_ORANGE = RGB(0xFF9A3C);

static bool has_aids(const Run *run)
{
    return run->house.is_on && run->setup.rules->aids != NULL && run_setup_grid(&run->setup) != NULL;
}

void house_view_react(const Run *run)
{
    const House *house = &run->house;
    if (!has_aids(run) || run_over(run))
        return;
    Vec at = from_point(house->vitals.at);
    bool has_acted = false;
    for (int key = 0; key < HOUSE_KEY_COUNT; key++)
        has_acted = has_acted || house->acted_ticks[key] == run->ticks;
    if (house->block_tick == run->ticks)
        effect_sound("common.shield", at, 0);
    if (house->blast_tick == run->ticks) {
        effect_sound("common.explosion", at, -3);
        effect_shake(5);
    } else if (has_acted && house->block_tick != run->ticks) {
        effect_sound(house->drain_tick == run->ticks ? "common.denied" : "common.perk", at, 0);
    }
}

static void draw_outline(Rect bubble, float grown, float width, Colour colour)
{
    bubble = rect_inset(bubble, -grown, -grown);
    shape_round_outline(bubble, lesser(bubble.w, bubble.h) / 2, width, colour);
}

/* Each shield is a bead on top of the bubble: Alien Landing has its missiles' beads below. */
static void draw_wards(const House *house, const Scene *scene, Rect bubble)
{
    float struck = scene_afterglow(scene, house->block_tick, BLOCK_TICKS);
    if (struck > 0)
        draw_outline(bubble, 22 * (1 - struck), 6, colour_fade(WHITE, struck));
    if (house->spell_ticks[SPELL_GUARD] > 0)
        draw_outline(bubble, 4, 5,
                     colour_fade(WHITE, 0.8F * ramp((float)house->spell_ticks[SPELL_GUARD], 0, FADE_TICKS)));
    if (house->shields > 0)
        draw_outline(bubble, 0, 2.5F, colour_fade(SHIELD_BLUE, 0.75F));
    for (int i = 0; i < house->shields; i++) {
        Vec at = vec_move(rect_at(bubble, 0.5F, 0), 13 * ((float)i - (float)(house->shields - 1) / 2), 0);
        shape_disc(at, 6.5F, COLOUR_INK);
        shape_disc(at, 4.5F, SHIELD_BLUE);
    }
}

static void draw_frenzy(Rect bubble, float strength, float seconds)
{
    draw_outline(bubble, 9 + 2 * wave(seconds * 2), 3, colour_fade(FRENZY_ORANGE, strength));
    for (int i = 0; i < FRENZY_SPARKS; i++) {
        float turn = seconds * 0.6F + (float)i / FRENZY_SPARKS;
        Vec at = rect_at(rect_inset(bubble, -9, -9), 0.5F + wave(turn) / 2, 0.5F + wave(turn + 0.25F) / 2);
        DRAW_SPRITE(SPRITE_SPARK, at, 0.7F, .tint = colour_fade(COLOUR_STAR, strength));
    }
}

void house_view_draw(const Run *run, const Scene *scene)
{
    const House *house = &run->house;
    const AidRules *aids = run->setup.rules->aids;
    if (!has_aids(run) || run_over(run))
        return;
    Vec at = scene_place(scene, aids->vitals(scene->before).at, aids->vitals(scene->state).at);
    Rect bubble = rect_around(at, 2 * (float)aids->half_width, 2 * (float)aids->half_height);
    draw_wards(house, scene, bubble);
    if (house->spell_ticks[SPELL_FRENZY] > 0)
        draw_frenzy(bubble, ramp((float)house->spell_ticks[SPELL_FRENZY], 0, FADE_TICKS), scene->seconds);
    float left = scene_afterglow(scene, house->blast_tick, BLAST_TICKS);
    if (left <= 0)
        return;
    Arc front = {at, mix(40, 320, ease_out(1 - left)), 0, TURN};
    shape_sector(front, front.radius - 36, colour_fade(COLOUR_STAR, 0), colour_fade(COLOUR_STAR, 0.6F * left));
    shape_ring(at, front.radius, 5, colour_fade(WHITE, left));
}
