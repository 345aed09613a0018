#include "games/aliens/sky.h"

static const struct {
    AliensSize size;
    int32_t toughness;
} kinds[ALIENS_KIND_COUNT] = {
    [ALIENS_SCOUT] = {{18, 13}},      [ALIENS_BOMBER] = {{18, 13}},     [ALIENS_ARMOURED] = {{18, 13}},
    [ALIENS_CLOAKER] = {{18, 13}},    [ALIENS_LANDER] = {{18, 13}},     [ALIENS_DIVER] = {{18, 13}},
    [ALIENS_CARRIER] = {{30, 20}, 4}, [ALIENS_WARDEN] = {{18, 22}, 3},  [ALIENS_MINI] = {{13, 11}, 1},
    [ALIENS_METEOR] = {{15, 15}, 1},  [ALIENS_BALLOON] = {{12, 16}, 1},
};

AliensSize aliens_size(const Aliens *game, const AliensUfo *ufo)
{
    return game->is_stage ? kinds[ufo->kind].size : (AliensSize){ALIENS_UFO_HALF_WIDTH, ALIENS_UFO_HALF_HEIGHT};
}

int32_t aliens_toughness(const Aliens *game, AliensKind kind)
{
    if (kind == ALIENS_LANDER)
        return game->level.lander_hits;
    if (kind == ALIENS_ARMOURED)
        return game->level.armour;
    return kind <= ALIENS_DIVER ? game->level.scout_hits : kinds[kind].toughness;
}

int32_t aliens_sky_room(const Aliens *game)
{
    int32_t room = ALIENS_UFO_SLOTS;
    for (const AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++) {
        if (ufo->serial == 0)
            continue;
        room--;
        if (ufo->kind == ALIENS_CARRIER && ufo->state != ALIENS_EXPLODE)
            room -= ALIENS_CARRIER_MINIS;
    }
    return room;
}

AliensUfo *aliens_sky_add(Aliens *game, AliensKind kind, Point at)
{
    int slot = 0;
    while (game->ufos[slot].serial != 0)
        slot++;
    game->ufo_end = int_max(game->ufo_end, slot + 1);
    AliensUfo *ufo = &game->ufos[slot];
    *ufo = (AliensUfo){.serial = ++game->serial,
                       .random = random_keyed(game->seed, ALIENS_STREAM_UFO, (uint32_t)game->ufos_sent++),
                       .kind = kind,
                       .at = at,
                       .was_y = at.y,
                       .hits_left = aliens_toughness(game, kind),
                       .state_tick = TICK_NEVER,
                       .hit_tick = TICK_NEVER,
                       .phase_tick = game->ticks};
    ufo->frame = random_below(&ufo->random, ALIENS_FRAMES);
    return ufo;
}

bool aliens_sky_is_empty(const Aliens *game)
{
    for (const AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++) {
        bool has_burnt_out =
            ufo->state == ALIENS_EXPLODE && game->ticks - ufo->state_tick >= ALIENS_EXPLOSION_TICKS;
        if (ufo->serial != 0 && ufo->kind != ALIENS_BALLOON && !has_burnt_out)
            return false;
    }
    return !boss_is_present(&game->fight.boss) && game->bosses_waiting == 0;
}

int32_t aliens_cloaked_ticks(const Aliens *game, const AliensUfo *ufo)
{
    if (ufo->kind != ALIENS_CLOAKER || ufo->state == ALIENS_ATTACK || ufo->entry_y != 0 || ufo->has_captive)
        return 0;
    int32_t span = ticks_from_seconds(game->level.cloak_time);
    return int_max((game->ticks + ufo->frame * span * 2 / ALIENS_FRAMES) % (2 * span) - span, 0);
}

bool aliens_is_covered(const Aliens *game, const AliensUfo *ufo)
{
    for (const AliensUfo *warden = game->ufos; warden < game->ufos + game->ufo_end; warden++) {
        if (warden != ufo && aliens_shield_is_up(warden) &&
            int_abs(ufo->at.x - warden->at.x) < fixed_from_int(ALIENS_SHIELD_HALF_WIDTH) &&
            int_abs(ufo->at.y - warden->at.y) < fixed_from_int(ALIENS_SHIELD_DEPTH))
            return true;
    }
    return false;
}

bool aliens_shield_stops(const Aliens *game, Fixed x, Fixed low_y, Fixed high_y)
{
    for (const AliensUfo *warden = game->ufos; warden < game->ufos + game->ufo_end; warden++) {
        if (!aliens_shield_is_up(warden))
            continue;
        Fixed aside = int_abs(x - warden->at.x), rim_y = warden->at.y + fixed_from_int(ALIENS_SHIELD_DEPTH);
        if (aside > fixed_from_int(ALIENS_SHIELD_GAP) && aside < fixed_from_int(ALIENS_SHIELD_HALF_WIDTH) &&
            high_y <= rim_y && low_y > rim_y)
            return true;
    }
    return false;
}
