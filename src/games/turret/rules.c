/* Turret's rules from the top: the start, the order of a tick, the result and the hash. A level with a grid
 * is a siege, and goes to siege/course.h for all four. */
#include "games/turret/bot.h"
#include "games/turret/enemies.h"
#include "games/turret/gun.h"
#include "games/turret/params.h"
#include "games/turret/review.h"
#include "games/turret/score.h"
#include "games/turret/shots.h"
#include "games/turret/siege/aids.h"
#include "games/turret/siege/bot.h"
#include "games/turret/siege/course.h"
#include "games/turret/siege/rows.h"
#include "games/turret/upgrades.h"
#include "games/turret/waves.h"

_Static_assert(sizeof(Turret) <= GAME_STATE_MAX, "the state fits a GameState");
_Static_assert(sizeof(TurretLevel) <= LEVEL_PARAMS_MAX * sizeof(int32_t), "the keys fit a Level");

static const Stat stats[TURRET_STAT_COUNT] = {
    [TURRET_STAT_KILLS] = {"kills"},
    [TURRET_STAT_ACCURACY] = {"accuracy", .percent = true},
    [TURRET_STAT_COMBO] = {"combo"},
    [TURRET_STAT_HEALTH] = {"health"},
    [TURRET_STAT_SCORE] = {"score"},
    [TURRET_STAT_CALLS] = {"calls"},
    [TURRET_STAT_WAVES] = {"waves"},
    [TURRET_STAT_DAMAGE] = {"damage", .fewer_is_better = true},
    [TURRET_STAT_SECONDS] = {"seconds", .fewer_is_better = true},
    [TURRET_STAT_STUNS] = {"stuns"},
    [TURRET_STAT_CHAIN] = {"chain"},
    [TURRET_STAT_HAUL] = {"haul"},
    [TURRET_STAT_OVERHEATS] = {"overheats", .fewer_is_better = true},
    [TURRET_STAT_BARRELS] = {"barrels"},
    [TURRET_STAT_AIRBORNE] = {"airborne"},
    [TURRET_STAT_FUSIONS] = {"fusions"},
};

static const char *const score_parts[SIEGE_POINTS_COUNT] = {
    [SCORE_PART_CHAIN] = "chain",     [SIEGE_POINTS_KILLS] = "kills", [SIEGE_POINTS_FAR] = "far",
    [SIEGE_POINTS_HAULS] = "hauls",   [SIEGE_POINTS_AIR] = "air",     [SIEGE_POINTS_BOSS] = "boss",
    [SIEGE_POINTS_FINISH] = "finish",
};

/* In a lull, sight rises from the level's own to the rim and sinks again. The first comes at once. */
static void blow_sand(Turret *game)
{
    const TurretLevel *level = &game->level;
    int32_t gust_ticks = ticks_from_seconds(level->gust);
    game->sight = level->sight;
    if (level->sight == 0 || gust_ticks == 0)
        return;
    Fixed lull = int_max(angle_sin(angle_share(game->ticks, gust_ticks)), 0);
    game->sight += fixed_mul(int_max(fixed_from_int(TURRET_RIM) - level->sight, 0), lull);
}

static void start(void *state, const RunStart *run)
{
    if (run->grid != NULL) {
        siege_start(state, run);
        return;
    }
    Turret *game = state;
    game->level = *(const TurretLevel *)run->level;
    game->seed = run->seed;
    game->loadout = (TurretLoadout)run->options.values[0];
    game->gun = turret_gun(&game->level, game->loadout);
    game->health = game->full_health = game->level.health;
    game->damaged_tick = TICK_NEVER;
    blow_sand(game);
}

static void tick(void *state, const Grid *grid, Inputs inputs, Events *events)
{
    if (turret_is_siege(state)) {
        siege_tick(state, grid, inputs, events);
        return;
    }
    Input input = inputs.of[0];
    Turret *game = state;
    unsigned pressed = input.buttons & ~(unsigned)game->buttons;
    game->buttons = input.buttons;
    game->ticks++;

    blow_sand(game);
    if (game->offer_ticks > 0) {
        /* A click on an offer must not fire the gun. */
        turret_aim_and_fire(game, (Input){0}, events);
        turret_await_pick(game, pressed, events);
    } else {
        turret_aim_and_fire(game, input, events);
    }
    turret_admit_arrivals(game, events);
    turret_move_enemies(game, events);
    turret_move_shots(game, events);
    turret_run_down_combo(game);
    if (pressed & TURRET_CALL)
        turret_call_wave(game, events);
    turret_advance_waves(game, events);
}

static Status status(const void *state)
{
    if (turret_is_siege(state))
        return siege_status(state);
    const Turret *game = state;
    Status result = {
        .score = game->score,
        .stats =
            {
                [TURRET_STAT_KILLS] = game->kills,
                [TURRET_STAT_ACCURACY] = int_percent(game->shots_scored, game->shots_fired),
                [TURRET_STAT_COMBO] = game->best_combo,
                [TURRET_STAT_HEALTH] = game->health,
                [TURRET_STAT_SCORE] = game->score,
                [TURRET_STAT_CALLS] = game->calls,
                [TURRET_STAT_WAVES] = game->waves_cleared,
                [TURRET_STAT_DAMAGE] = game->damage,
                [TURRET_STAT_SECONDS] = game->ticks / TICKS_PER_SECOND,
                [TURRET_STAT_STUNS] = game->stuns,
            },
    };
    if (game->health == 0) {
        result.outcome = OUTCOME_LOST;
        result.ending = turret_is_boss(game->damaged_by) ? "crushed" : "overrun";
    } else if (game->level.waves > 0 && game->waves_cleared == game->level.waves) {
        result.outcome = OUTCOME_WON;
        result.ending = game->level.final_boss != TURRET_BOSS_NONE ? "boss" : "cleared";
    }
    return result;
}

static void hash_pools(const Turret *game, Hash *hash)
{
    for (int i = 0; i < game->arrival_count; i++) {
        const TurretArrival *arrival = &game->arrivals[i];
        HASH_FIELDS(hash, arrival->kind, arrival->wave, arrival->bearing, arrival->side, arrival->tick);
    }
    for (int i = 0; i < TURRET_ENEMIES_MAX; i++) {
        const TurretEnemy *enemy = &game->enemies[i];
        if (enemy->serial != 0)
            HASH_FIELDS(hash, i, enemy->serial, enemy->kind, enemy->wave, enemy->at.x, enemy->at.y, enemy->bearing,
                        enemy->distance, enemy->heading, enemy->speed, enemy->advance, enemy->swing, enemy->side,
                        enemy->health, enemy->full_health, enemy->age, enemy->hit_tick, enemy->block_tick,
                        enemy->shielded, enemy->shield, enemy->move, enemy->move_ticks, enemy->charge_hits);
    }
    for (int i = 0; i < TURRET_SHOTS_MAX; i++) {
        const TurretShot *shot = &game->shots[i];
        if (shot->serial != 0)
            HASH_FIELDS(hash, i, shot->serial, shot->at.x, shot->at.y, shot->heading, shot->distance, shot->pierce,
                        shot->scored, (int64_t)shot->touched);
    }
}

static void hash_state(const void *state, Hash *hash)
{
    if (turret_is_siege(state)) {
        siege_hash(state, hash);
        return;
    }
    const Turret *game = state;
    const TurretGun *gun = &game->gun;
    HASH_FIELDS(hash, game->seed, game->loadout, game->ticks, game->buttons, game->serial, game->health,
                game->full_health, game->damaged_tick, game->damaged_by, game->sight, game->wave, game->wave_size,
                game->waves_cleared, game->arrival_count);
    HASH_FIELDS(hash, gun->facing, gun->target, gun->pointing, gun->keyed, gun->rest_ticks, gun->key_ticks,
                gun->reload.ticks_left, gun->fired_tick, gun->turn_rate, gun->fire_interval, gun->barrels,
                gun->pierce, gun->pool);
    HASH_FIELDS(hash, game->offer_ticks, game->offer_count, game->offers[0], game->offers[1], game->offers[2],
                game->twin_offered);
    for (int i = 0; i < TURRET_UPGRADE_COUNT; i++)
        hash_add(hash, game->upgrades[i]);
    HASH_FIELDS(hash, game->score, game->kills, game->shots_fired, game->shots_scored, game->damage, game->calls,
                game->stuns, game->combo, game->best_combo, game->combo_ticks);
    hash_pools(game, hash);
}

static Input bot(const void *seen, Bot *self)
{
    return turret_is_siege(seen) ? siege_bot(seen, self) : turret_bot(seen, self);
}

const GameRules turret_rules = {
    .id = "turret",
    .width = TURRET_FIELD,
    .height = TURRET_FIELD,
    .state_size = sizeof(Siege) > sizeof(Turret) ? sizeof(Siege) : sizeof(Turret),
    .level_params = {turret_level_params, TURRET_LEVEL_KEY_COUNT},
    .option_params = PARAM_TABLE(turret_option_params),
    .stats = stats,
    .stat_count = TURRET_STAT_COUNT,
    .newer_param_count = TURRET_NEWER_KEY_COUNT,
    .newer_stat_count = TURRET_STAT_COUNT - TURRET_STAT_CHAIN,
    .grid_format = &siege_grid_format,
    .aids = &siege_aid_rules,
    .score_parts = score_parts,
    .score_part_count = COUNT_OF(score_parts),
    .button_count = 8,
    .aim_low = 0,
    .aim_high = ANGLE_STEPS - 1,
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash_state,
    .review = turret_review,
    .review_stage = turret_review_stage,
    .bot = bot,
};
