#include "games/aliens/craft_view.h"

#include "engine/weather.h"
#include "games/aliens/art.h"
#include "games/aliens/craft.h"
#include "games/aliens/launchers.h"
#include "games/aliens/missiles.h"
#include "games/aliens/sky.h"
#include "ui/widgets.h"

enum { LIGHTS = 5, FRAMES_A_SECOND = 10, CLOAK_FADE_TICKS = 12 };

/* A saucer's sprite is this wide to each side at scale 1, leaving out its glow. */
static const float SAUCER_HALF_WIDTH = 44, STAGE_SAUCER_SCALE = 0.45F;

/* One craft as it is to be drawn. */
typedef struct {
    const Scene *scene;
    const Aliens *game;
    const AliensUfo *ufo;
    Vec at;
    float scale, tilt;
    float frames; /* of its animation */
    float pop;    /* how much it is squashed by a hit or a change of state */
} Shown;

static void draw_attack(const Shown *shown)
{
    const AliensUfo *ufo = shown->ufo;
    float bubble = ease_pop(1 - scene_afterglow(shown->scene, ufo->state_tick, 10)) *
                   (1 + 0.2F * scene_afterglow(shown->scene, ufo->hit_tick, 10));
    if (aliens_winding_up(shown->game, ufo)) {
        float way = vec_angle(from_point(ufo->velocity));
        DRAW_SPRITE(SPRITE_CHEVRON, vec_toward(shown->at, way, 82 * shown->scale), 0.8F, .angle = way - TURN / 4,
                    .tint = COLOUR_DANGER);
    } else {
        for (int i = -1; i <= 1; i++) {
            Vec tail = vec_move(shown->at, (float)i * 35 * shown->scale, -47 * shown->scale);
            shape_trail((const Vec[]){tail, vec_sub(tail, vec_scale(from_point(ufo->velocity), i == 0 ? 18 : 12))},
                        2, 5, colour_fade(COLOUR_DANGER, 0.6F));
        }
    }
    DRAW_SPRITE(SPRITE_ALIENS_SHIELD, vec_move(shown->at, 0, -2), shown->scale * bubble);
}

/* In a stage's crowd, only one that has been hit shows how much more it can take. */
static void draw_hits_left(const Shown *shown, float above)
{
    int32_t toughness = aliens_toughness(shown->game, shown->ufo->kind);
    if (toughness > 1 && (!shown->game->is_stage || shown->ufo->hits_left < toughness))
        cells_draw(rect_around(vec_move(shown->at, 0, -above), 19 * shown->scale * (float)toughness, 6),
                   shown->ufo->hits_left, toughness, COLOUR_TEXT);
}

/* In a stage's crowd, each kind stands by in a look of its own: a lander with its legs out, a diver with its wings.
 */
static Sprite saucer_sprite(const Aliens *game, const AliensUfo *ufo)
{
    static const Sprite by_kind[] = {
        [ALIENS_SCOUT] = SPRITE_ALIENS_SAUCER_STANDBY,     [ALIENS_BOMBER] = SPRITE_ALIENS_SAUCER_BOMBER,
        [ALIENS_ARMOURED] = SPRITE_ALIENS_SAUCER_ARMOURED, [ALIENS_CLOAKER] = SPRITE_ALIENS_SAUCER_CLOAKER,
        [ALIENS_LANDER] = SPRITE_ALIENS_SAUCER_LANDING,    [ALIENS_DIVER] = SPRITE_ALIENS_SAUCER_ATTACK};
    static const Sprite by_state[ALIENS_STATE_COUNT] = {[ALIENS_STANDBY] = SPRITE_ALIENS_SAUCER_STANDBY,
                                                        [ALIENS_ATTACK] = SPRITE_ALIENS_SAUCER_ATTACK,
                                                        [ALIENS_RETREAT] = SPRITE_ALIENS_SAUCER_RETREAT,
                                                        [ALIENS_LAND] = SPRITE_ALIENS_SAUCER_LANDING};
    return game->is_stage && ufo->state == ALIENS_STANDBY ? by_kind[ufo->kind] : by_state[ufo->state];
}

static void draw_landing_beam(const Shown *shown)
{
    const AliensUfo *ufo = shown->ufo;
    Vec from = vec_move(shown->at, 0, 19 * shown->scale);
    float opacity = 1 - scene_afterglow(shown->scene, ufo->state_tick, 12), seconds = shown->scene->seconds;
    if (shown->game->level.people == 0) {
        aliens_draw_beam(from, 29 + (ALIENS_STREET_Y - from.y) / 14, opacity, seconds);
    } else if (ufo->has_captive) {
        float length = from_fixed(shown->game->people[ufo->prey - 1].at.y) + 30 - from.y;
        DRAW_SPRITE(SPRITE_ALIENS_BEAM, vec_move(from, 0, length / 2), .stretch = {0.5F, length / 128},
                    .tint = colour_fade(ALIENS_ACCENT, 0.85F));
    } else {
        aliens_draw_beam(from, 26, opacity * ramp(from.y, 120, 340), seconds);
    }
}

static void draw_saucer(const Shown *shown)
{
    /* What it carries shows its kind, whatever its state. */
    static const Sprite gear[ALIENS_KIND_COUNT] = {[ALIENS_BOMBER] = SPRITE_ALIENS_GEAR_BOMBS,
                                                   [ALIENS_ARMOURED] = SPRITE_ALIENS_GEAR_ARMOUR,
                                                   [ALIENS_CLOAKER] = SPRITE_ALIENS_GEAR_CLOAK};
    const AliensUfo *ufo = shown->ufo;
    float cloaked = (float)aliens_cloaked_ticks(shown->game, ufo), scale = shown->scale,
          span = (float)ticks_from_seconds(shown->game->level.cloak_time);
    draw_push();
    draw_fade(
        mix(1, 0.1F, lesser(ramp(cloaked, 0, CLOAK_FADE_TICKS), ramp(cloaked, span, span - CLOAK_FADE_TICKS))));
    if (ufo->state == ALIENS_LAND)
        draw_landing_beam(shown);
    bool is_fused = ufo->kind == ALIENS_BOMBER && shown->game->level.blast > 0;
    if (is_fused)
        sprite_glow(shown->at, 80 * scale, colour_fade(RGB(0xFF6A3C), 0.75F + 0.2F * wave(shown->frames / 8)));
    else if (!shown->game->is_stage || ufo->state == ALIENS_RETREAT)
        sprite_glow(vec_move(shown->at, 0, 25 * scale), 53 * scale,
                    colour_fade(ufo->state == ALIENS_RETREAT ? RGB(0xFF9A3C) : ALIENS_SHIELD_COLOUR,
                                0.3F + 0.1F * wave(shown->frames / 3)));
    float flutter = ufo->state == ALIENS_RETREAT ? 0.04F * wave(shown->frames) : 0;
    DRAW_SPRITE(saucer_sprite(shown->game, ufo), shown->at, scale, {1 + shown->pop, 1 - shown->pop + flutter},
                shown->tilt);
    /* A light runs along its rim. */
    int frame = (int)shown->frames % ALIENS_FRAMES;
    float along = ((float)frame - 2) * 14 * scale;
    if (frame < LIGHTS)
        DRAW_SPRITE(SPRITE_SPARK, vec_move(shown->at, along, 4.7F * scale + along * shown->tilt), 0.66F * scale);
    DRAW_SPRITE(gear[ufo->kind], shown->at, scale, .angle = shown->tilt);
    draw_hits_left(shown, 52 * scale);
    if (ufo->state == ALIENS_ATTACK)
        draw_attack(shown);
    draw_pop();
}

static void draw_carrier(const Shown *shown)
{
    bool bursting = aliens_carrier_is_bursting(shown->game, shown->ufo) || shown->ufo->hits_left == 1;
    Vec at = vec_move(shown->at, bursting ? 2 * wave(shown->scene->seconds * 14) : 0, 0);
    DRAW_SPRITE(bursting ? SPRITE_ALIENS_STAGE_CARRIER_BURSTING : SPRITE_ALIENS_STAGE_CARRIER, at, 0.56F,
                {1 + shown->pop, 1 - shown->pop}, shown->tilt / 2);
    draw_hits_left(shown, 36);
}

static void draw_warden(const Shown *shown)
{
    const float shield_scale = ALIENS_SHIELD_HALF_WIDTH / 160.0F, shield_drop = 55;
    if (aliens_shield_is_up(shown->ufo)) {
        float raised = ease_pop(1 - scene_afterglow(shown->scene, shown->ufo->phase_tick, 14));
        DRAW_SPRITE(SPRITE_ALIENS_STAGE_WARDEN_SHIELD, vec_move(shown->at, 0, shield_drop * shield_scale * raised),
                    shield_scale * raised, .tint = colour_fade(WHITE, 0.88F + 0.12F * wave(shown->frames / 14)));
    }
    DRAW_SPRITE(SPRITE_ALIENS_STAGE_WARDEN, shown->at, 0.48F, {1 + shown->pop, 1 - shown->pop}, shown->tilt / 2);
    draw_hits_left(shown, 32);
}

static void draw_meteor_warning(const Scene *scene, const AliensUfo *meteor)
{
    float x = from_fixed(meteor->at.x),
          nearness = ramp((float)(meteor->phase_tick - ((const Aliens *)scene->state)->ticks),
                          ALIENS_METEOR_WARNING_TICKS, 0);
    sprite_glow((Vec){x, 8}, 22 + 18 * nearness, RGB(0xFF6A3C));
    DRAW_SPRITE(SPRITE_CHEVRON, {x, 14 + 12 * nearness}, 0.8F, .angle = TURN / 4, .tint = COLOUR_STAR);
}

static void draw_one(const Shown *shown)
{
    const AliensUfo *ufo = shown->ufo;
    draw_push();
    if (shown->game->level.searchlight > 0) {
        float across = fabsf(shown->at.x - from_fixed(aliens_nearest_launcher(shown->game, ufo->at.x)->x));
        draw_shade(night_shade(ramp(across - (float)shown->game->level.searchlight / 2, 24, -8)));
    }
    switch (ufo->kind) {
    case ALIENS_CARRIER: draw_carrier(shown); break;
    case ALIENS_WARDEN: draw_warden(shown); break;
    case ALIENS_MINI:
        DRAW_SPRITE((int)shown->frames % 2 == 0 ? SPRITE_ALIENS_STAGE_MINI_1 : SPRITE_ALIENS_STAGE_MINI_2,
                    shown->at, 0.58F, .angle = shown->tilt * 2);
        break;
    case ALIENS_METEOR:
        DRAW_SPRITE(SPRITE_ALIENS_STAGE_METEOR, shown->at, 0.62F, {1, 1 + 0.06F * wave(shown->frames / 2)},
                    vec_angle(from_point(ufo->velocity)) + TURN / 2);
        break;
    case ALIENS_BALLOON: {
        /* It is small and faint until it has risen into the line of fire. */
        float risen = ramp(shown->at.y, ALIENS_GROUND, ALIENS_BALLOON_CLEAR_Y);
        DRAW_SPRITE(SPRITE_ALIENS_STAGE_BALLOON, shown->at, mix(0.3F, 0.58F, risen),
                    .angle = 0.08F * wave(shown->frames / 18) + shown->tilt * 4,
                    .tint = colour_fade(WHITE, mix(0.4F, 1, risen)));
        break;
    }
    default: draw_saucer(shown); break;
    }
    draw_pop();
}

static Shown shown_of(const Scene *scene, int index)
{
    const Aliens *game = scene->state, *before = scene->before;
    const AliensUfo *ufo = &game->ufos[index];
    const AliensUfo *was = before->ufos[index].serial == ufo->serial ? &before->ufos[index] : ufo;
    float frames = scene->seconds * FRAMES_A_SECOND + (float)ufo->frame;
    float shiver = aliens_winding_up(game, ufo) ? 3 * wave(scene->seconds * 16) : 0;
    float wobble = ufo->state == ALIENS_ATTACK ? 0.08F * wave(frames / 3) : 0;
    return (Shown){
        .scene = scene,
        .game = game,
        .ufo = ufo,
        .at = vec_move(scene_place(scene, was->at, ufo->at), shiver, 2 * wave(frames / (2 * ALIENS_FRAMES))),
        .scale = game->is_stage ? STAGE_SAUCER_SCALE : ALIENS_UFO_HALF_WIDTH / SAUCER_HALF_WIDTH,
        .tilt = clamp(from_fixed(ufo->velocity.x) * 0.07F, -0.2F, 0.2F) + wobble,
        .frames = frames,
        .pop =
            0.18F * greater(scene_afterglow(scene, ufo->state_tick, 8), scene_afterglow(scene, ufo->hit_tick, 8)),
    };
}

/* A golden trail marks a squad that can still be downed whole. */
static void draw_squad_trails(const Scene *scene)
{
    const Aliens *game = scene->state;
    for (int i = 0; i < game->ufo_end; i++) {
        const AliensUfo *ufo = &game->ufos[i];
        if (ufo->squad == 0 || !aliens_is_flying(ufo))
            continue;
        Vec at = shown_of(scene, i).at;
        shape_trail((const Vec[]){at, vec_sub(at, vec_scale(from_point(ufo->velocity), 16))}, 2, 14,
                    colour_fade(COLOUR_STAR, 0.6F));
    }
}

void aliens_draw_craft(const Scene *scene)
{
    const Aliens *game = scene->state;
    draw_squad_trails(scene);
    /* The saucers and the other kinds are on two sheets, so each is drawn in a batch of its own. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < game->ufo_end; i++) {
            const AliensUfo *ufo = &game->ufos[i];
            if ((ufo->kind > ALIENS_DIVER) != (pass == 1) || ufo->serial == 0)
                continue;
            Shown shown = shown_of(scene, i);
            if (aliens_is_flying(ufo))
                draw_one(&shown);
            else if (ufo->kind == ALIENS_METEOR && ufo->phase == ALIENS_WAITING)
                draw_meteor_warning(scene, ufo);
        }
    }
}
