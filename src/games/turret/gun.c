#include "games/turret/gun.h"

static void turn_by_pointer(TurretGun *gun, Input input)
{
    gun->target = angle_from_step(input.aim);
    gun->facing = angle_approach(gun->facing, gun->target, (Angle)turret_turn_step(gun->turn_rate));
    gun->keyed = false;
    gun->rest_ticks = 0;
    gun->key_ticks = 0;
}

/* A turn starts slowly, so that a tap of the key moves the aim by less than an enemy's width. */
static void turn_by_keys(TurretGun *gun, const TurretLevel *level, Input input)
{
    int32_t way = ((input.buttons & TURRET_RIGHT) != 0) - ((input.buttons & TURRET_LEFT) != 0);
    int32_t ramp_ticks = int_max(ticks_from_seconds(level->key_ramp), 1);
    int32_t held_ticks = int_min(int_max(gun->key_ticks * way, 0) + 1, ramp_ticks);
    Fixed slowest = int_min(level->key_rate, gun->turn_rate);
    Fixed rate = slowest + fixed_scale(gun->turn_rate - slowest, held_ticks, ramp_ticks);
    gun->facing += (Angle)(way * turret_turn_step(rate));
    gun->key_ticks = way * held_ticks;
    gun->keyed = true;
}

static void turn_back(TurretGun *gun, const TurretLevel *level)
{
    gun->key_ticks = 0;
    if (gun->rest_ticks < ticks_from_seconds(level->return_delay))
        gun->rest_ticks++;
    else if (!gun->keyed)
        gun->facing = angle_approach(gun->facing, ANGLE_UP, (Angle)turret_turn_step(gun->turn_rate));
}

static bool trigger_pulled(const TurretGun *gun, const TurretLevel *level, Input input)
{
    if (gun->pointing)
        return angle_between(gun->facing, gun->target) <= angle_from_degrees(level->cone);
    return (input.buttons & TURRET_FIRE) != 0;
}

bool turret_gun_tick(TurretGun *gun, const TurretLevel *level, Input input, bool free)
{
    gun->pointing = (input.buttons & TURRET_POINT) != 0;
    if (gun->pointing)
        turn_by_pointer(gun, input);
    else if (input.buttons & (TURRET_LEFT | TURRET_RIGHT | TURRET_FIRE))
        turn_by_keys(gun, level, input);
    else
        turn_back(gun, level);

    timer_tick(&gun->reload);
    if (!free || !timer_due(gun->reload) || !trigger_pulled(gun, level, input))
        return false;
    timer_wind(&gun->reload, gun->fire_interval);
    return true;
}
