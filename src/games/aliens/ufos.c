/* UFOs from flying in to exploding or landing. states.c says what they decide on the way. */
#include "games/aliens/steps.h"

enum { ENTRY_FROM = -40, ENTRY_LOWEST = 190, ENTRY_STEP = 4 };

static void send(Aliens *game, AliensUfo *ufo)
{
    const AliensLevel *level = &game->level;
    const int32_t shares[] = {level->scouts, level->bombers, level->armoured, level->cloakers};
    *ufo = (AliensUfo){++game->serial, random_keyed(game->seed, ALIENS_STREAM_UFO, (uint32_t)game->ufos_sent++),
                       .hit_tick = TICK_NEVER};
    ufo->kind = (AliensKind)random_weighted(&ufo->random, shares, COUNT_OF(shares));
    ufo->hits_left = ufo->kind == ALIENS_ARMOURED ? level->armour : 1;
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
    for (int i = 0; i < wanted; i++) {
        if (game->ufos[i].serial == 0)
            send(game, &game->ufos[i]);
    }
}

int32_t aliens_cloaked_ticks(const Aliens *game, const AliensUfo *ufo)
{
    int32_t span = ticks_from_seconds(game->level.cloak_time);
    bool hides = ufo->kind == ALIENS_CLOAKER && ufo->state != ALIENS_ATTACK && ufo->entry_y == 0;
    return hides ? int_max((game->ticks + ufo->frame * span * 2 / ALIENS_FRAMES) % (2 * span) - span, 0) : 0;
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

static void bomb(Aliens *game, AliensUfo *ufo, Events *events)
{
    if (ufo->kind != ALIENS_BOMBER || ufo->state == ALIENS_ATTACK || game->ticks < ufo->bomb_tick ||
        ufo->at.y > fixed_from_int(ALIENS_LOW_Y))
        return;
    ufo->bomb_tick = game->ticks + ticks_from_seconds(game->level.bomb_interval);
    aliens_drop_bomb(game, ufo->at, 0, events);
}

static void move(Aliens *game, AliensUfo *ufo, Events *events)
{
    fly(game, ufo);
    if (ufo->entry_y != 0)
        return;
    if (ufo->state == ALIENS_LAND && ufo->at.y == fixed_from_int(ALIENS_GROUND)) {
        game->landings++;
        ufo->serial = 0;
        events_add(events, (Event){ALIENS_EVENT_LANDED, ufo->at});
        return;
    }
    AliensState next = aliens_next_state(game, ufo);
    if (next != ufo->state)
        aliens_enter(game, ufo, next, events);
    bomb(game, ufo, events);
}

void aliens_move_ufos(Aliens *game, Events *events)
{
    for (int i = 0; i < ALIENS_UFOS_MAX && game->landings < game->level.landings; i++) {
        AliensUfo *ufo = &game->ufos[i];
        ufo->was_y = ufo->at.y;
        if (aliens_is_flying(ufo))
            move(game, ufo, events);
        else if (game->ticks - ufo->state_tick >= ALIENS_EXPLOSION_TICKS)
            ufo->serial = 0;
    }
}
