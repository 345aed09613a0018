#include "games/turret/shots.h"

#include "games/turret/enemies.h"
#include "games/turret/enemy_pool.h"
#include "games/turret/gun.h"

static int32_t free_shot_count(const Turret *game)
{
    int32_t count = 0;
    for (int i = 0; i < game->gun.pool; i++)
        count += game->shots[i].serial == 0;
    return count;
}

/* `offset` is how far right of the aim line the barrel is. */
static void launch_shot(Turret *game, Fixed offset)
{
    TurretShot *shot = game->shots;
    while (shot->serial != 0)
        shot++;
    Angle heading = game->gun.facing;
    Fixed muzzle = fixed_from_int(TURRET_MUZZLE);
    *shot = (TurretShot){
        .serial = ++game->serial,
        .at = point_add(angle_point(heading, muzzle), angle_point(heading + ANGLE_QUARTER, offset)),
        .heading = heading,
        .direction = angle_point(heading, FIXED_ONE),
        .distance = muzzle,
        .pierce = game->gun.pierce,
    };
    game->shots_fired++;
}

void turret_aim_and_fire(Turret *game, Input input, Events *events)
{
    TurretGun *gun = &game->gun;
    if (!turret_gun_tick(gun, &game->level, input, free_shot_count(game) >= gun->barrels))
        return;
    if (gun->barrels == 1) {
        launch_shot(game, 0);
    } else {
        launch_shot(game, -fixed_from_int(TURRET_TWIN_OFFSET));
        launch_shot(game, fixed_from_int(TURRET_TWIN_OFFSET));
    }
    gun->fired_tick = game->ticks;
    events_add(events, (Event){TURRET_EVENT_FIRED, angle_point(gun->facing, fixed_from_int(TURRET_MUZZLE)),
                               gun->barrels, angle_to_step(gun->facing)});
}

static Point shot_ahead(const TurretShot *shot, Fixed length)
{
    return point_add(shot->at, (Point){fixed_mul(shot->direction.x, length), fixed_mul(shot->direction.y, length)});
}

/* How far a shot flies before it touches the enemy, or -1 if it doesn't within `step`. Testing the whole step
 * keeps a fast shot from jumping over a small enemy. */
static Fixed flight_to(const TurretShot *shot, const TurretEnemy *enemy, Fixed step)
{
    Fixed reach = turret_radius(enemy->kind) + fixed_from_int(TURRET_SHOT_RADIUS);
    Point gap = point_sub(enemy->at, shot->at);
    Fixed along = fixed_mul(gap.x, shot->direction.x) + fixed_mul(gap.y, shot->direction.y);
    if (!point_within(shot_ahead(shot, int_clamp(along, 0, step)), enemy->at, reach))
        return -1;
    Fixed across = fixed_mul(gap.x, shot->direction.y) - fixed_mul(gap.y, shot->direction.x);
    return int_clamp(along - fixed_sqrt(fixed_mul(reach, reach) - fixed_mul(across, across)), 0, step);
}

typedef struct {
    int slot;
    Point at;
    Fixed reach; /* no shot from further than this along either axis can touch it in one tick */
} Target;

/* The enemies, packed close together: every shot looks at each of them at every tick. */
typedef struct {
    int count;
    Target items[TURRET_ENEMIES_MAX];
} Targets;

static void list_targets(const Turret *game, Targets *targets)
{
    Fixed beyond = per_tick(game->level.shot_speed) + fixed_from_int(TURRET_SHOT_RADIUS + 1);
    int count = 0;
    for (int slot = 0; slot < TURRET_ENEMIES_MAX; slot++) {
        const TurretEnemy *enemy = &game->enemies[slot];
        if (enemy->serial != 0)
            targets->items[count++] = (Target){slot, enemy->at, turret_radius(enemy->kind) + beyond};
    }
    targets->count = count;
}

/* The slot of the first enemy in the shot's way that it hasn't hit yet, or -1. */
static int first_in_the_way(const Turret *game, const Targets *targets, const TurretShot *shot, Fixed step,
                            Fixed *flight)
{
    int first = -1;
    for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
        if (int_abs(target->at.x - shot->at.x) > target->reach ||
            int_abs(target->at.y - shot->at.y) > target->reach || (shot->touched >> target->slot & 1))
            continue;
        Fixed length = flight_to(shot, &game->enemies[target->slot], step);
        if (length >= 0 && (first < 0 || length < *flight)) {
            first = target->slot;
            *flight = length;
        }
    }
    return first;
}

static void strike(Turret *game, TurretShot *shot, int slot, Point at, Events *events)
{
    TurretEnemy *enemy = &game->enemies[slot];
    if (turret_shield_blocks(&game->level, enemy, shot->heading, 0)) {
        enemy->block_tick = game->ticks;
        shot->serial = 0;
        events_add(events, (Event){TURRET_EVENT_BLOCKED, at, 0, enemy->kind});
        return;
    }
    game->shots_scored += !shot->scored;
    shot->scored = true;
    shot->touched |= (uint64_t)1 << slot;
    if (shot->pierce-- == 0)
        shot->serial = 0;
    turret_hurt_enemy(game, enemy, at, events);
}

static void move_shot(Turret *game, Targets *targets, TurretShot *shot, Events *events)
{
    Fixed step = int_min(per_tick(game->level.shot_speed), game->level.shot_range - shot->distance);
    while (shot->serial != 0) {
        Fixed flight = 0;
        int slot = first_in_the_way(game, targets, shot, step, &flight);
        if (slot < 0)
            break;
        strike(game, shot, slot, shot_ahead(shot, flight), events);
        list_targets(game, targets);
    }
    shot->at = shot_ahead(shot, step);
    shot->distance += step;
    if (shot->distance >= game->level.shot_range)
        shot->serial = 0;
}

void turret_move_shots(Turret *game, Events *events)
{
    Targets targets;
    list_targets(game, &targets);
    for (int i = 0; i < TURRET_SHOTS_MAX; i++) {
        if (game->shots[i].serial != 0)
            move_shot(game, &targets, &game->shots[i], events);
    }
}
