#include "games/turret/siege/boss_view.h"

#include "games/turret/siege/bug_view.h"
#include "games/turret/siege/hive.h"
#include "games/turret/siege/titan.h"
#include "games/turret/siege/worm.h"
#include "ui/widgets.h"

static const float SCALE = 0.8F;
static const Vec ORIGIN = {0, 0};

static const SiegeFight *fight_of(const Scene *scene)
{
    return &((const Siege *)scene->state)->fight;
}

static Vec part_place(const Scene *scene, int part)
{
    return siege_body_place(scene, fight_of(scene)->slots[part]);
}

/* With its shadow. It reddens when hit, and doesn't flash, as hits come many times a second. */
static void draw_part(const Scene *scene, int part, Placement placement)
{
    const Boss *boss = &fight_of(scene)->boss;
    bool shakes = boss->beat == BOSS_TELLING || boss->beat == BOSS_DYING;
    placement.at.x += shakes ? 2.5F * wave((float)boss->beat_ticks * 0.21F + (float)part * 0.3F) : 0;
    Placement shadow = placement;
    shadow.at = vec_move(shadow.at, 4, 6);
    shadow.tint = colour_fade(COLOUR_INK, 0.3F);
    sprite_draw(&shadow);
    placement.tint = colour_mix(WHITE, RGB(0xFFB0A8), scene_afterglow(scene, boss->parts[part].hit_tick, 24));
    sprite_draw(&placement);
}

static void draw_worm(const Scene *scene)
{
    const SiegeFight *fight = fight_of(scene);
    const Boss *boss = &fight->boss;
    float head = from_fixed(fight->distance), tail = from_fixed(siege_worm_along(fight, SIEGE_WORM_PARTS - 1));
    float opening = boss->beat == BOSS_TELLING ? ease_pop(from_fixed(boss_beat_share(boss))) : ramp(tail, 220, 120);
    float closing = ramp(head, 400, 430) * ramp(tail, SIEGE_WORM_DIVE + 30, SIEGE_WORM_DIVE);
    if (opening > 0)
        DRAW_SPRITE(SPRITE_TURRET_WORM_HOLE, from_point(siege_worm_way(fight, 0)), SCALE * opening);
    if (closing > 0)
        DRAW_SPRITE(SPRITE_TURRET_WORM_HOLE, from_point(siege_worm_way(fight, FIXED(SIEGE_WORM_DIVE))),
                    SCALE * closing);
    for (int part = SIEGE_WORM_PARTS - 1; part >= 0; part--) {
        Fixed along = siege_worm_along(fight, part);
        if (along < 0 || along > FIXED(SIEGE_WORM_DIVE))
            continue;
        Vec at = part_place(scene, part), way = from_point(point_sub(siege_worm_way(fight, along + FIXED(12)),
                                                                     siege_worm_way(fight, along - FIXED(12))));
        float depth = ramp(lesser(from_fixed(along), SIEGE_WORM_DIVE - from_fixed(along)), 0, 36);
        Sprite sprite = part == SIEGE_WORM_PARTS - 1 ? SPRITE_TURRET_WORM_TAIL : SPRITE_TURRET_WORM_SEGMENT;
        if (part == 0) {
            bool is_open = boss->beat == BOSS_OPEN || boss->beat == BOSS_DYING;
            float facing_turret = ramp(head, 330, 400) * ramp(head, 440, 400);
            way = vec_mix(vec_scale(way, 1 / vec_length(way)), vec_scale(at, -1 / vec_length(at)), facing_turret);
            sprite = is_open ? SPRITE_TURRET_WORM_HEAD_OPEN : SPRITE_TURRET_WORM_HEAD;
        }
        draw_part(scene, part, (Placement){sprite, at, SCALE * mix(0.5F, 1, depth), .angle = vec_angle(way)});
    }
}

static void draw_hive(const Scene *scene)
{
    const SiegeFight *fight = fight_of(scene);
    draw_part(scene, 0,
              (Placement){SPRITE_TURRET_HIVE_CORE, part_place(scene, 0), SCALE + 0.02F * wave(scene->seconds)});
    for (int plate = 1; plate <= SIEGE_HIVE_PLATES; plate++) {
        const BossPart *part = &fight->boss.parts[plate];
        Sprite sprite =
            part->health * 2 > part->full_health ? SPRITE_TURRET_HIVE_PLATE : SPRITE_TURRET_HIVE_PLATE_CRACKED;
        if (part->health > 0)
            draw_part(scene, plate,
                      (Placement){sprite, part_place(scene, plate), SCALE,
                                  .angle = from_angle(siege_hive_plate_angle(fight, plate))});
    }
}

static Vec on_titan(Vec origin, float heading, Vec offset)
{
    return vec_toward(vec_toward(origin, heading, -offset.y * SCALE), heading + TURN / 4, offset.x * SCALE);
}

static void draw_titan(const Scene *scene)
{
    const SiegeFight *fight = fight_of(scene);
    Vec shell = part_place(scene, 0);
    float heading = from_angle(siege_titan_heading(fight));
    for (int leg = 0; leg < SIEGE_TITAN_LEGS; leg++) {
        float side = leg < 2 ? 1 : -1,
              swing = 7 * wave((float)fight->boss.age_ticks / 40 + (leg % 3 == 0 ? 0.5F : 0));
        float angle = heading + side * ((leg % 2 == 0 ? 44.0F : 112.0F) + swing) / 360 * TURN;
        Vec hip = on_titan(shell, heading, (Vec){44 * side, leg % 2 == 0 ? -34.0F : 40.0F});
        if (fight->boss.parts[leg + 1].health > 0)
            draw_part(
                scene, leg + 1,
                (Placement){
                    SPRITE_TURRET_TITAN_LEG, on_titan(hip, angle, (Vec){7 * side, -50}), SCALE, {side, 1}, angle});
    }
    draw_part(
        scene, 0,
        (Placement){SPRITE_TURRET_TITAN_HEAD, on_titan(shell, heading, (Vec){0, -104}), SCALE, .angle = heading});
    bool is_cracked = fight->boss.parts[0].exposed || fight->boss.beat == BOSS_DYING;
    draw_part(scene, 0,
              (Placement){is_cracked ? SPRITE_TURRET_TITAN_SHELL_CRACKED : SPRITE_TURRET_TITAN_SHELL, shell, SCALE,
                          .angle = heading});
}

/* The lane down which the blow will come. */
static void draw_lane(const Scene *scene)
{
    Vec from = part_place(scene, 0);
    shape_line(from, ORIGIN, 70, colour_fade(COLOUR_DANGER, 0.22F));
    for (int i = 0; i < 4; i++) {
        float along = fmodf(scene->seconds * 0.7F + (float)i / 4, 1);
        DRAW_SPRITE(SPRITE_CHEVRON, vec_mix(from, ORIGIN, along), 1.3F, .angle = vec_angle(from) + TURN / 4,
                    .tint = colour_fade(COLOUR_DANGER, wave(along / 2)));
    }
}

void siege_draw_boss(const Scene *scene)
{
    static const struct {
        Sprite sprite; /* any of its sheet */
        void (*draw)(const Scene *scene);
    } looks[SIEGE_BOSS_COUNT] = {{SPRITE_TURRET_WORM_HEAD, draw_worm},
                                 {SPRITE_TURRET_HIVE_CORE, draw_hive},
                                 {SPRITE_TURRET_TITAN_SHELL, draw_titan}};
    const Siege *siege = scene->state;
    const Boss *boss = &siege->fight.boss;
    for (int kind = 0; kind < SIEGE_BOSS_COUNT; kind++) {
        if ((siege->bosses_in_stage >> kind & 1) != 0)
            sprite_prefetch(looks[kind].sprite);
    }
    if (!boss_is_present(boss))
        return;
    if (siege_boss_threatens(&siege->fight))
        draw_lane(scene);
    float share = from_fixed(boss_beat_share(boss));
    draw_push();
    if (boss->beat == BOSS_ARRIVING)
        draw_fade(ramp(share, 0, 0.4F));
    else if (boss->beat == BOSS_DYING)
        draw_fade(ramp(share, 1, 0.6F));
    looks[siege->fight.kind].draw(scene);
    draw_pop();
}

void siege_draw_boss_signs(const Scene *scene)
{
    const Siege *siege = scene->state;
    const SiegeFight *fight = &siege->fight;
    if (!boss_is_fighting(&fight->boss))
        return;
    for (int part = 0; part < fight->boss.part_count; part++) {
        if (fight->boss.parts[part].exposed && (part == 0 || fight->kind == SIEGE_TITAN))
            DRAW_SPRITE(SPRITE_CROSSHAIR, part_place(scene, part), part == 0 ? 1.3F : 0.8F, .angle = scene->seconds,
                        .tint = COLOUR_STAR);
    }
    if (!siege_boss_threatens(fight))
        return;
    Vec at = part_place(scene, 0);
    float broken = (float)fight->stagger / (float)siege_stagger_needed(siege);
    shape_ring(at, 68, 7, colour_fade(COLOUR_DANGER, 0.7F));
    shape_arc((Arc){at, 68, 0, TURN * clamp(broken, 0.01F, 1)}, 7, COLOUR_STAR);
}
