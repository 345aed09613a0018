#include "games/turret/siege/course.h"

#include "games/turret/gun.h"
#include "games/turret/siege/bosses.h"
#include "games/turret/siege/bugs.h"
#include "games/turret/siege/build.h"
#include "games/turret/siege/flight.h"
#include "games/turret/siege/rows.h"
#include "games/turret/siege/scoring.h"
#include "games/turret/siege/weapons.h"

_Static_assert(sizeof(Siege) <= GAME_STATE_MAX, "the state fits a GameState");

void siege_start(Siege *siege, const RunStart *run)
{
    siege->is_siege = true;
    siege->level = *(const TurretLevel *)run->level;
    siege->seed = run->seed;
    siege->player_count = run->players;
    siege->plain_gun = turret_gun(&siege->level, (TurretLoadout)run->options.values[0]);
    for (int player = 0; player < run->players; player++) {
        siege->gunners[player] = (SiegeGunner){.gun = siege->plain_gun, .beam_tick = TICK_NEVER};
        siege->gunners[player].gun.facing = (Angle)player * ANGLE_HALF;
    }
    siege->health = siege->full_health = siege->level.health;
    siege->damaged_tick = siege->wave_tick = TICK_NEVER;
    siege->chain =
        chain_start(siege->level.combo_window > 0 ? siege->level.combo_step : 0, siege->level.combo_limit);
    siege_start_rows(siege, run->grid);
}

void siege_tick(Siege *siege, const Grid *grid, Inputs inputs, Events *events)
{
    unsigned held = 0, pressed = 0;
    siege->ticks++;
    for (int player = 0; player < siege->player_count; player++) {
        held |= inputs.of[player].buttons;
        pressed |= inputs.of[player].buttons & ~(unsigned)siege->gunners[player].buttons;
        siege->gunners[player].buttons = inputs.of[player].buttons;
    }
    if (siege->offer.is_open) {
        siege_await_pick(siege, held, pressed, events);
        return;
    }
    if (siege->ready_ticks > 0) {
        siege->ready_ticks--;
        for (int player = 0; player < siege->player_count; player++)
            turret_gun_tick(&siege->gunners[player].gun, &siege->level, inputs.of[player], false);
        return;
    }
    for (int player = 0; player < siege->player_count; player++)
        siege_aim_and_fire(siege, player, inputs.of[player], events);
    if (pressed & SIEGE_SHOCKWAVE)
        siege_release_shockwave(siege, events);
    siege_move_boss(siege, events);
    siege_move_bodies(siege, events);
    siege_move_shots(siege, events);
    siege_move_shells(siege, events);
    siege_run_down_chain(siege, events);
    siege_play_rows(siege, grid, events);
    if (siege->is_won)
        siege_pay_for_win(siege);
    else if (siege->health > 0 && siege->fight.boss.beat != BOSS_DYING)
        siege_offer_when_due(siege, events);
}

Status siege_status(const Siege *siege)
{
    Status status = {
        .score = siege->score.total,
        .stats =
            {
                [TURRET_STAT_KILLS] = siege->kills,
                [TURRET_STAT_ACCURACY] = int_percent(siege->shots_scored, siege->shots_fired),
                [TURRET_STAT_COMBO] = siege->best_combo,
                [TURRET_STAT_HEALTH] = siege->health,
                [TURRET_STAT_SCORE] = siege->score.total,
                [TURRET_STAT_DAMAGE] = siege->damage,
                [TURRET_STAT_SECONDS] = siege->ticks / TICKS_PER_SECOND,
                [TURRET_STAT_STUNS] = siege->stuns,
                [TURRET_STAT_CHAIN] = siege->chain.best,
                [TURRET_STAT_HAUL] = siege->best_haul,
                [TURRET_STAT_OVERHEATS] = siege->overheats,
                [TURRET_STAT_BARRELS] = siege->barrels,
                [TURRET_STAT_AIRBORNE] = siege->best_wave,
            },
        .partners = siege->player_count - 1,
        .breakdown = siege->score,
        .saying = siege->offer.is_open ? 0 : grid_cursor_saying(&siege->cursor, siege->ticks),
        .row = siege->cursor.row,
    };
    for (SiegeFusion fusion = 0; fusion < SIEGE_FUSION_COUNT; fusion++)
        status.stats[TURRET_STAT_FUSIONS] += siege_has_fusion(siege, fusion);
    if (siege->health == 0) {
        status.outcome = OUTCOME_LOST;
        status.ending = siege->boss_struck_last ? "crushed" : "overrun";
    } else if (siege->is_won) {
        status.outcome = OUTCOME_WON;
        status.ending = siege->bosses_in_stage != 0 ? "boss" : "cleared";
    }
    return status;
}

static void hash_gunner(const SiegeGunner *gunner, Hash *hash)
{
    const TurretGun *gun = &gunner->gun;
    HASH_FIELDS(hash, gun->facing, gun->target, gun->pointing, gun->keyed, gun->rest_ticks, gun->key_ticks,
                gun->reload.ticks_left, gun->turn_rate, gun->fire_interval, gun->pool, gunner->buttons,
                gunner->heat, gunner->lock_ticks);
    for (int i = 0; i < SIEGE_WEAPON_COUNT; i++)
        hash_add(hash, gunner->reload_ticks[i]);
}

static void hash_pools(const Siege *siege, Hash *hash)
{
    for (int i = 0; i < siege->body_end; i++) {
        const SiegeBody *body = &siege->bodies[i];
        if (body->serial != 0)
            HASH_FIELDS(hash, i, body->serial, body->kind, body->bearing, body->distance, body->step, body->age,
                        body->health, body->frozen_ticks, body->air_ticks, body->hurt_ticks, body->spiral,
                        body->veer, body->hidden, body->worthless);
    }
    for (int i = 0; i < SIEGE_SHOTS_MAX; i++) {
        const SiegeShot *shot = &siege->shots[i];
        if (shot->ticks_left > 0)
            HASH_FIELDS(hash, i, shot->at.x, shot->at.y, shot->velocity.x, shot->velocity.y, shot->last_hit,
                        shot->haul.kills, shot->heat, shot->ticks_left, shot->kind, shot->player, shot->passes,
                        shot->scored);
    }
    for (const SiegeShell *shell = siege->shells; shell < siege->shells + SIEGE_SHELLS_MAX; shell++)
        HASH_FIELDS(hash, shell->target.x, shell->target.y, shell->ticks_left);
}

void siege_hash(const Siege *siege, Hash *hash)
{
    const SiegeFight *fight = &siege->fight;
    const SiegeOffer *offer = &siege->offer;
    HASH_FIELDS(hash, siege->seed, siege->ticks, siege->serial, siege->row_ticks, siege->next_lane,
                siege->bosses_waiting, siege->is_won, siege->health, siege->full_health, siege->grace_ticks,
                siege->scrap, siege->picks, siege->charge, siege->wave_kills, siege->chain_ticks,
                siege->ready_ticks);
    HASH_FIELDS(hash, siege->kills, siege->shots_fired, siege->shots_scored, siege->damage, siege->stuns,
                siege->overheats, siege->barrels, siege->combo, siege->best_combo, siege->best_haul,
                siege->best_wave);
    HASH_FIELDS(hash, offer->is_open, offer->ticks, offer->calm_ticks, offer->cards[0], offer->cards[1],
                offer->cards[2]);
    HASH_FIELDS(hash, fight->kind, fight->bearing, fight->distance, fight->turn, fight->side, fight->stagger,
                fight->is_broken);
    for (int i = 0; i < SIEGE_UPGRADE_COUNT; i++)
        hash_add(hash, siege->ranks[i]);
    for (int player = 0; player < siege->player_count; player++)
        hash_gunner(&siege->gunners[player], hash);
    grid_cursor_hash(&siege->cursor, hash);
    boss_hash(&fight->boss, hash);
    score_hash(&siege->score, hash);
    chain_hash(&siege->chain, hash);
    hash_pools(siege, hash);
}
