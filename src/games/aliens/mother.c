#include "games/aliens/mother.h"

#include "games/aliens/drops.h"
#include "games/aliens/launchers.h"

enum { ENTRY_FROM = -70, ENTRY_STEP = 2, RAY_EVERY = 3, FAN_GAP = 110 }; /* bombs land that many pixels apart */

static void come(Aliens *game, Events *events)
{
    AliensMother *mother = &game->mother;
    mother->came = true;
    mother->at = (Point){fixed_from_int(ALIENS_WIDTH / 2), fixed_from_int(ENTRY_FROM)};
    mother->way = 1;
    mother->health = game->level.mothership;
    mother->attack_tick = game->ticks + (ALIENS_MOTHER_Y - ENTRY_FROM) / ENTRY_STEP + TICKS_PER_SECOND;
    events_add(events, (Event){ALIENS_EVENT_MOTHER_CAME, mother->at});
}

static void drift(Aliens *game)
{
    const Fixed least = fixed_from_int(ALIENS_MOTHER_HALF_WIDTH),
                most = fixed_from_int(ALIENS_WIDTH - ALIENS_MOTHER_HALF_WIDTH);
    AliensMother *mother = &game->mother;
    mother->at.y = fixed_approach(mother->at.y, fixed_from_int(ALIENS_MOTHER_Y), fixed_from_int(ENTRY_STEP));
    mother->at.x = int_clamp(mother->at.x + mother->way * per_tick(game->level.mother_speed), least, most);
    mother->way = mother->at.x == least ? 1 : mother->at.x == most ? -1 : mother->way;
}

/* One bomb of the fan is aimed at the launcher. */
static void drop_fan(Aliens *game, Events *events)
{
    const AliensLevel *level = &game->level;
    int32_t fall_ticks = fixed_from_int(ALIENS_LAUNCHER_Y - ALIENS_MOTHER_Y) / per_tick(level->bomb_speed);
    for (int i = 0; i < level->mother_bombs; i++) {
        Fixed target = game->launchers[0].x + fixed_from_int((i - level->mother_bombs / 2) * FAN_GAP);
        aliens_drop_bomb(game, ALIENS_BOMB, game->mother.at, (target - game->mother.at.x) / fall_ticks, events);
    }
}

static void attack(Aliens *game, Events *events)
{
    const AliensLevel *level = &game->level;
    AliensMother *mother = &game->mother;
    int32_t wait_ticks = ticks_from_seconds(level->mother_interval);
    mother->attack_tick =
        game->ticks + wait_ticks - wait_ticks * (level->mothership - mother->health) / (3 * level->mothership);
    if (++mother->volleys % RAY_EVERY != 0 || level->ray_cost == 0) {
        drop_fan(game, events);
        return;
    }
    mother->ray_tick = game->ticks + ALIENS_RAY_WARNING_TICKS;
    mother->ray_spent = false;
    events_add(events, (Event){ALIENS_EVENT_RAY_WARNED, mother->at});
}

static void burn(Aliens *game, Events *events)
{
    AliensMother *mother = &game->mother;
    if (game->ticks == mother->ray_tick)
        events_add(events, (Event){ALIENS_EVENT_RAY_FIRED, mother->at});
    Point foot = {mother->at.x, fixed_from_int(ALIENS_LAUNCHER_Y)};
    if (game->ticks < mother->ray_tick || mother->ray_spent ||
        aliens_touched_launcher(game, foot, ALIENS_RAY_HALF_WIDTH, 1) == NULL)
        return;
    mother->ray_spent = true;
    aliens_hurt(game, &game->launchers[0], game->level.ray_cost, events);
}

void aliens_move_mother(Aliens *game, Events *events)
{
    if (!game->mother.came && game->level.mothership > 0 && game->kills >= game->level.goal)
        come(game, events);
    if (aliens_ray_is_near(game)) {
        burn(game, events);
    } else if (game->mother.came) {
        drift(game);
        if (game->ticks >= game->mother.attack_tick)
            attack(game, events);
    }
}
