#include "engine/game.h"
#include "engine/effects.h"
#include "games/dodge/dodge.h"
#include "ui/widgets.h"

static const Binding controls[] = {{"move", DODGE_LEFT, {SCAN_LEFT, SCAN_A}, PAD_LEFT},
                                   {"move", DODGE_RIGHT, {SCAN_RIGHT, SCAN_D}, PAD_RIGHT}};

static void steer(const Hands *hands, const void *state, Input *input)
{
    (void)state;
    if (hands->touch_count > 0)
        input->buttons |= hands->touches[0].at.x * 2 < DODGE_WIDTH ? DODGE_LEFT : DODGE_RIGHT;
}

static void draw_cover(Rect rect, bool bare)
{
    shape_gradient(rect, RGB(0x16204A), RGB(0x3C6A8C));
    if (!bare)
        DRAW_SPRITE(SPRITE_AVATAR, rect_centre(rect), 1.5F);
}

static void draw(const Scene *scene)
{
    const Dodge *game = scene->state, *before = scene->before;
    draw_cover(draw_visible(), true);
    DRAW_SPRITE(SPRITE_AVATAR, scene_place(scene, before->player, game->player));
    for (int i = 0; i < DODGE_ROCKS; i++)
        DRAW_SPRITE(SPRITE_PENTAGON, from_point(game->rocks[i]), .angle = scene->seconds, .tint = COLOUR_DANGER);
    effects_draw();
}

static void react(const void *state, Event event)
{
    const Dodge *game = state;
    effect_sparks(from_point(event.at), COLOUR_STAR, 8);
    effect_sound(event.type == DODGE_HIT ? "common.hurt" : "common.tally", from_point(event.at), 0);
    if (event.type == DODGE_HIT)
        effect_hurt(game->lives, game->level.lives);
}

static void hud(const void *state, Hud *shown)
{
    const Dodge *game = state;
    shown->life = (Gauge){tr("hud.lives"), game->lives, game->level.lives, SPRITE_HEART, SPRITE_HEART_EMPTY};
    shown->progress = (Gauge){tr("dodge.rocks"), game->passed, game->cursor.length > 0 ? 0 : game->level.goal};
}

static void draw_map_ground(const MapWorld *world)
{
    map_draw_hills(world, -100, (const Colour[]){RGB(0x16204A), RGB(0x3C6A8C)}, 2, 0);
}

const Game dodge_game = {.rules = &dodge_rules,
                         .look = {.id = "dodge",
                                  .accent = RGB(0x8CD0FF),
                                  .icon = SPRITE_AVATAR,
                                  .tip_pictures = (const Sprite[]){SPRITE_PENTAGON},
                                  .tip_count = 1,
                                  .draw_cover = draw_cover,
                                  .map = {draw_map_ground, NULL, COLOUR_RAISED, COLOUR_STAR}},
                         .stat_icons = {SPRITE_HEART},
                         .controls = controls,
                         .control_count = COUNT_OF(controls),
                         .steer = steer,
                         .draw = draw,
                         .react = react,
                         .hud = hud};
