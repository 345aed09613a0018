#include "games/downward/descent/view.h"

#include "engine/effects.h"
#include "engine/weather.h"
#include "games/downward/descent/backdrops.h"
#include "games/downward/descent/boss_view.h"
#include "games/downward/descent/ceiling.h"
#include "games/downward/descent/cell_view.h"
#include "games/downward/descent/rows.h"
#include "ui/widgets.h"

enum { BOUNCE_TICKS = 22, SOMERSAULT_TICKS = 26, HOT_CHAIN = 5 };

static const Sprite dive_poses[] = {SPRITE_DOWNWARD_STAGE_MINER_DIVE, SPRITE_DOWNWARD_STAGE_MATE_DIVE};
static const Sprite stomp_poses[] = {SPRITE_DOWNWARD_STAGE_MINER_STOMP, SPRITE_DOWNWARD_STAGE_MATE_STOMP};

static Vec feet_of(const Scene *scene, int index)
{
    const Descent *game = scene->state, *before = scene->before;
    return descent_place(scene, before->miners[index].body.at, game->miners[index].body.at);
}

static Sprite pose(const Scene *scene, int index)
{
    const DescentMiner *miner = &((const Descent *)scene->state)->miners[index];
    const Outfit *outfit = &downward_outfits[index];
    if (miner->fate == DESCENT_ARRIVED)
        return stomp_poses[index];
    if (miner->fate == DESCENT_OUT || scene_afterglow(scene, miner->hurt_tick, HURT_TICKS) > 0)
        return outfit->hurt;
    if (miner->body.dive_ticks > 0)
        return dive_poses[index];
    if (miner->body.underfoot == DESCENT_EMPTY)
        return scene_afterglow(scene, miner->bounced_tick, BOUNCE_TICKS) > 0 ? stomp_poses[index] : outfit->fall;
    return miner->body.steer == 0 ? outfit->idle : (Sprite)(outfit->run + (int)(scene->seconds * 14) % RUN_FRAMES);
}

static void draw_bubble(const Scene *scene, int index)
{
    Vec middle = vec_move(feet_of(scene, index), 0, -24 + 3 * wave(scene->seconds));
    float wobble = 0.04F * wave(scene->seconds * 2.3F);
    DRAW_SPRITE(pose(scene, index), middle, 0.8F, .angle = 0.25F * wave(scene->seconds * 0.6F));
    DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_BUBBLE, middle, .stretch = {1 + wobble, 1 - wobble});
}

/* The chain's length, on the side where there is room. It jumps with each link. */
static void draw_chain_count(const Scene *scene, Vec middle)
{
    const Descent *game = scene->state;
    Vec at = vec_move(middle, middle.x > DOWNWARD_WIDTH - 100 ? -54 : 54, -14);
    DRAW_TEXT(label("×%d", game->chain).text, rect_around(at, 100, 40), game->chain < HOT_CHAIN ? 22 : 28,
              descent_chain_colour(game->chain), ALIGN_CENTRE, .bold = true, .outline = COLOUR_INK, .fixed = true,
              .zoom = 1 + 0.5F * scene_afterglow(scene, game->linked_tick, 9));
}

static void draw_miner(const Scene *scene, int index)
{
    const Descent *game = scene->state;
    const DescentMiner *miner = &game->miners[index];
    const DescentBody *body = &miner->body;
    if (miner->fate == DESCENT_CARRIED || (miner->fate == DESCENT_OUT && game->miner_count > 1)) {
        draw_bubble(scene, index);
        return;
    }
    Vec feet = feet_of(scene, index);
    bool stands = body->underfoot != DESCENT_EMPTY, is_hot = miner->in_chain && game->chain >= HOT_CHAIN;
    float facing = (float)miner->facing, angle = stands ? 0 : (float)body->steer * 0.14F;
    float since = clamp(scene->seconds - (float)miner->fate_tick / TICKS_PER_SECOND, 0, 3);
    float squash = 0.3F * scene_afterglow(scene, int_max(miner->landed_tick, miner->bounced_tick), 7) -
                   0.009F * fabsf(descent_pixels(body->fall)) + 0.015F * wave(scene->seconds);
    if (miner->fate == DESCENT_ARRIVED) {
        feet.y -= 22 * fabsf(wave(scene->seconds - (float)miner->fate_tick / TICKS_PER_SECOND));
    } else if (miner->fate == DESCENT_OUT) {
        feet.y += since * (900 * since - 300);
        angle = -facing * since * 7;
    } else if (is_hot && !stands && body->dive_ticks == 0 && !display.reduced_motion) {
        angle += facing * TURN * ease_out(1 - scene_afterglow(scene, miner->bounced_tick, SOMERSAULT_TICKS));
    }
    Vec middle = vec_move(feet, 0, -FEET * MINER_SCALE * (1 - squash));
    float beam = facing * (stands ? 1.85F : 2.2F);
    if (!descent_row(game, fixed_floor(body->at.y))->flooded)
        DRAW_SPRITE(SPRITE_CONE, vec_toward(vec_move(middle, facing * 15, -22), beam, 57), 1.2F,
                    .angle = beam + TURN / 2, .tint = colour_fade(RGB(0xFFF2C0), 0.32F));
    if (body->dive_ticks > 0) {
        float length = lesser((float)body->dive_ticks * 20, 150);
        shape_gradient((Rect){middle.x - 15, middle.y - length, 30, length}, colour_fade(WHITE, 0),
                       colour_fade(WHITE, 0.4F));
    }
    if (is_hot)
        sprite_glow(middle, 56, colour_fade(descent_chain_colour(game->chain), 0.6F));
    float shimmer = game->ticks < miner->safe_tick ? 0.5F + 0.5F * wave(scene->seconds * 3) : 0;
    DRAW_SPRITE(pose(scene, index), middle, MINER_SCALE, {facing * (1 + squash), 1 - squash}, angle,
                colour_mix(WHITE, RGB(0xFF8090), shimmer));
    if (game->miner_count > 1)
        DRAW_SPRITE(downward_outfits[index].tag, vec_move(feet, 0, -72), 0.8F);
    if (miner->in_chain && game->chain >= 2)
        draw_chain_count(scene, middle);
}

static void draw_ghost(const Scene *scene, float view_y)
{
    Vec middle = vec_move(feet_of(scene->ghost, 0), 0, -FEET * MINER_SCALE);
    Colour pale = colour_fade(RGB(0xB0F0FF), 0.5F);
    if (middle.y > view_y + DOWNWARD_HEIGHT)
        DRAW_SPRITE(SPRITE_CHEVRON, {middle.x, view_y + DOWNWARD_HEIGHT - 20}, 0.8F, .angle = TURN / 4,
                    .tint = pale);
    else
        DRAW_SPRITE(pose(scene->ghost, 0), middle, MINER_SCALE, .tint = pale);
}

/* Beyond the lamp, blocks are dim. Gems and creatures shine. */
static void draw_darkness(const Scene *scene)
{
    const Descent *game = scene->state;
    const DescentMiner *leader = descent_leader(game);
    Colour dark = colour_fade(RGB(0x06080F), 0.84F);
    Arc light = {feet_of(scene, leader != NULL ? (int)(leader - game->miners) : 0), (float)game->level.light, 0,
                 TURN};
    shape_annulus(light, light.radius * 0.6F, light.radius, colour_fade(dark, 0), dark);
    shape_annulus(light, light.radius, light.radius + DOWNWARD_HEIGHT * 2, dark, dark);
}

/* Its glow reaches further down as it nears a miner. */
static void draw_ceiling(const Scene *scene, float view_y)
{
    const Descent *game = scene->state, *before = scene->before;
    const float width = DOWNWARD_WIDTH / 6.0F;
    float tips = mix(descent_pixels(before->ceiling_y), descent_pixels(game->ceiling_y), scene->blend), threat = 0;
    for (int i = 0; i < game->miner_count; i++) {
        if (game->miners[i].fate == DESCENT_ACTIVE)
            threat = greater(threat, ramp(feet_of(scene, i).y - tips, 140, 60));
    }
    Colour glow = colour_mix(RGB(0x5A1630), COLOUR_DANGER, threat * (0.6F + 0.2F * wave(scene->seconds * 2)));
    shape_gradient((Rect){0, tips - 34, DOWNWARD_WIDTH, 50 + 60 * threat}, colour_fade(glow, 0.85F),
                   colour_fade(glow, 0));
    shape_rect((Rect){0, view_y - CELL / 2, DOWNWARD_WIDTH, tips - view_y - 14}, RGB(0x2A1428));
    for (int i = 0; i < 6; i++)
        DRAW_SPRITE(SPRITE_DOWNWARD_CEILING_SPIKES, {width * ((float)i + 0.5F), tips - 30}, (width + 1) / 96);
    descent_draw_drill(scene, tips);
}

void descent_draw(const Scene *scene)
{
    const Descent *game = scene->state;
    DescentWorld world = descent_world(scene->world);
    float view_y = descent_shown_view(scene);
    descent_draw_backdrop(world, scene->scenery, view_y, scene->seconds);
    if (game->level.wind > 0)
        wind_draw((Rect){0, 120, DOWNWARD_WIDTH, 400}, (float)descent_wind_way(game->miners[0].body.at.y),
                  scene->seconds);
    draw_push();
    draw_clip((Rect){0, -CELL / 2, DOWNWARD_WIDTH, DESCENT_SIGHT_END + CELL / 2});
    draw_move((Vec){0, -view_y});
    descent_draw_boss_behind(scene);
    descent_draw_blocks(scene);
    if (game->level.light > 0)
        draw_darkness(scene);
    descent_draw_things(scene);
    descent_draw_boss(scene);
    if (scene->ghost != NULL)
        draw_ghost(scene, view_y);
    draw_ceiling(scene, view_y);
    for (int i = game->miner_count - 1; i >= 0; i--)
        draw_miner(scene, i);
    effects_draw();
    draw_pop();
    descent_draw_walls(world, view_y);
}
