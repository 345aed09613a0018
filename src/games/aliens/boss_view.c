#include "games/aliens/boss_view.h"

#include "engine/stage_art.h"
#include "games/aliens/art.h"
#include "games/aliens/dreadnought.h"
#include "games/aliens/harvester.h"
#include "games/aliens/serpent.h"
#include "ui/widgets.h"

static const float HARVESTER_SCALE = 0.87F, SERPENT_SCALE = 0.75F, DREADNOUGHT_SCALE = 0.78F;

/* ---- The mothership ---- */

static void draw_ray(const Scene *scene, Vec from)
{
    const Aliens *game = scene->state;
    Rect column = {from.x - ALIENS_RAY_HALF_WIDTH, from.y, 2 * ALIENS_RAY_HALF_WIDTH, ALIENS_STREET_Y - from.y};
    float charge = ramp((float)(game->mother.ray_tick - game->ticks), ALIENS_RAY_WARNING_TICKS, 0);
    sprite_glow(from, 30 + 50 * charge, COLOUR_DANGER);
    if (charge < 1) {
        shape_gradient(column, colour_fade(COLOUR_DANGER, 0.1F), colour_fade(COLOUR_DANGER, 0.35F * charge));
        for (int side = 0; side < 2; side++)
            shape_line(rect_at(column, (float)side, 0), rect_at(column, (float)side, 1), 1.5F, COLOUR_DANGER);
        sprite_fit(SPRITE_ICON_WARNING, rect_around(rect_at(column, 0.5F, 0.7F), 32, 32), WHITE);
        return;
    }
    shape_round(rect_inset(column, -4, -4), 20, colour_fade(COLOUR_DANGER, 0.85F));
    shape_round(rect_inset(column, 9 + 3 * wave(scene->seconds * 9), 0), 12, WHITE);
    sprite_glow(rect_at(column, 0.5F, 1), 90, COLOUR_DANGER);
}

void aliens_draw_mother(const Scene *scene)
{
    const Aliens *game = scene->state, *before = scene->before;
    const AliensMother *mother = &game->mother;
    float wrecked = mother->health > 0 ? 0 : 1 - scene_afterglow(scene, mother->hit_tick, 70),
          hit = scene_afterglow(scene, mother->hit_tick, 6);
    Vec at = vec_move(scene_place(scene, before->mother.came ? before->mother.at : mother->at, mother->at), 0,
                      3 * wave(scene->seconds * 0.5F) - 3 * hit + 160 * wrecked * wrecked);
    if (aliens_ray_is_near(game))
        draw_ray(scene, vec_move(at, 0, 40));
    DRAW_SPRITE(SPRITE_ALIENS_MOTHERSHIP, at, 0.66F, .angle = 0.4F * wrecked,
                .tint =
                    colour_fade(colour_mix(game->level.ray_cost > 0 ? RGB(0xFFB0A0) : WHITE, RGB(0xFF8090), hit),
                                ramp(wrecked, 1, 0.6F)));
    meter_draw(rect_around((Vec){ALIENS_WIDTH / 2.0F, 14}, 200, 10),
               (float)mother->health / (float)game->level.mothership, COLOUR_DANGER);
}

/* ---- What the bosses share ---- */

static const AliensFight *fight_of(const Scene *scene)
{
    return &((const Aliens *)scene->state)->fight;
}

static float beat_share(const Scene *scene)
{
    return from_fixed(boss_beat_share(&fight_of(scene)->boss));
}

/* It trembles as it dies, and before it throws itself at the ground. */
static Vec tremble(const Scene *scene)
{
    const AliensFight *fight = fight_of(scene);
    bool winds_up = fight->boss.beat == BOSS_TELLING && fight->boss.phase > 0 && fight->kind != ALIENS_DREADNOUGHT;
    float size = (winds_up || fight->boss.beat == BOSS_DYING) && !display.reduced_motion ? 3 : 0;
    return (Vec){size * wave(scene->seconds * 15), 0};
}

static Vec boss_place(const Scene *scene)
{
    const AliensFight *before = &((const Aliens *)scene->before)->fight, *fight = fight_of(scene);
    Point was = before->boss.age_ticks + 1 == fight->boss.age_ticks ? before->at : fight->at;
    return vec_add(scene_place(scene, was, fight->at), tremble(scene));
}

static Vec part_place(const Scene *scene, int index)
{
    const AliensFight *before = &((const Aliens *)scene->before)->fight, *fight = fight_of(scene);
    const BossPart *part = &fight->boss.parts[index];
    Point was = before->boss.age_ticks + 1 == fight->boss.age_ticks ? part->was : part->at;
    return vec_move(vec_add(scene_place(scene, was, part->at), tremble(scene)), 0,
                    -3 * scene_afterglow(scene, part->hit_tick, 6));
}

static Colour part_tint(const Scene *scene, int index)
{
    return colour_mix(WHITE, RGB(0xFF9AA8), scene_afterglow(scene, fight_of(scene)->boss.parts[index].hit_tick, 8));
}

static bool is_damaged(const BossPart *part)
{
    return part->health * 2 <= part->full_health;
}

static void draw_target(const Scene *scene, int index, float radius)
{
    if (!fight_of(scene)->boss.parts[index].exposed)
        return;
    for (int i = 0; i < 4; i++) {
        float from = ((float)i / 4 + scene->seconds * 0.25F) * TURN;
        Arc arc = {part_place(scene, index), radius + 2 * wave(scene->seconds * 2), from, from + TURN / 7};
        shape_arc(arc, 6, COLOUR_INK);
        shape_arc(arc, 3, COLOUR_STAR);
    }
}

static void draw_smoke(const Scene *scene, Vec from, float way)
{
    for (int i = 0; i < 5; i++) {
        float age = scene->seconds * 0.6F + (float)i / 5;
        age -= floorf(age);
        DRAW_SPRITE(SPRITE_DOT, vec_move(from, way * 46 * age, -26 * age), 1 + 1.8F * age,
                    .tint = colour_fade(RGB(0x9C90B8), 0.5F * (1 - age)));
    }
}

/* ---- The Harvester ---- */

static void draw_pod(const Scene *scene, int index)
{
    const AliensFight *fight = fight_of(scene);
    const BossPart *pod = &fight->boss.parts[index];
    bool is_acting = index == fight->acting && pod->health > 0;
    bool is_lit = is_acting && (fight->boss.beat == BOSS_TELLING || fight->boss.beat == BOSS_ATTACKING);
    Vec at = part_place(scene, index), mouth = vec_move(at, 0, 42 * HARVESTER_SCALE);
    if (is_lit && fight->boss.beat == BOSS_TELLING)
        aliens_draw_beam(mouth, HARVESTER_BEAM_HALF_WIDTH, 0.45F * beat_share(scene), scene->seconds);
    for (int layer = 0; is_lit && fight->boss.beat == BOSS_ATTACKING && layer < 2; layer++)
        aliens_draw_beam(mouth, HARVESTER_BEAM_HALF_WIDTH + (layer == 0 ? 10 : -14), 1, scene->seconds);
    Sprite sprite = is_damaged(pod) ? SPRITE_ALIENS_HARVESTER_POD_DAMAGED : SPRITE_ALIENS_HARVESTER_POD;
    if (is_lit)
        sprite = SPRITE_ALIENS_HARVESTER_POD_CHARGING;
    if (pod->health == 0)
        sprite = SPRITE_ALIENS_HARVESTER_POD_BROKEN;
    DRAW_SPRITE(sprite, at, HARVESTER_SCALE,
                .angle = is_lit ? 0 : 0.04F * wave(scene->seconds * 0.7F + (float)index / 3),
                .tint = part_tint(scene, index));
}

static void draw_harvester(const Scene *scene)
{
    const Boss *boss = &fight_of(scene)->boss;
    Vec at = boss_place(scene);
    for (int side = -1; side <= 1; side += 2)
        draw_smoke(scene, vec_move(at, (float)side * 84 * HARVESTER_SCALE, -100 * HARVESTER_SCALE), (float)side);
    draw_pod(scene, HARVESTER_LEFT_POD);
    draw_pod(scene, HARVESTER_RIGHT_POD);
    bool is_dazed = boss->parts[HARVESTER_CORE].exposed || boss->beat == BOSS_DYING;
    DRAW_SPRITE(is_dazed ? SPRITE_ALIENS_HARVESTER_HULL_DAMAGED : SPRITE_ALIENS_HARVESTER_HULL, at, HARVESTER_SCALE,
                .angle = is_dazed ? 0.03F * wave(scene->seconds) : 0, .tint = part_tint(scene, HARVESTER_CORE));
    /* The reel falls away as the second phase begins. */
    float fallen = 0;
    if (boss->phase == HARVESTER_SLAMS)
        fallen = boss->round == 0 && boss->beat == BOSS_RESTING ? beat_share(scene) : 1;
    if (fallen < 1)
        DRAW_SPRITE(boss_limbs_left(boss) < 2 ? SPRITE_ALIENS_HARVESTER_REEL_DAMAGED : SPRITE_ALIENS_HARVESTER_REEL,
                    vec_move(at, 0, 58 * HARVESTER_SCALE + 260 * fallen * fallen), HARVESTER_SCALE,
                    {1, 1 + 0.04F * wave(scene->seconds * 5)}, fallen, colour_fade(WHITE, ramp(fallen, 1, 0.5F)));
    for (int i = 0; i < boss->part_count; i++)
        draw_target(scene, i, 40);
}

/* ---- The Serpent ---- */

/* Its sprites face right with their fins up, so one that heads left is flipped to keep them so. */
static void draw_along(Sprite sprite, Vec at, float heading, bool flipped, Colour tint)
{
    DRAW_SPRITE(sprite, at, SERPENT_SCALE, {1, flipped ? -1.0F : 1.0F}, heading - TURN / 4, tint);
}

static void draw_serpent_head(const Scene *scene)
{
    const AliensFight *fight = fight_of(scene);
    const Boss *boss = &fight->boss;
    Vec at = part_place(scene, SERPENT_HEAD);
    float heading = from_angle(aliens_serpent_heading(fight->travelled));
    bool is_open = boss->beat == BOSS_TELLING || boss->beat == BOSS_ATTACKING;
    if (is_open && boss->phase == SERPENT_LUNGES)
        heading = vec_angle((Vec){from_fixed(fight->goal_x - aliens_serpent_place(fight->travelled).x), 300});
    Sprite sprite = is_open ? SPRITE_ALIENS_SERPENT_HEAD_OPEN : SPRITE_ALIENS_SERPENT_HEAD;
    if (boss->parts[SERPENT_HEAD].exposed || boss->beat == BOSS_DYING)
        sprite = SPRITE_ALIENS_SERPENT_HEAD_DAMAGED;
    if (boss->beat == BOSS_TELLING)
        sprite_glow(vec_toward(at, heading, 36), 30 + 50 * beat_share(scene), COLOUR_DANGER);
    draw_along(sprite, at, heading, heading < 0, part_tint(scene, SERPENT_HEAD));
    draw_target(scene, SERPENT_HEAD, 52);
}

static void draw_serpent(const Scene *scene)
{
    const AliensFight *fight = fight_of(scene);
    for (int i = SERPENT_TAIL; i > SERPENT_HEAD; i--) {
        const BossPart *part = &fight->boss.parts[i];
        if (part->health == 0)
            continue;
        Sprite sprite = is_damaged(part) ? SPRITE_ALIENS_SERPENT_SEGMENT_DAMAGED : SPRITE_ALIENS_SERPENT_SEGMENT;
        if (i == SERPENT_TAIL)
            sprite = is_damaged(part) ? SPRITE_ALIENS_SERPENT_TAIL_DAMAGED : SPRITE_ALIENS_SERPENT_TAIL;
        /* The fins keep to the outside of each circle. */
        draw_along(sprite, part_place(scene, i),
                   from_angle(aliens_serpent_heading(fight->travelled - fight->behind[i])),
                   part->at.x > FIXED(ALIENS_WIDTH) / 2, part_tint(scene, i));
    }
    draw_serpent_head(scene);
}

/* ---- The Dreadnought ---- */

static const AliensZone *zone_of(const AliensFight *fight, int part)
{
    for (const AliensZone *zone = fight->zones; zone < fight->zones + fight->zone_count; zone++) {
        if (zone->part == part && fight->boss.parts[part].health > 0)
            return zone;
    }
    return NULL;
}

static void draw_laser(const Scene *scene, Vec from, Vec to)
{
    if (fight_of(scene)->boss.beat == BOSS_TELLING) {
        sprite_glow(from, 16 + 30 * beat_share(scene), COLOUR_DANGER);
        shape_line(from, to, 1 + 2 * beat_share(scene), colour_fade(COLOUR_DANGER, 0.8F));
        return;
    }
    Vec way = vec_sub(to, from);
    DRAW_SPRITE(SPRITE_ALIENS_DREADNOUGHT_LASER, vec_mix(from, to, 0.5F),
                .stretch = {0.8F + 0.06F * wave(scene->seconds * 9), vec_length(way) / 128},
                .angle = vec_angle(way));
    sprite_glow(to, 56, RGB(0xFF8A50));
    DRAW_SPRITE(SPRITE_SPARK, to, 1.6F, .angle = scene->seconds * 6, .tint = COLOUR_STAR);
    DRAW_SPRITE(SPRITE_SPARK, from, 1.1F);
}

static void draw_gun(const Scene *scene, int index)
{
    const BossPart *gun = &fight_of(scene)->boss.parts[index];
    const AliensZone *zone = zone_of(fight_of(scene), index);
    Vec at = part_place(scene, index);
    float angle = TURN / 2;
    Sprite sprite = is_damaged(gun) ? SPRITE_ALIENS_DREADNOUGHT_GUN_DAMAGED : SPRITE_ALIENS_DREADNOUGHT_GUN;
    if (zone != NULL) {
        Vec foot = {from_fixed(zone->x), ALIENS_STREET_Y - 6};
        angle = vec_angle(vec_sub(foot, at));
        sprite = SPRITE_ALIENS_DREADNOUGHT_GUN_CHARGING;
        draw_laser(scene, vec_toward(at, angle, 60 * DREADNOUGHT_SCALE), foot);
    }
    if (gun->exposed)
        sprite_glow(at, 56, RGB(0xFF9A3C));
    DRAW_SPRITE(gun->health > 0 ? sprite : SPRITE_ALIENS_DREADNOUGHT_GUN_BROKEN, at, DREADNOUGHT_SCALE,
                .angle = angle + TURN / 2, .tint = part_tint(scene, index));
    draw_target(scene, index, 34);
}

static void draw_dreadnought(const Scene *scene)
{
    const AliensFight *fight = fight_of(scene);
    const BossPart *core = &fight->boss.parts[DREADNOUGHT_CORE];
    Vec core_at = part_place(scene, DREADNOUGHT_CORE);
    DRAW_SPRITE(fight->boss.phase > DREADNOUGHT_GUNS_FIRE ? SPRITE_ALIENS_DREADNOUGHT_HULL_DAMAGED
                                                          : SPRITE_ALIENS_DREADNOUGHT_HULL,
                boss_place(scene), DREADNOUGHT_SCALE);
    Sprite open = is_damaged(core) ? SPRITE_ALIENS_DREADNOUGHT_CORE_DAMAGED : SPRITE_ALIENS_DREADNOUGHT_CORE_OPEN;
    DRAW_SPRITE(core->exposed || core->health == 0 ? open : SPRITE_ALIENS_DREADNOUGHT_CORE_SHUT, core_at,
                DREADNOUGHT_SCALE, .tint = part_tint(scene, DREADNOUGHT_CORE));
    for (int gun = 1; gun <= DREADNOUGHT_GUNS; gun++)
        draw_gun(scene, gun);
    if (zone_of(fight, DREADNOUGHT_CORE) != NULL)
        draw_laser(scene, core_at, (Vec){from_fixed(fight->goal_x), ALIENS_STREET_Y - 6});
    draw_target(scene, DREADNOUGHT_CORE, 50);
}

/* ---- Any of them ---- */

static const struct {
    void (*draw)(const Scene *scene);
    Sprite sprite; /* any of its sheet */
} looks[ALIENS_BOSS_COUNT] = {
    [ALIENS_HARVESTER] = {draw_harvester, SPRITE_ALIENS_HARVESTER_HULL},
    [ALIENS_SERPENT] = {draw_serpent, SPRITE_ALIENS_SERPENT_HEAD},
    [ALIENS_DREADNOUGHT] = {draw_dreadnought, SPRITE_ALIENS_DREADNOUGHT_HULL},
};

void aliens_draw_boss(const Scene *scene)
{
    const AliensFight *fight = fight_of(scene);
    if (boss_is_present(&fight->boss))
        looks[fight->kind].draw(scene);
}

void aliens_draw_boss_warnings(const Scene *scene)
{
    const AliensFight *fight = fight_of(scene);
    if (!boss_is_present(&fight->boss))
        return;
    for (const AliensZone *zone = fight->zones; zone < fight->zones + fight->zone_count; zone++)
        danger_zone_draw(from_fixed(zone->x), from_fixed(zone->half_width), ALIENS_STREET_Y,
                         fight->boss.beat == BOSS_TELLING ? beat_share(scene) : 1);
    boss_bar_draw(rect_around((Vec){ALIENS_WIDTH / 2.0F, 9}, 250, 9), &fight->boss);
}

void aliens_prefetch_boss(AliensBossKind kind)
{
    sprite_prefetch(looks[kind].sprite);
}
