#include "games/aliens/ufos.h"

#include "games/aliens/abduction.h"
#include "games/aliens/drops.h"
#include "games/aliens/launchers.h"
#include "games/aliens/sky.h"
#include "games/aliens/states.h"

enum { ENTRY_FROM = -40, ENTRY_LOWEST = 190, ENTRY_STEP = 4 };

static void send(Aliens *game, AliensUfo *ufo)
{
    const AliensLevel *level = &game->level;
    const int32_t shares[] = {level->scouts, level->bombers, level->armoured, level->cloakers};
    *ufo = (AliensUfo){++game->serial, random_keyed(game->seed, ALIENS_STREAM_UFO, (uint32_t)game->ufos_sent++),
                       .hit_tick = TICK_NEVER};
    ufo->kind = (AliensKind)random_weighted(&ufo->random, shares, COUNT_OF(shares));
    ufo->hits_left = aliens_toughness(game, ufo->kind);
    ufo->frame = random_below(&ufo->random, ALIENS_FRAMES);
    ufo->at.x =
        fixed_from_int(random_between(&ufo->random, ALIENS_UFO_HALF_WIDTH, ALIENS_WIDTH - ALIENS_UFO_HALF_WIDTH));
    ufo->at.y = fixed_from_int(ENTRY_FROM);
    ufo->entry_y = fixed_from_int(random_between(&ufo->random, ALIENS_TOP, ENTRY_LOWEST));
    ufo->bomb_tick = game->ticks + ticks_from_seconds(level->bomb_interval);
    aliens_enter(game, ufo, ALIENS_STANDBY, NULL);
}

void aliens_send_ufos(Aliens *game)
{
    const AliensLevel *level = &game->level;
    int32_t wanted = int_min(level->ufos + aliens_level(game) - 1, int_max(level->ufos, level->ufos_max));
    game->ufo_end = int_max(game->ufo_end, wanted);
    for (int i = 0; i < wanted; i++) {
        if (game->ufos[i].serial == 0)
            send(game, &game->ufos[i]);
    }
}

/* The edge sets the direction rather than flipping it, so a UFO can't stick there. */
static void fly(const Aliens *game, AliensUfo *ufo)
{
    const Fixed least = fixed_from_int(ALIENS_UFO_HALF_WIDTH),
                most = fixed_from_int(ALIENS_WIDTH - ALIENS_UFO_HALF_WIDTH);
    ufo->at.x = int_clamp(ufo->at.x + ufo->velocity.x, least, most);
    if (ufo->at.x == least || ufo->at.x == most)
        ufo->velocity.x = int_abs(ufo->velocity.x) * (ufo->at.x == least ? 1 : -1);
    if (ufo->entry_y != 0) {
        Fixed step = int_clamp((ufo->entry_y - ufo->at.y) / 8, FIXED_ONE, fixed_from_int(ENTRY_STEP));
        ufo->at.y = fixed_approach(ufo->at.y, ufo->entry_y, step);
        ufo->entry_y = ufo->at.y == ufo->entry_y ? 0 : ufo->entry_y;
    } else if (!aliens_winding_up(game, ufo)) {
        ufo->at.y =
            int_clamp(ufo->at.y + ufo->velocity.y, fixed_from_int(ALIENS_TOP), fixed_from_int(ALIENS_GROUND));
    }
}

void aliens_bomb(Aliens *game, AliensUfo *ufo, Events *events)
{
    if (ufo->kind != ALIENS_BOMBER || ufo->state == ALIENS_ATTACK || game->ticks < ufo->bomb_tick ||
        ufo->at.y > fixed_from_int(ALIENS_LOW_Y) || aliens_is_gallery(game))
        return;
    ufo->bomb_tick = game->ticks + ticks_from_seconds(game->level.bomb_interval);
    aliens_drop_bomb(game, ALIENS_BOMB, ufo->at, 0, events);
}

void aliens_move_ufo(Aliens *game, AliensUfo *ufo, Events *events)
{
    if (ufo->state == ALIENS_LAND && game->level.people > 0)
        aliens_abduct(game, ufo, events);
    else
        fly(game, ufo);
    if (ufo->entry_y != 0 || ufo->has_captive)
        return;
    if (ufo->state == ALIENS_LAND && ufo->at.y == fixed_from_int(ALIENS_GROUND) && game->level.people == 0) {
        game->landings++;
        ufo->serial = 0;
        events_add(events, (Event){ALIENS_EVENT_LANDED, ufo->at});
        return;
    }
    AliensState next = aliens_next_state(game, ufo);
    if (next != ufo->state) {
        aliens_release_prey(game, ufo, events);
        aliens_enter(game, ufo, next, events);
    }
    aliens_bomb(game, ufo, events);
}

/* An attacker's pass is over when it has climbed clear, or has turned to something else and let go of the launcher.
 */
static bool pass_is_over(const AliensUfo *ufo, bool touching)
{
    bool passing = ufo->state == ALIENS_ATTACK || ufo->state == ALIENS_RETREAT;
    return ufo->at.y < fixed_from_int(ALIENS_MUZZLE_Y - 2 * ALIENS_UFO_HALF_HEIGHT) || (!passing && !touching);
}

void aliens_ram_launchers(Aliens *game, Events *events)
{
    for (AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end && game->energy > 0; ufo++) {
        if (!aliens_is_flying(ufo) || ufo->kind == ALIENS_METEOR || ufo->kind == ALIENS_BALLOON)
            continue;
        AliensSize size = aliens_size(game, ufo);
        AliensLauncher *launcher = aliens_touched_launcher(game, ufo->at, size.half_width, size.half_height);
        ufo->spent = ufo->spent && !pass_is_over(ufo, launcher != NULL);
        if (launcher == NULL || ufo->spent)
            continue;
        ufo->spent = true;
        aliens_hurt(game, launcher, game->level.touch_cost, events);
        aliens_release_prey(game, ufo, events);
        aliens_enter(game, ufo, ufo->state == ALIENS_ATTACK ? ALIENS_RETREAT : ALIENS_EXPLODE, events);
    }
}
