#include "games/turret/bot.h"

#include "engine/bot.h"
#include "games/turret/enemies.h"
#include "games/turret/enemy_pool.h"
#include "games/turret/gun.h"
#include "games/turret/waves.h"

/* What a player of each skill has learnt. */
typedef struct {
    int32_t lead_percent; /* how much of a target's sideways motion it allows for */
    int32_t spare_shots;  /* fired beyond what a kill needs before it moves on; a novice waits to see the kill */
    int32_t turn_weight;  /* how many ticks of an enemy's walk one tick of turning toward it counts as */
    int32_t focus_ticks;  /* how much more pressing another enemy must be to draw it off its target */
    bool reads_enemies;   /* it waits for shields to open and darts to come near, and answers a boss's warning */
    bool weighs_upgrades; /* otherwise it takes any */
    bool calls_waves;     /* in every other run, as calling trades upgrades for points */
} Tactics;

static const Tactics tactics_by_skill[SKILL_COUNT] = {
    [SKILL_NOVICE] = {.lead_percent = 40, .spare_shots = 6, .turn_weight = 1},
    [SKILL_AVERAGE] = {.lead_percent = 75, .spare_shots = 2, .turn_weight = 3, .weighs_upgrades = true},
    [SKILL_EXPERT] = {.lead_percent = 100,
                      .turn_weight = 4,
                      .focus_ticks = 30,
                      .reads_enemies = true,
                      .weighs_upgrades = true,
                      .calls_waves = true},
};

enum {
    PUT_OFF_TICKS = 240, /* how much less pressing an enemy is when shots at it would be wasted */
    BOSS_TICKS = 330,    /* a boss that isn't charging is as pressing as an enemy this far from arriving */
    DART_NEAR = 190,     /* px: within this a dart's weave is narrow enough to hit */
    ARMOUR_HITS = 3,     /* a wave is armoured when its mean health is above this */
    LOW_HEALTH = 5,
    CALM_HITS = 5, /* it calls a wave when this many hits would clear the field, */
    OWED_MAX = 3,  /* unless that would leave more upgrades owed than this */
};

typedef struct {
    uint32_t target; /* a serial, or 0 */
    int32_t slot;
    Fixed error;   /* in pixels, to the target's side */
    int32_t shots; /* that it believes will hit the target */
    int32_t glance_tick;
    int32_t offer_ticks; /* spent reading the offers */
    bool bold;           /* it calls waves in this run */
    struct {
        uint32_t serial;
        int32_t until_tick;
    } doomed[TURRET_ENEMIES_MAX]; /* enemies that have enough shots on the way */
} Memory;

_Static_assert(sizeof(Memory) <= BOT_MEMORY_MAX, "the memory fits a Bot");

typedef struct {
    const Turret *seen;
    Bot *bot;
    Memory *memory;
    const Tactics *tactics;
    TurretGun gun; /* as it must be by now */
} Mind;

static TurretGun gun_now(const Turret *seen, const Bot *bot)
{
    TurretGun gun = seen->gun;
    for (int i = 0; i < bot_unseen_count(bot); i++)
        turret_gun_tick(&gun, &seen->level, bot_unseen_input(bot, i), true);
    return gun;
}

/* From the moment seen until a shot fired now would meet the enemy. */
static int32_t ticks_to_hit(const Mind *mind, const TurretEnemy *enemy)
{
    Fixed way = int_max(enemy->distance - turret_radius(enemy->kind) - fixed_from_int(TURRET_MUZZLE), 0);
    return bot_unseen_count(mind->bot) +
           way / (per_tick(mind->seen->level.shot_speed) + int_max(enemy->advance, 0));
}

/* The angle that a length covers at the enemy's distance. */
static int32_t angle_at(const TurretEnemy *enemy, Fixed length)
{
    const int64_t radian = 683565276;
    return (int32_t)(radian * length / int_max(enemy->distance, int_abs(length)));
}

static Angle aim_at(const Mind *mind, const TurretEnemy *enemy)
{
    /* A dart will have turned round before the shot is there, so leading it is no use. */
    int32_t lead_ticks =
        enemy->kind == TURRET_DART ? 0 : ticks_to_hit(mind, enemy) * mind->tactics->lead_percent / 100;
    return enemy->bearing + (Angle)enemy->swing * (Angle)lead_ticks + (Angle)angle_at(enemy, mind->memory->error);
}

static bool hard_to_hit(const Mind *mind, const TurretEnemy *enemy)
{
    return (enemy->kind == TURRET_DART && enemy->distance > fixed_from_int(DART_NEAR)) ||
           turret_shield_blocks(&mind->seen->level, enemy, enemy->bearing, ticks_to_hit(mind, enemy));
}

/* Roughly how many ticks the enemy can be left alone. */
static int32_t slack_ticks(const Mind *mind, const TurretEnemy *enemy)
{
    bool reads = mind->tactics->reads_enemies;
    int32_t slack = (enemy->distance - fixed_from_int(TURRET_BASE_RADIUS) - turret_radius(enemy->kind)) /
                    per_tick(enemy->speed);
    if (turret_is_boss(enemy->kind))
        slack = enemy->move == TURRET_CHARGING || (reads && enemy->move == TURRET_WINDING_UP) ? 0 : BOSS_TICKS;
    else if (reads)
        slack -= fixed_floor(mind->gun.fire_interval * TICKS_PER_SECOND) * enemy->health / mind->gun.barrels;
    if (reads && hard_to_hit(mind, enemy))
        slack += int_clamp(slack, 0, PUT_OFF_TICKS);
    if (enemy->serial == mind->memory->target)
        slack -= mind->tactics->focus_ticks;
    Angle turn = angle_between(mind->gun.facing, enemy->bearing);
    return slack + mind->tactics->turn_weight * (int32_t)(turn / (Angle)turret_turn_step(mind->gun.turn_rate));
}

static bool worth_shooting(const Mind *mind, int slot)
{
    const TurretEnemy *enemy = &mind->seen->enemies[slot];
    if (!turret_sees(mind->seen, enemy) || enemy->distance > fixed_from_int(TURRET_RIM))
        return false;
    return mind->memory->doomed[slot].serial != enemy->serial ||
           mind->memory->doomed[slot].until_tick <= mind->bot->ticks;
}

static void glance(Mind *mind)
{
    Memory *memory = mind->memory;
    const TurretEnemy *best = NULL;
    int32_t least_slack = INT32_MAX;
    for (int i = 0; i < TURRET_ENEMIES_MAX; i++) {
        int32_t slack = worth_shooting(mind, i) ? slack_ticks(mind, &mind->seen->enemies[i]) : INT32_MAX;
        if (slack < least_slack) {
            least_slack = slack;
            best = &mind->seen->enemies[i];
            memory->slot = i;
        }
    }
    memory->glance_tick = mind->bot->ticks + mind->bot->senses.glance_ticks;
    if (best == NULL || best->serial != memory->target)
        memory->shots = 0;
    memory->target = best != NULL ? best->serial : 0;
    if (best != NULL)
        memory->error = bot_misjudge(mind->bot, best->speed);
}

/* Counts a shot that this input fires at the target, and leaves the target alone once enough are on their way. */
static void count_shot(Mind *mind, const TurretEnemy *enemy, Input input)
{
    Memory *memory = mind->memory;
    if (!turret_gun_tick(&mind->gun, &mind->seen->level, input, true) || hard_to_hit(mind, enemy) ||
        angle_between(mind->gun.facing, mind->gun.target) > (Angle)angle_at(enemy, turret_radius(enemy->kind) / 2))
        return;
    memory->shots += mind->gun.barrels;
    if (memory->shots >= enemy->health + mind->tactics->spare_shots && !turret_is_boss(enemy->kind)) {
        memory->doomed[memory->slot].serial = enemy->serial;
        memory->doomed[memory->slot].until_tick = mind->bot->ticks + ticks_to_hit(mind, enemy) + 1;
        memory->shots = 0;
    }
}

static Input fight(Mind *mind)
{
    Memory *memory = mind->memory;
    if (mind->bot->ticks >= memory->glance_tick)
        glance(mind);
    const TurretEnemy *enemy = &mind->seen->enemies[memory->slot];
    if (enemy->serial != memory->target || !worth_shooting(mind, memory->slot))
        return (Input){0};
    Input input = {TURRET_POINT, (int16_t)angle_to_step(aim_at(mind, enemy))};
    count_shot(mind, enemy, input);
    return input;
}

/* Whether the incoming wave asks more of the fire rate than of the turn rate. */
static bool armour_is_coming(const Turret *seen)
{
    int32_t counts[TURRET_KIND_COUNT];
    turret_incoming(seen, counts);
    int32_t excess = 0;
    for (int kind = 0; kind < TURRET_KIND_COUNT; kind++)
        excess += counts[kind] * (seen->level.breeds[kind].health - ARMOUR_HITS);
    return excess > 0;
}

static int best_offer(const Turret *seen)
{
    bool slow = seen->upgrades[TURRET_UPGRADE_TURN] <= seen->upgrades[TURRET_UPGRADE_FIRE];
    int32_t worth[TURRET_UPGRADE_COUNT] = {
        [TURRET_UPGRADE_TWIN] = 4,
        [TURRET_UPGRADE_TURN] = slow && !armour_is_coming(seen) ? 3 : 1,
        [TURRET_UPGRADE_FIRE] = 2,
        [TURRET_UPGRADE_PIERCE] = 1,
        [TURRET_UPGRADE_REPAIR] = seen->health <= LOW_HEALTH ? 5 : 0,
    };
    int best = 0;
    for (int i = 1; i < TURRET_OFFERS; i++) {
        if (worth[seen->offers[i]] > worth[seen->offers[best]])
            best = i;
    }
    return best;
}

/* It reads the cards for a second, which is longer than its picture is late, so it never presses twice for one. */
static Input pick_upgrade(Mind *mind)
{
    if (++mind->memory->offer_ticks < TICKS_PER_SECOND)
        return (Input){0};
    mind->memory->offer_ticks = 0;
    int offer =
        mind->tactics->weighs_upgrades ? best_offer(mind->seen) : random_below(&mind->bot->random, TURRET_OFFERS);
    return (Input){.buttons = (uint16_t)(TURRET_PICK_1 << offer)};
}

/* It goes by the counts of what is incoming and the health of what it sees. */
static bool wants_next_wave(const Mind *mind)
{
    const Turret *seen = mind->seen;
    if (!mind->memory->bold || seen->health * 2 <= seen->full_health || turret_call_bonus(seen) == 0)
        return false;
    /* A boss is best met with every upgrade taken. */
    if (seen->level.final_boss != TURRET_BOSS_NONE && seen->wave == seen->level.waves - 1)
        return false;
    int32_t hits = 0;
    for (int i = 0; i < seen->arrival_count; i++)
        hits += seen->level.breeds[seen->arrivals[i].kind].health;
    for (int i = 0; i < TURRET_ENEMIES_MAX; i++)
        hits += turret_sees(seen, &seen->enemies[i]) ? seen->enemies[i].health : 0;
    return hits <= CALM_HITS && seen->wave - seen->offer_count <= OWED_MAX;
}

Input turret_bot(const void *seen, Bot *bot)
{
    Mind mind = {seen, bot, (Memory *)bot->memory.bytes, &tactics_by_skill[bot->skill], gun_now(seen, bot)};
    if (bot->ticks == 0)
        mind.memory->bold = mind.tactics->calls_waves && random_chance(&bot->random, 50);
    if (mind.seen->offer_ticks > 0)
        return pick_upgrade(&mind);
    mind.memory->offer_ticks = 0;
    Input input = fight(&mind);
    if (wants_next_wave(&mind))
        input.buttons |= TURRET_CALL;
    return input;
}
