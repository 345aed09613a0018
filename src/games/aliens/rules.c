/* Alien Landing's rules from the top: the start, the order of a tick, the result and the hash. */
#include "games/aliens/steps.h"

_Static_assert(sizeof(Aliens) <= GAME_STATE_MAX, "the state fits a GameState");
_Static_assert(sizeof(AliensLevel) <= LEVEL_PARAMS_MAX * sizeof(int32_t), "the keys fit a Level");

static const Stat stats[ALIENS_STAT_COUNT] = {
    [ALIENS_STAT_KILLS] = {"kills"},
    [ALIENS_STAT_ACCURACY] = {"accuracy", .percent = true},
    [ALIENS_STAT_LANDINGS] = {"landings", .fewer_is_better = true},
    [ALIENS_STAT_ENERGY] = {"energy"},
    [ALIENS_STAT_LOW_KILLS] = {"low_kills"},
    [ALIENS_STAT_PICKUPS] = {"pickups"},
    [ALIENS_STAT_SCORE] = {"score"},
};

static void start(void *state, const RunStart *run)
{
    Aliens *game = state;
    game->level = *(const AliensLevel *)run->level;
    game->seed = run->seed;
    game->energy = game->level.energy;
    game->launcher_x = fixed_from_int(ALIENS_WIDTH / 2);
    game->fired_tick = game->hurt_tick = game->mother.ray_tick = game->mother.hit_tick = TICK_NEVER;
}

const char *aliens_ending(const Aliens *game)
{
    const AliensLevel *level = &game->level;
    if (game->energy == 0)
        return "destroyed";
    if (game->landings >= level->landings)
        return "invaded";
    if (level->mothership > 0)
        return game->mother.came && game->mother.health == 0 ? "mothership" : NULL;
    return level->goal > 0 && game->kills >= level->goal ? "cleared" : NULL;
}

static void tick(void *state, const Grid *grid, Inputs inputs, Events *events)
{
    (void)grid;
    Input input = inputs.of[0];
    /* The tick stops at the step that ends the run, so that nothing is counted after it. */
    static void (*const steps[])(Aliens *, Events *) = {aliens_move_ufos, aliens_move_missiles, aliens_ram_launcher,
                                                        aliens_move_mother, aliens_move_drops};
    Aliens *game = state;
    game->ticks++;
    aliens_move_launcher(game, input);
    aliens_fire(game, input, events);
    aliens_send_ufos(game);
    for (int i = 0; i < COUNT_OF(steps) && aliens_ending(game) == NULL; i++)
        steps[i](game, events);
}

static Status status(const void *state)
{
    const Aliens *game = state;
    bool lost = game->energy == 0 || game->landings >= game->level.landings;
    return (Status){
        .outcome = lost                          ? OUTCOME_LOST
                   : aliens_ending(game) != NULL ? OUTCOME_WON
                                                 : OUTCOME_RUNNING,
        .ending = aliens_ending(game),
        .score = game->score,
        .stats =
            {
                [ALIENS_STAT_KILLS] = game->kills,
                [ALIENS_STAT_ACCURACY] = int_percent(game->hits, game->shots),
                [ALIENS_STAT_LANDINGS] = game->landings,
                [ALIENS_STAT_ENERGY] = game->energy,
                [ALIENS_STAT_LOW_KILLS] = game->low_kills,
                [ALIENS_STAT_PICKUPS] = game->pickups,
                [ALIENS_STAT_SCORE] = game->score,
            },
    };
}

static void hash_pools(const Aliens *game, Hash *hash)
{
    for (const AliensUfo *ufo = game->ufos; ufo < game->ufos + ALIENS_UFOS_MAX; ufo++)
        HASH_FIELDS(hash, ufo->serial, (int64_t)ufo->random.state, ufo->kind, ufo->state, ufo->at.x, ufo->at.y,
                    ufo->velocity.x, ufo->velocity.y, ufo->was_y, ufo->entry_y, ufo->frame, ufo->hits_left,
                    ufo->spent, ufo->state_tick, ufo->hit_tick, ufo->bomb_tick);
    for (const AliensMissile *missile = game->missiles; missile < game->missiles + ALIENS_MISSILES_MAX; missile++)
        HASH_FIELDS(hash, missile->serial, missile->at.x, missile->at.y, missile->velocity.x, missile->velocity.y);
    for (const AliensDrop *drop = game->drops; drop < game->drops + ALIENS_DROPS_MAX; drop++)
        HASH_FIELDS(hash, drop->serial, drop->at.x, drop->at.y, drop->velocity.x, drop->velocity.y, drop->kind);
}

static void hash_state(const void *state, Hash *hash)
{
    const Aliens *game = state;
    const AliensMother *mother = &game->mother;
    HASH_FIELDS(hash, game->seed, game->ticks, game->serial, game->ufos_sent, game->launcher_x,
                game->reload.ticks_left, game->energy, game->fired_tick, game->hurt_tick, game->score, game->kills,
                game->low_kills, game->landings, game->shots, game->hits, game->pickups);
    HASH_FIELDS(hash, mother->came, mother->at.x, mother->at.y, mother->way, mother->health, mother->volleys,
                mother->attack_tick, mother->ray_tick, mother->hit_tick, mother->ray_spent);
    for (int i = 0; i < ALIENS_POWERS; i++)
        hash_add(hash, game->power_ticks[i]);
    hash_pools(game, hash);
}

const GameRules aliens_rules = {
    .id = "aliens",
    .width = ALIENS_WIDTH,
    .height = ALIENS_HEIGHT,
    .state_size = sizeof(Aliens),
    .level_params = {aliens_level_params, ALIENS_LEVEL_KEY_COUNT},
    .stats = stats,
    .stat_count = ALIENS_STAT_COUNT,
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash_state,
    .bot = aliens_bot,
};
