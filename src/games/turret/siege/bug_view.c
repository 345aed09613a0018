#include "games/turret/siege/bug_view.h"

#include "games/turret/siege/bugs.h"
#include "games/turret/siege/wounds.h"
#include "games/turret/view.h"
#include "ui/widgets.h"

static const float THREAT_DISTANCE = 125, SEEN_WITHIN = 342, FALL_TICKS = 16;
static const Colour SHIELD_BLUE = RGB(0x6FE0FF);

static TurretLook look_of(SiegeKind kind)
{
    static const TurretLook looks[SIEGE_KIND_COUNT] = {
        [SIEGE_MITE] = {SPRITE_TURRET_STAGE_MITE, SPRITE_TURRET_STAGE_MITE_STEP, 0.98F, RGB(0xFF7CC8)},
        [SIEGE_SPITTER] = {SPRITE_TURRET_STAGE_SPITTER, SPRITE_TURRET_STAGE_SPITTER_STEP, 0.9F, RGB(0xC8F04A)},
        [SIEGE_BURROWER] = {SPRITE_TURRET_STAGE_BURROWER, SPRITE_TURRET_STAGE_BURROWER_STEP, 0.85F, RGB(0xF0A050)},
        [SIEGE_HEALER] = {SPRITE_TURRET_STAGE_HEALER, SPRITE_TURRET_STAGE_HEALER_STEP, 0.85F, RGB(0x7CF0C0)},
        [SIEGE_GLOB] = {SPRITE_TURRET_STAGE_GLOB, SPRITE_TURRET_STAGE_GLOB, 1.1F, RGB(0xC8F04A)},
        [SIEGE_BARREL] = {SPRITE_TURRET_STAGE_BLAST_BARREL, SPRITE_TURRET_STAGE_BLAST_BARREL, 0.9F, RGB(0xFF6A5C)},
        [SIEGE_ROCK] = {SPRITE_TURRET_STAGE_BOULDER, SPRITE_TURRET_STAGE_BOULDER, 0.9F, RGB(0x9AA5DC)},
        [SIEGE_PART] = {.colour = RGB(0xFFD890)},
    };
    return kind < SIEGE_MITE ? turret_looks[kind] : looks[kind];
}

Colour siege_colour_of(SiegeKind kind)
{
    return look_of(kind).colour;
}

Vec siege_body_place(const Scene *scene, int slot)
{
    const Siege *siege = scene->state, *before = scene->before;
    const SiegeBody *body = &siege->bodies[slot], *was = &before->bodies[slot];
    bool was_there = was->serial == body->serial && was->hidden == body->hidden;
    return scene_place(scene, was_there ? was->at : body->at, body->at);
}

/* A body as this frame shows it. */
typedef struct {
    const SiegeBody *body;
    Placement placement;
    Vec ground; /* below it */
    float opacity;
} Figure;

static Figure figure_of(const Scene *scene, int slot)
{
    const SiegeBody *body = &((const Siege *)scene->state)->bodies[slot];
    TurretLook look = look_of((SiegeKind)body->kind);
    Vec at = siege_body_place(scene, slot);
    float opacity = ramp(from_fixed(body->distance), SEEN_WITHIN, SEEN_WITHIN - 14);
    float height = ramp((float)body->age, FALL_TICKS, 0) * 2, angle = 0, stride = 0;
    float hurt = (float)body->hurt_ticks / SIEGE_FLINCH_TICKS;
    if (siege_is_bug(body)) {
        float flown = (float)body->air_ticks / SIEGE_AIR_TICKS;
        height = body->air_ticks > 0 ? wave(flown / 2) : 0;
        stride = wave((float)body->age / 16 + noise((int32_t)body->serial, 1));
        angle = from_angle(body->bearing) + TURN / 2 - 0.75F * (float)body->spiral + 0.08F * stride + flown * TURN;
    }
    Sprite sprite = stride > 0 ? look.step : look.sprite;
    Placement placement = {.sprite = body->hidden ? SPRITE_TURRET_STAGE_BURROWER_MOUND : sprite,
                           .at = vec_move(at, 0, -18 * height),
                           .scale = look.scale * (1 + 0.3F * height),
                           .stretch = {1 + 0.14F * hurt, 1 - 0.1F * hurt},
                           .angle = body->hidden ? 0.1F * stride : angle,
                           .tint = colour_fade(WHITE, opacity)};
    return (Figure){.body = body, .placement = placement, .ground = at, .opacity = opacity};
}

static void draw_beneath(const Scene *scene, const Figure *figure)
{
    const SiegeBody *body = figure->body;
    Placement shadow = figure->placement;
    shadow.at = vec_move(figure->ground, 3, 5);
    shadow.tint = colour_fade(COLOUR_INK, 0.3F * figure->opacity);
    if (body->kind == SIEGE_HEALER)
        DRAW_SPRITE(SPRITE_TURRET_STAGE_HEALER_AURA, figure->ground, SIEGE_HEAL_REACH / 58.0F,
                    .angle = scene->seconds, .tint = figure->placement.tint);
    for (int i = 1; i <= 4 && body->hidden; i++)
        shape_disc(vec_toward(figure->ground, from_angle(body->bearing), 14 + 14 * (float)i), 10 - 1.5F * (float)i,
                   colour_fade(RGB(0x8A5C40), 0.5F * figure->opacity));
    sprite_draw(&shadow);
}

static void draw_signs(const Siege *siege, const Figure *figure)
{
    const SiegeBody *body = figure->body;
    Vec at = figure->placement.at;
    float radius = body->radius;
    if (body->kind == SIEGE_SHIELDED) {
        float half = from_fixed(siege->level.shield_arc) / 720 * TURN,
              middle = from_angle(siege_shield_angle(&siege->level, body));
        Arc arc = {at, radius + 10, middle - half, middle + half};
        shape_arc(arc, 7, colour_fade(SHIELD_BLUE, figure->opacity));
        shape_arc(arc, 2.5F, figure->placement.tint);
    }
    if (siege_is_spitting(body))
        shape_arc((Arc){at, radius + 12, 0, TURN * (float)(body->age % SIEGE_SPIT_TICKS + 1) / SIEGE_SPIT_TICKS}, 3,
                  siege_colour_of(SIEGE_GLOB));
    if (siege_is_bug(body) && body->health < body->full_health) {
        Rect bar = rect_around(vec_move(at, 0, -radius - 14), radius * 1.7F, 5);
        shape_rect(rect_inset(bar, -1.5F, -1.5F), COLOUR_INK);
        bar.w *= (float)body->health / (float)body->full_health;
        shape_rect(bar, COLOUR_DANGER);
    }
}

void siege_draw_bugs(const Scene *scene)
{
    const Siege *siege = scene->state;
    Figure figures[SIEGE_BODIES_MAX];
    int count = 0;
    /* Those of one sheet go together, which keeps the batches few. */
    for (int pass = 0; pass < 2; pass++) {
        for (int slot = 0; slot < siege->body_end; slot++) {
            const SiegeBody *body = &siege->bodies[slot];
            if (body->serial != 0 && body->kind != SIEGE_PART && from_fixed(body->distance) < SEEN_WITHIN &&
                (body->kind >= SIEGE_MITE) == (pass == 0))
                figures[count++] = figure_of(scene, slot);
        }
    }
    for (int i = 0; i < count; i++)
        draw_beneath(scene, &figures[i]);
    for (int i = 0; i < count; i++)
        sprite_draw(&figures[i].placement);
    for (int i = 0; i < count; i++) {
        if (figures[i].body->frozen_ticks > 0)
            DRAW_SPRITE(SPRITE_TURRET_STAGE_ICE_BLOCK, figures[i].placement.at, (float)figures[i].body->radius / 22,
                        .tint =
                            colour_fade(WHITE, figures[i].opacity * ramp(figures[i].body->frozen_ticks, 0, 20)));
    }
    for (int i = 0; i < count; i++)
        draw_signs(siege, &figures[i]);
}

void siege_draw_threats(const Scene *scene)
{
    const Siege *siege = scene->state;
    bool is_coming[SIEGE_LANES] = {0};
    for (int slot = 0; slot < siege->body_end; slot++) {
        const SiegeBody *body = &siege->bodies[slot];
        if (body->serial == 0 || !siege_is_bug(body))
            continue;
        float distance = from_fixed(body->distance);
        if (distance > SIEGE_REACH)
            is_coming[(body->bearing + angle_share(1, 2 * SIEGE_LANES)) / angle_share(1, SIEGE_LANES) %
                      SIEGE_LANES] = true;
        if (distance - (float)body->radius > THREAT_DISTANCE && body->kind != SIEGE_GLOB)
            continue;
        Vec at = siege_body_place(scene, slot);
        shape_ring(at, (float)body->radius + 7, 6, COLOUR_INK);
        shape_ring(at, (float)body->radius + 7, 3, distance < THREAT_DISTANCE ? WHITE : COLOUR_DANGER);
    }
    for (int lane = 0; lane < SIEGE_LANES; lane++) {
        float bearing = (float)lane * TURN / SIEGE_LANES;
        Vec at = vec_toward((Vec){0, 0}, bearing, TURRET_RIM - 14 - 2 * wave(scene->seconds * 1.5F));
        if (!is_coming[lane])
            continue;
        shape_disc(at, 12, COLOUR_INK);
        shape_disc(at, 10, COLOUR_DANGER);
        DRAW_SPRITE(SPRITE_CHEVRON, at, 0.5F, .angle = bearing + TURN / 4);
    }
}
