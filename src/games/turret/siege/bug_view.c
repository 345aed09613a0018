#include "games/turret/siege/bug_view.h"

#include "engine/weather.h"
#include "games/turret/siege/bugs.h"
#include "games/turret/siege/wounds.h"
#include "games/turret/view.h"
#include "ui/widgets.h"

/* Bodies are drawn in this order, so that no mite hides what matters more, and those of one sheet go together. */
typedef enum { LAYER_MITES, LAYER_PROPS, LAYER_STAGE_BUGS, LAYER_OTHER_BUGS, LAYER_COUNT } Layer;

static const float THREAT_DISTANCE = 135, SEEN_WITHIN = 345, HATCH_TICKS = 10;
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

static Layer layer_of(const SiegeBody *body)
{
    if (body->kind == SIEGE_MITE)
        return LAYER_MITES;
    if (siege_is_prop(body))
        return LAYER_PROPS;
    return body->kind > SIEGE_MITE ? LAYER_STAGE_BUGS : LAYER_OTHER_BUGS;
}

static Figure figure_of_prop(const SiegeBody *prop, Vec at)
{
    TurretLook look = look_of((SiegeKind)prop->kind);
    float fallen = prop->hidden ? (float)prop->age / SIEGE_FALL_TICKS : 1, height = 1 - fallen * fallen;
    float opacity = ramp(fallen, 0, 0.5F);
    Placement placement = {.sprite = look.sprite,
                           .at = vec_move(at, 0, -70 * height),
                           .scale = look.scale * (1 + 0.7F * height),
                           .tint = colour_fade(WHITE, opacity)};
    return (Figure){.body = prop, .placement = placement, .ground = at, .opacity = opacity};
}

static Figure figure_of_bug(const SiegeBody *bug, Vec at)
{
    TurretLook look = look_of((SiegeKind)bug->kind);
    float opacity = ramp(from_fixed(bug->distance), SEEN_WITHIN, SEEN_WITHIN - 14);
    float hurt = (float)bug->hurt_ticks / SIEGE_FLINCH_TICKS, flown = (float)bug->air_ticks / SIEGE_AIR_TICKS;
    float height = bug->air_ticks > 0 ? wave(flown / 2) : 0, own = noise((int32_t)bug->serial, 1);
    float stride = wave((float)bug->age / 16 + own);
    bool is_held = bug->frozen_ticks > 0 || bug->air_ticks > 0; /* and so doesn't age */
    float hatched = is_held ? 1 : ramp((float)bug->age, -HATCH_TICKS / 2, HATCH_TICKS);
    float heading = from_angle(bug->bearing) + TURN / 2 - 0.75F * (float)bug->spiral + flown * TURN;
    if (bug->kind == SIEGE_MITE)
        heading += 0.5F * (own - 0.5F) + 0.1F * stride;
    Sprite sprite = stride > 0 ? look.step : look.sprite;
    Placement placement = {.sprite = bug->hidden ? SPRITE_TURRET_STAGE_BURROWER_MOUND : sprite,
                           .at = vec_move(at, 0, -18 * height),
                           .scale = look.scale * hatched * (1 + 0.3F * height),
                           .stretch = {1 + 0.14F * hurt, 1 - 0.1F * hurt},
                           .angle = (bug->hidden ? 0 : heading) + 0.08F * stride,
                           .tint = colour_fade(WHITE, opacity)};
    return (Figure){.body = bug, .placement = placement, .ground = at, .opacity = opacity};
}

/* A bug that is worse than a mite stands on a dark patch, which sets it off from the swarm. */
static void draw_beneath(const Scene *scene, const Figure *figure)
{
    const SiegeBody *body = figure->body;
    if (body->kind == SIEGE_HEALER)
        DRAW_SPRITE(SPRITE_TURRET_STAGE_HEALER_AURA, figure->ground, SIEGE_HEAL_REACH / 58.0F,
                    .angle = scene->seconds, .tint = figure->placement.tint);
    for (int i = 1; i <= 4 && body->hidden && body->kind == SIEGE_BURROWER; i++)
        shape_disc(vec_toward(figure->ground, from_angle(body->bearing), 14 + 14 * (float)i), 10 - 1.5F * (float)i,
                   colour_fade(RGB(0x8A5C40), 0.5F * figure->opacity));
    shape_disc(vec_move(figure->ground, 2, 4), (float)body->radius + (siege_is_prop(body) ? 1 : 5),
               colour_fade(COLOUR_INK, 0.36F * figure->opacity));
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

static bool is_in_sight(const SiegeBody *body)
{
    return body->serial != 0 && body->kind != SIEGE_PART && from_fixed(body->distance) < SEEN_WITHIN;
}

static void darken(Placement *placement, float beyond_sight)
{
    placement->tint = colour_multiply(placement->tint, night_shade(ramp(beyond_sight, 24, 0)));
}

void siege_draw_bugs(const Scene *scene)
{
    const Siege *siege = scene->state;
    Figure figures[SIEGE_BODIES_MAX];
    int count = 0;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        int first = count;
        for (int slot = 0; slot < siege->body_end; slot++) {
            const SiegeBody *body = &siege->bodies[slot];
            if (!is_in_sight(body) || layer_of(body) != layer)
                continue;
            Vec at = siege_body_place(scene, slot);
            figures[count] = layer == LAYER_PROPS ? figure_of_prop(body, at) : figure_of_bug(body, at);
            if (!siege_is_lit(siege, body))
                darken(&figures[count].placement, from_fixed(body->distance - siege->level.sight));
            count++;
        }
        for (int i = first; i < count && layer != LAYER_MITES; i++)
            draw_beneath(scene, &figures[i]);
        for (int i = first; i < count; i++)
            sprite_draw(&figures[i].placement);
    }
    for (int i = 0; i < count; i++) {
        if (figures[i].body->frozen_ticks > 0)
            DRAW_SPRITE(SPRITE_TURRET_STAGE_ICE_BLOCK, figures[i].placement.at, (float)figures[i].body->radius / 22,
                        .tint =
                            colour_fade(WHITE, figures[i].opacity * ramp(figures[i].body->frozen_ticks, 0, 20)));
    }
    for (int i = 0; i < count; i++)
        draw_signs(siege, &figures[i]);
}

static void draw_threat(const Scene *scene, int slot)
{
    const SiegeBody *bug = &((const Siege *)scene->state)->bodies[slot];
    Vec at = siege_body_place(scene, slot);
    shape_ring(at, (float)bug->radius + 8, 8, COLOUR_INK);
    shape_ring(at, (float)bug->radius + 8, 4, from_fixed(bug->distance) < THREAT_DISTANCE ? WHITE : COLOUR_DANGER);
}

/* Of the mites only the nearest in each lane is ringed, as a heap of rings would show nothing. */
void siege_draw_threats(const Scene *scene)
{
    const Siege *siege = scene->state;
    const SiegeBody *nearest[SIEGE_LANES] = {0};
    for (int slot = 0; slot < siege->body_end; slot++) {
        const SiegeBody *body = &siege->bodies[slot];
        bool is_near = from_fixed(body->distance) - (float)body->radius < THREAT_DISTANCE;
        if (body->serial == 0 || !siege_is_bug(body) || body->air_ticks > 0 ||
            !(is_near || body->kind == SIEGE_GLOB))
            continue;
        Angle lane = angle_share(1, SIEGE_LANES);
        const SiegeBody **of_lane = &nearest[(body->bearing + lane / 2) / lane % SIEGE_LANES];
        if (body->kind != SIEGE_MITE)
            draw_threat(scene, slot);
        else if (*of_lane == NULL || body->distance < (*of_lane)->distance)
            *of_lane = body;
    }
    for (int lane = 0; lane < SIEGE_LANES; lane++) {
        if (nearest[lane] != NULL)
            draw_threat(scene, (int)(nearest[lane] - siege->bodies));
    }
}
