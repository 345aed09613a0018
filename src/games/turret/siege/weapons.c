#include "games/turret/siege/weapons.h"

#include "games/turret/gun.h"
#include "games/turret/siege/bodies.h"
#include "games/turret/siege/build.h"
#include "games/turret/siege/scoring.h"
#include "games/turret/siege/wounds.h"

enum {
    COOLING_PERCENT = 50, /* more for each rank */
    SHELL_NEAREST = 100,  /* px: the mortar can't lob nearer than this, */
    SHELL_USUAL = 240,    /* and lobs this far when nothing is in line */
    SHELL_SIGHT = 14,     /* px to each side of the aim */
    SHARD_DEGREES = 5,
    LANCE_FORKS = 3, /* the thunderlance sends lightning from so many of the bodies that it hits */
    HAIL_PERCENT = 150,
    HAIL_FREEZE_TICKS = 180,
    CLUSTER_BLADES = 7,
    CLUSTER_BOUNCES = 2,
};

static const SiegeWeapon weapons[SIEGE_WEAPON_COUNT][SIEGE_RANK_MAX] = {
    {{48, 1, 4}, {38, 2, 9}, {30, 3, 14}},   /* lightning */
    {{70, 3, 54}, {52, 4, 68}, {40, 6, 84}}, /* mortar */
    {{50, 1, 4}, {42, 1, 7}, {34, 1, 11}},   /* frost */
    {{56, 4, 16}, {44, 7, 27}, {34, 9, 38}}, /* railgun */
    {{46, 2, 3}, {38, 2, 7}, {30, 3, 11}},   /* ricochet */
};

SiegeWeapon siege_weapon(const Siege *siege, SiegeUpgrade weapon)
{
    return weapons[weapon - SIEGE_LIGHTNING][int_max(siege->ranks[weapon], 1) - 1];
}

/* With no free slot, the shot is not fired. */
static void launch(Siege *siege, SiegeShot shot, Angle heading)
{
    Fixed step = per_tick(siege->level.shot_speed);
    shot.velocity = angle_point(heading, step);
    shot.ticks_left = (int16_t)((siege->level.shot_range - fixed_from_int(TURRET_MUZZLE)) / step + 1);
    for (SiegeShot *slot = siege->shots; slot < siege->shots + SIEGE_SHOTS_MAX; slot++) {
        if (slot->ticks_left == 0) {
            *slot = shot;
            return;
        }
    }
}

static Point muzzle_of(const TurretGun *gun)
{
    return angle_point(gun->facing, fixed_from_int(TURRET_MUZZLE));
}

static bool pool_has_room(const Siege *siege, int player)
{
    const TurretGun *gun = &siege->gunners[player].gun;
    int32_t flying = 0, spare = 0;
    for (const SiegeShot *shot = siege->shots; shot < siege->shots + SIEGE_SHOTS_MAX; shot++) {
        spare += shot->ticks_left == 0;
        flying += shot->ticks_left > 0 && shot->kind == SIEGE_BULLET && shot->player == player;
    }
    return int_min(gun->pool - flying, spare) >= gun->barrels;
}

/* A volley's heat goes by the time that it stands for, so that no upgrade makes the gun run hotter. */
static void fire_bullets(Siege *siege, int player, Events *events)
{
    SiegeGunner *gunner = &siege->gunners[player];
    TurretGun *gun = &gunner->gun;
    Fixed heat = int_min(gun->fire_interval, FIXED_ONE) * siege->level.heat / gun->barrels;
    for (int barrel = 0; barrel < gun->barrels; barrel++) {
        Fixed offset = fixed_from_int((2 * barrel + 1 - gun->barrels) * TURRET_TWIN_OFFSET);
        SiegeShot bullet = {.at = point_add(muzzle_of(gun), angle_point(gun->facing + ANGLE_QUARTER, offset)),
                            .heat = heat,
                            .kind = SIEGE_BULLET,
                            .player = (uint8_t)player,
                            .passes = (uint8_t)gun->pierce};
        launch(siege, bullet, gun->facing);
        gunner->heat += heat;
        siege->shots_fired++;
        gunner->shots++;
    }
    gun->fired_tick = siege->ticks;
    events_add(events, (Event){SIEGE_EVENT_FIRED, muzzle_of(gun), gun->barrels});
}

/* The shell lands just behind the nearest target along the aim, so as to take those that follow it too. */
static void lob_shell(Siege *siege, const TurretGun *gun)
{
    Point way = angle_point(gun->facing, FIXED_ONE);
    Fixed range = INT32_MAX, behind = fixed_from_int(siege_weapon(siege, SIEGE_MORTAR).size / 4);
    for (const SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (siege_is_target(siege, body) && siege_is_in_line(body, way, FIXED(SHELL_SIGHT)))
            range = int_min(range, int_max(body->distance + behind, FIXED(SHELL_NEAREST)));
    }
    for (SiegeShell *shell = siege->shells; shell < siege->shells + SIEGE_SHELLS_MAX; shell++) {
        if (shell->ticks_left == 0) {
            *shell =
                (SiegeShell){.target = angle_point(gun->facing, range == INT32_MAX ? FIXED(SHELL_USUAL) : range),
                             .ticks_left = SIEGE_SHELL_TICKS};
            return;
        }
    }
}

/* The beam goes through bugs, shields and armour at once. Only a rock stops it. */
static void fire_beam(Siege *siege, SiegeGunner *gunner, Events *events)
{
    SiegeWeapon railgun = siege_weapon(siege, SIEGE_RAILGUN), lightning = siege_weapon(siege, SIEGE_LIGHTNING);
    Point way = angle_point(gunner->gun.facing, FIXED_ONE), struck[LANCE_FORKS], last = {0};
    Fixed length = fixed_from_int(SIEGE_REACH);
    for (const SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (body->kind == SIEGE_ROCK && siege_is_solid(body) && siege_is_in_line(body, way, 0))
            length = int_min(length, body->distance - fixed_from_int(body->radius / 2));
    }
    SiegeHaul haul = {0};
    uint32_t newest = siege->serial;
    int count = 0;
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (!siege_is_target(siege, body) || body->serial > newest || body->distance > length ||
            !siege_is_in_line(body, way, fixed_from_int(railgun.size)))
            continue;
        last = body->at;
        if (count < LANCE_FORKS)
            struck[count++] = last;
        siege_hurt(siege, body, railgun.damage, &haul, events);
    }
    for (int i = 0; i < count && siege_has_fusion(siege, SIEGE_THUNDERLANCE); i++)
        siege_chain_lightning(siege, struck[i], lightning.size / 2 + 1, lightning.damage, &haul, events);
    siege_close_haul(siege, haul, last, events);
    gunner->beam_tick = siege->ticks;
    gunner->beam_end = angle_point(gunner->gun.facing, length);
}

static void fire_weapon(Siege *siege, int player, SiegeUpgrade weapon, Events *events)
{
    SiegeGunner *gunner = &siege->gunners[player];
    Angle facing = gunner->gun.facing;
    int32_t size = siege_weapon(siege, weapon).size;
    SiegeShot shot = {.at = muzzle_of(&gunner->gun), .player = (uint8_t)player};
    events_add(events, (Event){SIEGE_EVENT_WEAPON, shot.at, (int32_t)weapon});
    switch (weapon) {
    case SIEGE_LIGHTNING:
        shot.kind = SIEGE_SPARK;
        launch(siege, shot, facing);
        break;
    case SIEGE_FROST:
        shot.kind = SIEGE_SHARD;
        for (int i = 0; i < size; i++)
            launch(siege, shot, facing + angle_from_degrees(FIXED(SHARD_DEGREES) * (2 * i + 1 - size) / 2));
        break;
    case SIEGE_RICOCHET:
        shot.kind = SIEGE_BLADE;
        shot.passes = (uint8_t)size;
        launch(siege, shot, facing);
        break;
    case SIEGE_MORTAR: lob_shell(siege, &gunner->gun); break;
    default: fire_beam(siege, gunner, events); break;
    }
}

/* A locked gun loses all its heat by the end of the lock. */
static void cool(const Siege *siege, SiegeGunner *gunner)
{
    if (gunner->lock_ticks > 0) {
        gunner->heat -= gunner->heat / gunner->lock_ticks;
        gunner->lock_ticks--;
        return;
    }
    Fixed rate =
        fixed_scale(fixed_from_int(siege->level.cooling), 100 + COOLING_PERCENT * siege->ranks[SIEGE_COOLING], 100);
    gunner->heat = int_max(gunner->heat - per_tick(rate), 0);
}

void siege_aim_and_fire(Siege *siege, int player, Input input, Events *events)
{
    SiegeGunner *gunner = &siege->gunners[player];
    cool(siege, gunner);
    for (int i = 0; i < SIEGE_WEAPON_COUNT; i++)
        gunner->reload_ticks[i] = int_max(gunner->reload_ticks[i] - 1 - siege->aids.frenzied, 0);
    /* In a frenzy everything reloads twice as fast, and the gun stays cold. */
    if (siege->aids.frenzied) {
        gunner->heat = gunner->lock_ticks = 0;
        timer_tick(&gunner->gun.reload);
    }
    bool may_fire =
        gunner->lock_ticks == 0 && gunner->gun.reload.ticks_left <= FIXED_ONE && pool_has_room(siege, player);
    if (!turret_gun_tick(&gunner->gun, &siege->level, input, may_fire))
        return;
    fire_bullets(siege, player, events);
    for (SiegeUpgrade weapon = SIEGE_LIGHTNING; weapon < SIEGE_UPGRADE_COUNT; weapon++) {
        int32_t *reload_ticks = &gunner->reload_ticks[weapon - SIEGE_LIGHTNING];
        if (siege->ranks[weapon] > 0 && *reload_ticks == 0) {
            *reload_ticks = siege_weapon(siege, weapon).reload_ticks;
            fire_weapon(siege, player, weapon, events);
        }
    }
    if (gunner->heat < SIEGE_FULL_HEAT)
        return;
    gunner->heat = SIEGE_FULL_HEAT;
    gunner->lock_ticks = ticks_from_seconds(siege->level.heat_lock);
    siege->overheats++;
    events_add(events, (Event){SIEGE_EVENT_OVERHEATED, .value = player});
    siege_halve_chain(siege, events);
}

static void burst_shell(Siege *siege, Point at, Events *events)
{
    SiegeWeapon mortar = siege_weapon(siege, SIEGE_MORTAR);
    SiegeBlast blast = {.at = at, .radius = mortar.size, .damage = mortar.damage};
    if (siege_has_fusion(siege, SIEGE_HAILSTORM)) {
        blast.radius = blast.radius * HAIL_PERCENT / 100;
        blast.freeze_ticks = HAIL_FREEZE_TICKS;
    }
    SiegeHaul haul = {0};
    events_add(events, (Event){SIEGE_EVENT_BLAST, at, blast.radius, blast.freeze_ticks > 0});
    siege_blast(siege, blast, &haul, events);
    siege_close_haul(siege, haul, at, events);
    for (int i = 0; i < CLUSTER_BLADES && siege_has_fusion(siege, SIEGE_CLUSTER); i++)
        launch(siege, (SiegeShot){.at = at, .kind = SIEGE_BLADE, .passes = CLUSTER_BOUNCES},
               angle_of(at) + angle_share(i, CLUSTER_BLADES));
}

void siege_move_shells(Siege *siege, Events *events)
{
    for (SiegeShell *shell = siege->shells; shell < siege->shells + SIEGE_SHELLS_MAX; shell++) {
        if (shell->ticks_left > 0 && --shell->ticks_left == 0)
            burst_shell(siege, shell->target, events);
    }
}
