/* Draws what is in Downward's shaft: platforms, gems, miners and their lamps. */
#include "games/downward/view.h"

#include "engine/effects.h"
#include "games/downward/shaft.h"
#include "ui/widgets.h"

enum { CHEVRON_GAP = 14 };

static const float DRAWN_WIDTH = 120; /* of the platform in each sprite */
static const float FLOOR_DEPTH = 160;

const Outfit downward_outfits[DOWNWARD_MINERS_MAX] = {
    {SPRITE_DOWNWARD_MINER_IDLE, SPRITE_DOWNWARD_MINER_RUN_1, SPRITE_DOWNWARD_MINER_FALL,
     SPRITE_DOWNWARD_MINER_HURT, SPRITE_DOWNWARD_TAG_1},
    {SPRITE_DOWNWARD_MATE_IDLE, SPRITE_DOWNWARD_MATE_RUN_1, SPRITE_DOWNWARD_MATE_FALL, SPRITE_DOWNWARD_MATE_HURT,
     SPRITE_DOWNWARD_TAG_2},
};

/* How far the shaft has risen. */
static float risen(const Downward *game)
{
    return (float)game->first_row * (float)game->level.row_gap - from_fixed(game->first_y);
}

static float shown_depth(const Scene *scene)
{
    return mix(risen(scene->before), risen(scene->state), scene->blend);
}

static void draw_belt(const Scene *scene, const DownwardPlatform *platform, Vec top)
{
    Rect body = {top.x - (float)platform->width / 2, top.y, (float)platform->width, 24};
    float way = (float)platform->way, run = scene->seconds * 4;
    DRAW_SPRITE(SPRITE_DOWNWARD_BELT_BODY, rect_centre(body), .stretch = {body.w / DRAWN_WIDTH, 1});
    float room = body.w / 2 - 22;
    for (int i = 0; (float)i * CHEVRON_GAP < 2 * room; i++) {
        float along = ((float)i + run - floorf(run)) * CHEVRON_GAP - room;
        DRAW_SPRITE(SPRITE_CHEVRON, vec_move(rect_centre(body), way * along, 0), 0.48F, {way, 1},
                    .tint = colour_fade(RGB(0xFFB03B), ramp(fabsf(along), room, room - 8)));
    }
    for (int end = -1; end <= 1; end += 2)
        DRAW_SPRITE(SPRITE_DOWNWARD_BELT_WHEEL, vec_move(rect_centre(body), (float)end * (body.w / 2 - 13), 0),
                    .angle = way * run * 2);
}

/* It trembles while it holds, then turns right over. */
static float turnable_angle(const Scene *scene, const DownwardPlatform *platform)
{
    const Downward *game = scene->state;
    if (platform->flip_tick > game->ticks)
        return 0.045F * wave(scene->seconds * 11);
    float turned = ease_out(1 - scene_afterglow(scene, platform->flip_tick, DOWNWARD_FLIP_TICKS));
    return (float)platform->way * TURN * turned;
}

static void draw_floor(const Scene *scene, float y)
{
    const float glow = 230;
    draw_push();
    draw_clip((Rect){0, y - glow, DOWNWARD_WIDTH, glow}); /* the floor hides its lower half */
    sprite_glow((Vec){DOWNWARD_WIDTH / 2.0F, y}, glow,
                colour_fade(COLOUR_STAR, 0.38F + 0.05F * wave(scene->seconds)));
    draw_pop();
    DRAW_SPRITE(SPRITE_DOWNWARD_CART, {330, y - 30});
    DRAW_SPRITE(SPRITE_DOWNWARD_CRYSTALS, {60, y - 28}, .tint = COLOUR_STAR);
    DRAW_SPRITE(SPRITE_DOWNWARD_MUSHROOMS, {130, y - 12});
    /* Down to where the dark below the play takes over. */
    float height = clamp(rect_bottom(downward_shaft()) - y, 0, FLOOR_DEPTH);
    shape_gradient((Rect){0, y, DOWNWARD_WIDTH, height}, RGB(0x525A88),
                   colour_mix(RGB(0x525A88), COLOUR_INK, height / FLOOR_DEPTH));
    for (int i = 0; i < DOWNWARD_WIDTH / 10; i++)
        shape_rect((Rect){(float)i * 10, y + (float)(i % 2) * 10, 10, 10}, COLOUR_TEXT);
}

static void draw_platform(const Scene *scene, const DownwardPlatform *platform, Vec top)
{
    Vec stretch = {(float)platform->width / DRAWN_WIDTH, 1};
    float pressed = scene_afterglow(scene, platform->touched_tick, 9);
    if (platform->sway > 0) {
        Vec from = {(float)(platform->middle - platform->sway) - (float)platform->width / 2, top.y + 8};
        Vec to = {2 * (float)platform->middle - from.x, from.y};
        shape_line(from, to, 3, colour_fade(COLOUR_MUTED, 0.4F));
        shape_disc(from, 4, COLOUR_MUTED);
        shape_disc(to, 4, COLOUR_MUTED);
    }
    switch (platform->kind) {
    case DOWNWARD_SOLID:
        DRAW_SPRITE(SPRITE_DOWNWARD_PLATFORM_SOLID, vec_move(top, 0, 12 + 3 * pressed), .stretch = stretch);
        break;
    case DOWNWARD_SPIKY:
        DRAW_SPRITE(SPRITE_DOWNWARD_PLATFORM_SPIKY, vec_move(top, 0, 12), .stretch = stretch);
        break;
    case DOWNWARD_BELT: draw_belt(scene, platform, top); break;
    case DOWNWARD_SPRING:
        DRAW_SPRITE(pressed > 0.4F ? SPRITE_DOWNWARD_PLATFORM_SPRING_PRESSED : SPRITE_DOWNWARD_PLATFORM_SPRING,
                    vec_move(top, 0, 14), .stretch = stretch);
        break;
    case DOWNWARD_TURNABLE:
        DRAW_SPRITE(SPRITE_DOWNWARD_PLATFORM_FLIPPING, vec_move(top, 0, 9), .stretch = stretch,
                    .angle = turnable_angle(scene, platform));
        break;
    case DOWNWARD_FLOOR: draw_floor(scene, top.y); break;
    }
}

static float shown_row_y(const Scene *scene, int32_t row)
{
    return from_fixed(downward_row_y(scene->state, row)) + risen(scene->state) - shown_depth(scene);
}

static void draw_platforms(const Scene *scene, bool with_floor)
{
    const Downward *game = scene->state, *before = scene->before;
    for (int32_t row = game->first_row; row < downward_end_row(game); row++) {
        const DownwardPlatform *platform = downward_platform(game, row);
        float x = mix(from_fixed(downward_platform_x(game, platform, before->ticks)),
                      from_fixed(downward_platform_x(game, platform, game->ticks)), scene->blend);
        if (with_floor || platform->kind != DOWNWARD_FLOOR)
            draw_platform(scene, platform, (Vec){x, shown_row_y(scene, row)});
    }
}

static void draw_gems(const Scene *scene)
{
    const Downward *game = scene->state;
    for (int32_t row = game->first_row; row < downward_end_row(game); row++) {
        Vec at = {(float)downward_platform(game, row)->gem_x,
                  shown_row_y(scene, row) - DOWNWARD_GEM_HEIGHT + 3 * wave(scene->seconds + (float)row * 0.3F)};
        if (at.x == 0)
            continue;
        sprite_glow(at, 30, colour_fade(RGB(0xFF6FB5), 0.55F));
        DRAW_SPRITE(SPRITE_DOWNWARD_GEM, at, 1.1F);
    }
}

static Vec miner_place(const Scene *scene, int index)
{
    const Downward *game = scene->state, *before = scene->before;
    return scene_place(scene, before->miners[index].at, game->miners[index].at);
}

static Sprite pose(const Scene *scene, const DownwardMiner *miner, const Outfit *outfit)
{
    if (miner->fate == DOWNWARD_ARRIVED)
        return outfit->idle;
    if (miner->fate != DOWNWARD_ALIVE || scene_afterglow(scene, miner->hurt_tick, HURT_TICKS) > 0)
        return outfit->hurt;
    if (!miner->standing)
        return outfit->fall;
    return miner->steer == 0 ? outfit->idle : (Sprite)(outfit->run + (int)(scene->seconds * 14) % RUN_FRAMES);
}

static void draw_miner(const Scene *scene, int index)
{
    const Downward *game = scene->state;
    const DownwardMiner *miner = &game->miners[index];
    Vec feet = miner_place(scene, index);
    float facing = (float)miner->facing, angle = miner->standing ? 0 : (float)miner->steer * 0.12F;
    float squash = 0.3F * scene_afterglow(scene, miner->landed_tick, 9) - 0.012F * fabsf(from_fixed(miner->fall)) +
                   0.015F * wave(scene->seconds);
    if (miner->fate == DOWNWARD_ARRIVED) {
        feet.y -= 22 * fabsf(wave(scene->seconds - (float)miner->landed_tick / TICKS_PER_SECOND));
    } else if (miner->fate != DOWNWARD_ALIVE) {
        /* Knocked off its feet, it tumbles out of the shaft. */
        float since = clamp(scene->seconds - (float)miner->out_tick / TICKS_PER_SECOND, 0, 3);
        feet.y += since * (900 * since - (miner->fate == DOWNWARD_SPIKED ? 300.0F : 0));
        angle = -facing * since * 7;
    }
    Vec middle = vec_move(feet, 0, -FEET * MINER_SCALE * (1 - squash)), lamp = vec_move(middle, facing * 15, -22);
    float beam = facing * (miner->standing ? 1.85F : 2.2F);
    DRAW_SPRITE(SPRITE_CONE, vec_toward(lamp, beam, 67), 1.4F, .angle = beam + TURN / 2,
                .tint = colour_fade(RGB(0xFFF2C0), 0.4F));
    float shimmer = downward_in_grace(game, miner) ? 0.5F + 0.5F * wave(scene->seconds * 3) : 0;
    DRAW_SPRITE(pose(scene, miner, &downward_outfits[index]), middle, MINER_SCALE,
                {facing * (1 + squash), 1 - squash}, angle, colour_mix(WHITE, RGB(0xFF8090), shimmer));
    if (game->miner_count > 1 && miner->fate == DOWNWARD_ALIVE)
        DRAW_SPRITE(downward_outfits[index].tag, vec_move(feet, 0, -72), 0.8F);
}

/* By its depth in the shaft, which may have risen further in its run than in this one. */
static void draw_ghost(const Scene *scene)
{
    const Scene *ghost = scene->ghost;
    const DownwardMiner *miner = &((const Downward *)ghost->state)->miners[0];
    Vec middle = vec_move(miner_place(ghost, 0), 0, shown_depth(ghost) - shown_depth(scene) - FEET * MINER_SCALE);
    Colour pale = colour_fade(RGB(0xB0F0FF), miner->fate == DOWNWARD_ALIVE ? 0.5F : 0.25F);
    if (middle.y > DOWNWARD_HEIGHT)
        DRAW_SPRITE(SPRITE_CHEVRON, {middle.x, DOWNWARD_HEIGHT - 20}, 0.8F, .angle = TURN / 4, .tint = pale);
    else if (middle.y > 0)
        DRAW_SPRITE(pose(ghost, miner, &downward_outfits[0]), middle, MINER_SCALE, {(float)miner->facing, 1},
                    .tint = pale);
}

/* One pool of light, which stretches over both miners if there are two. */
static Arc lamplight(const Scene *scene)
{
    const Downward *game = scene->state;
    int last = game->miner_count - 1;
    Vec first = miner_place(scene, game->miners[0].fate == DOWNWARD_ALIVE ? 0 : last);
    Vec second = game->miners[last].fate == DOWNWARD_ALIVE ? miner_place(scene, last) : first;
    float reach = (float)game->level.light + vec_length(vec_sub(first, second)) / 2;
    return (Arc){vec_mix(first, second, 0.5F), reach * 1.1F, 0, TURN};
}

static void draw_shaft(const Scene *scene, Rect shaft)
{
    downward_draw_cave(scene->scenery, shaft, shown_depth(scene), scene->seconds);
    draw_platforms(scene, true);
}

/* The cave is drawn only around the light. Beyond it there is the dark, and a hint of the platforms. */
static void draw_dark_shaft(const Scene *scene, Rect shaft)
{
    const Colour dark = RGB(0x06080F);
    Arc light = lamplight(scene);
    Rect lit = rect_around(light.centre, 2 * light.radius, 2 * light.radius);
    draw_push();
    draw_clip(shaft);
    draw_push();
    draw_clip(rect_inset(lit, -2, -2));
    draw_shaft(scene, shaft);
    shape_annulus(light, light.radius / 2, light.radius, colour_fade(dark, 0), dark);
    draw_pop();
    shape_annulus(light, light.radius, light.radius + DOWNWARD_HEIGHT * 3, dark, dark);
    draw_fade(0.04F);
    draw_platforms(scene, false);
    draw_pop();
}

void downward_draw(const Scene *scene)
{
    const Downward *game = scene->state;
    downward_draw_rock(scene->scenery, shown_depth(scene));
    if (game->level.light > 0)
        draw_dark_shaft(scene, downward_shaft());
    else
        draw_shaft(scene, downward_shaft());
    draw_gems(scene);
    if (scene->ghost != NULL)
        draw_ghost(scene);
    for (int i = game->miner_count - 1; i >= 0; i--)
        draw_miner(scene, i);
    downward_draw_frame(scene->scenery, shown_depth(scene));
    effects_draw();
}
