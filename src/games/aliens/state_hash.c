#include "games/aliens/state_hash.h"

static void hash_launcher(const AliensLauncher *launcher, Hash *hash)
{
    HASH_FIELDS(hash, launcher->x, launcher->cooldown.ticks_left, launcher->fired_tick, launcher->hurt_tick);
}

static void hash_ufo(const AliensUfo *ufo, Hash *hash)
{
    HASH_FIELDS(hash, ufo->serial, (int64_t)ufo->random.state, ufo->kind, ufo->state, ufo->at.x, ufo->at.y,
                ufo->velocity.x, ufo->velocity.y, ufo->was_y, ufo->entry_y, ufo->frame, ufo->hits_left, ufo->spent,
                ufo->state_tick, ufo->hit_tick, ufo->bomb_tick);
}

static void hash_drop(const AliensDrop *drop, Hash *hash)
{
    HASH_FIELDS(hash, drop->serial, drop->at.x, drop->at.y, drop->velocity.x, drop->velocity.y, drop->kind);
}

static void hash_core(const Aliens *game, Hash *hash)
{
    const AliensLauncher *launcher = &game->launchers[0];
    const AliensMother *mother = &game->mother;
    HASH_FIELDS(hash, game->seed, game->ticks, game->serial, game->ufos_sent, launcher->x,
                launcher->cooldown.ticks_left, game->energy, launcher->fired_tick, launcher->hurt_tick,
                game->score.total, game->kills, game->low_kills, game->landings, game->shots, game->hits,
                game->pickups);
    HASH_FIELDS(hash, mother->came, mother->at.x, mother->at.y, mother->way, mother->health, mother->volleys,
                mother->attack_tick, mother->ray_tick, mother->hit_tick, mother->ray_spent);
    for (int i = 0; i < ALIENS_POWERS; i++)
        hash_add(hash, game->power_ticks[i]);
    for (int i = 0; i < ALIENS_UFOS_MAX; i++)
        hash_ufo(&game->ufos[i], hash);
    for (const AliensMissile *missile = game->missiles; missile < game->missiles + ALIENS_MISSILES_MAX; missile++)
        HASH_FIELDS(hash, missile->serial, missile->at.x, missile->at.y, missile->velocity.x, missile->velocity.y);
    for (int i = 0; i < ALIENS_DROPS_MAX; i++)
        hash_drop(&game->drops[i], hash);
}

static void hash_people(const Aliens *game, Hash *hash)
{
    hash_add(hash, game->rescues);
    for (const AliensPerson *person = game->people; person < game->people + game->level.people; person++)
        HASH_FIELDS(hash, (int64_t)person->random.state, person->fate, person->at.x, person->at.y,
                    person->velocity.x, person->velocity.y, person->fell_from_y, person->turn_tick);
    for (int i = 0; i < game->ufo_end; i++)
        HASH_FIELDS(hash, game->ufos[i].prey, game->ufos[i].has_captive);
}

static void hash_magazines(const Aliens *game, Hash *hash)
{
    for (const AliensLauncher *launcher = game->launchers; launcher < game->launchers + game->player_count;
         launcher++)
        HASH_FIELDS(hash, launcher->loaded, launcher->missed, launcher->reload_ticks, launcher->trigger_held,
                    launcher->wants_to_fire);
}

static void hash_blasts(const Aliens *game, Hash *hash)
{
    HASH_FIELDS(hash, game->last_haul, game->best_haul);
    for (int i = 0; i < ALIENS_HAULS; i++)
        HASH_FIELDS(hash, game->hauls[i].kills, game->hauls[i].is_bullseye);
    for (int i = 0; i < game->ufo_end; i++)
        HASH_FIELDS(hash, game->ufos[i].blast, game->ufos[i].haul, game->ufos[i].has_excused);
}

static void hash_fight(const AliensFight *fight, Hash *hash)
{
    boss_hash(&fight->boss, hash);
    HASH_FIELDS(hash, fight->kind, fight->at.x, fight->at.y, fight->acting, fight->beat_hits, fight->struck,
                fight->goal_x, fight->travelled);
    for (int i = 0; i < fight->zone_count; i++)
        HASH_FIELDS(hash, fight->zones[i].x, fight->zones[i].half_width, fight->zones[i].part);
    for (int i = 0; i < fight->boss.part_count; i++)
        hash_add(hash, fight->behind[i]);
}

static void hash_teamwork(const Aliens *game, Hash *hash)
{
    HASH_FIELDS(hash, game->launchers[0].cover_ticks, game->launchers[1].cover_ticks);
    for (int i = 0; i < ALIENS_HAULS; i++)
        hash_add(hash, game->hauls[i].is_teamwork);
}

static void hash_stage(const Aliens *game, Hash *hash)
{
    grid_cursor_hash(&game->cursor, hash);
    score_hash(&game->score, hash);
    HASH_FIELDS(hash, game->stage_is_over, game->row_tick, game->rank, game->bosses_waiting, game->squads,
                game->balloons, game->hurts);
    if (game->player_count > 1) {
        hash_launcher(&game->launchers[1], hash);
        hash_teamwork(game, hash);
    }
    for (int i = ALIENS_UFOS_MAX; i < game->ufo_end; i++)
        hash_ufo(&game->ufos[i], hash);
    for (const AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++)
        HASH_FIELDS(hash, ufo->phase, ufo->phase_tick, ufo->flight.path, ufo->flight.mirrored, ufo->flight.leg,
                    ufo->flight.share, ufo->home.x, ufo->home.y, ufo->squad, ufo->squad_size, ufo->is_minion);
    for (int i = 0; i < ALIENS_MISSILES_MAX; i++)
        HASH_FIELDS(hash, game->missiles[i].push, game->missiles[i].player, game->missiles[i].aimed,
                    game->missiles[i].excused);
    for (int i = ALIENS_DROPS_MAX; i < ALIENS_DROP_SLOTS; i++)
        hash_drop(&game->drops[i], hash);
    hash_fight(&game->fight, hash);
}

void aliens_hash(const void *state, Hash *hash)
{
    const Aliens *game = state;
    hash_core(game, hash);
    if (game->level.people > 0)
        hash_people(game, hash);
    if (game->level.magazine > 0)
        hash_magazines(game, hash);
    if (game->level.chain_step > 0)
        chain_hash(&game->chain, hash);
    if (game->level.blast > 0 || game->level.bullseye > 0)
        hash_blasts(game, hash);
    if (game->level.wind > 0)
        HASH_FIELDS(hash, game->wind, game->wind_goal);
    if (game->is_stage)
        hash_stage(game, hash);
}
