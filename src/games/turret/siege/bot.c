#include "games/turret/siege/bot.h"

#include "games/turret/gun.h"
#include "games/turret/siege/bodies.h"
#include "games/turret/siege/bugs.h"
#include "games/turret/siege/build.h"
#include "games/turret/siege/fight.h"
#include "games/turret/siege/scoring.h"

/* What a player of each skill has learnt. */
typedef struct {
    int32_t lead_percent; /* how much of a target's sideways motion it allows for */
    int32_t spare_shots;  /* fired beyond what a kill needs before it moves on */
    int32_t turn_weight;  /* how many ticks of a bug's walk one tick of turning toward it counts as */
    int32_t heat_limit;   /* it lets go of the trigger when it sees the gauge above this percentage */
    bool sees_cover;      /* it doesn't shoot at what a rock hides */
    bool plans;           /* it weighs the cards, and keeps the shockwave for danger */
    bool reads_field;     /* it goes for healers, spitters and barrels in a crowd, and throws a crowd for points */
} Tactics;

static const Tactics tactics_by_skill[SKILL_COUNT] = {
    [SKILL_NOVICE] = {.lead_percent = 40, .spare_shots = 3, .turn_weight = 2, .heat_limit = 100},
    [SKILL_AVERAGE] = {.lead_percent = 75,
                       .spare_shots = 1,
                       .turn_weight = 4,
                       .heat_limit = 80,
                       .sees_cover = true,
                       .plans = true},
    [SKILL_EXPERT] = {.lead_percent = 100,
                      .turn_weight = 5,
                      .heat_limit = 75,
                      .sees_cover = true,
                      .plans = true,
                      .reads_field = true},
};

enum {
    BOSS_TICKS = 260,     /* an exposed part is as pressing as a bug this far from arriving, */
    THREAT_TICKS = 60,    /* or this far, while its attack can be broken */
    BARREL_TICKS = 150,   /* and so is a barrel with a crowd round it */
    KEY_BUG_TICKS = 200,  /* how much more pressing a healer or a spitter is */
    COVER_TICKS = 400,    /* how much less pressing something is behind a rock */
    PARTNERS_TICKS = 150, /* or on the partner's side */
    BARREL_CROWD = 6,
    WAVE_CROWD = 30,
    DANGER = 90, /* px */
    READING_TICKS = 60,
};

typedef struct {
    uint32_t target; /* a serial, or 0 */
    int32_t slot;
    Fixed error;   /* in pixels, to the target's side */
    int32_t shots; /* that it believes will hit the target */
    int32_t glance_tick;
    int32_t reading_ticks;
    SiegeUpgrade favourite;                 /* a weapon, or the first upgrade for none */
    int32_t doomed_until[SIEGE_BODIES_MAX]; /* for those that have enough shots on the way */
} Memory;

_Static_assert(sizeof(Memory) <= BOT_MEMORY_MAX, "the memory fits a Bot");

typedef struct {
    const Siege *seen;
    Bot *bot;
    Memory *memory;
    const Tactics *tactics;
    TurretGun gun; /* as it must be by now */
} Mind;

void siege_bot_favour(Bot *bot, SiegeUpgrade weapon)
{
    ((Memory *)bot->memory.bytes)->favourite = weapon;
}

/* From the moment seen until a shot fired now would meet the body. */
static int32_t ticks_to_hit(const Mind *mind, const SiegeBody *body)
{
    Fixed way = int_max(body->distance - fixed_from_int(body->radius + TURRET_MUZZLE), 0);
    return bot_unseen_count(mind->bot) + way / per_tick(mind->seen->level.shot_speed);
}

static int bugs_within(const Siege *seen, Point at, int32_t reach)
{
    int count = 0;
    for (const SiegeBody *body = seen->bodies; body < seen->bodies + seen->body_end; body++)
        count += siege_is_solid(body) && siege_is_bug(body) && point_within(body->at, at, fixed_from_int(reach));
    return count;
}

static bool is_behind_cover(const Siege *seen, const SiegeBody *target)
{
    Point way = angle_point(target->bearing, FIXED_ONE);
    for (const SiegeBody *body = seen->bodies; body < seen->bodies + seen->body_end; body++) {
        if (body->kind >= SIEGE_ROCK && body != target && siege_is_solid(body) &&
            body->distance < target->distance && siege_is_in_line(body, way, FIXED(4)))
            return true;
    }
    return false;
}

/* Roughly how many ticks a target can be left alone, or INT32_MAX if it is not worth a shot. */
static int32_t slack_ticks(const Mind *mind, const SiegeBody *body)
{
    const Siege *seen = mind->seen;
    if (body->kind == SIEGE_PART)
        return (siege_boss_threatens(&seen->fight) ? THREAT_TICKS : BOSS_TICKS) + (body->part > 0 ? 90 : 0);
    if (body->kind == SIEGE_BARREL) {
        bool is_ripe =
            mind->tactics->reads_field && bugs_within(seen, body->at, seen->level.barrel_blast) >= BARREL_CROWD;
        return is_ripe ? BARREL_TICKS : INT32_MAX;
    }
    int32_t slack = (body->distance - fixed_from_int(TURRET_BASE_RADIUS + body->radius)) / body->step;
    if (mind->tactics->plans)
        slack += body->frozen_ticks - 6 * body->health;
    if (mind->tactics->reads_field && (body->kind == SIEGE_HEALER || body->kind == SIEGE_SPITTER))
        slack -= KEY_BUG_TICKS;
    return slack;
}

static int32_t cost_of(const Mind *mind, const SiegeBody *body, int32_t to_beat)
{
    int32_t cost = slack_ticks(mind, body);
    if (cost == INT32_MAX)
        return cost;
    Angle turn = angle_between(mind->gun.facing, body->bearing);
    cost += mind->tactics->turn_weight * (int32_t)(turn / (Angle)turret_turn_step(mind->gun.turn_rate));
    if (mind->bot->has_partner && (body->at.x < 0) != (mind->bot->player == 1))
        cost += PARTNERS_TICKS;
    if (cost < to_beat && mind->tactics->sees_cover && is_behind_cover(mind->seen, body))
        cost += COVER_TICKS;
    return cost;
}

static bool is_worth_shooting(const Mind *mind, int slot)
{
    const SiegeBody *body = &mind->seen->bodies[slot];
    return siege_is_target(mind->seen, body) && (body->kind == SIEGE_PART || siege_is_lit(mind->seen, body)) &&
           body->distance <= mind->seen->level.shot_range + fixed_from_int(body->radius) &&
           mind->memory->doomed_until[slot] <= mind->bot->ticks;
}

static void glance(Mind *mind)
{
    Memory *memory = mind->memory;
    const SiegeBody *best = NULL;
    int32_t least = INT32_MAX;
    for (int slot = 0; slot < mind->seen->body_end; slot++) {
        int32_t cost = is_worth_shooting(mind, slot) ? cost_of(mind, &mind->seen->bodies[slot], least) : INT32_MAX;
        if (cost < least) {
            least = cost;
            best = &mind->seen->bodies[slot];
            memory->slot = slot;
        }
    }
    memory->glance_tick = mind->bot->ticks + mind->bot->senses.glance_ticks;
    if (best == NULL || best->serial != memory->target)
        memory->shots = 0;
    memory->target = best != NULL ? best->serial : 0;
    if (best != NULL)
        memory->error = bot_misjudge(mind->bot, best->step * TICKS_PER_SECOND);
}

/* Counts a shot that this input fires at the target, and leaves the target alone once enough are on their way. */
static void count_shot(Mind *mind, const SiegeBody *body, Input input)
{
    Memory *memory = mind->memory;
    if (!turret_gun_tick(&mind->gun, &mind->seen->level, input, true) || body->kind == SIEGE_PART ||
        angle_between(mind->gun.facing, mind->gun.target) > (Angle)siege_angle_at(body->distance, FIXED(8)))
        return;
    memory->shots++;
    if (memory->shots >= body->health + mind->tactics->spare_shots)
        memory->doomed_until[memory->slot] = mind->bot->ticks + ticks_to_hit(mind, body) + 1;
}

static Input fight(Mind *mind)
{
    Memory *memory = mind->memory;
    const SiegeGunner *gunner = &mind->seen->gunners[mind->bot->player];
    if (mind->bot->ticks >= memory->glance_tick)
        glance(mind);
    const SiegeBody *body = &mind->seen->bodies[memory->slot];
    bool is_hot = gunner->lock_ticks == 0 && gunner->heat > fixed_from_int(mind->tactics->heat_limit);
    if (memory->target == 0 || is_hot)
        return (Input){0};
    /* Until its next glance, a hand stays where it was. In a crowd that still hits something. */
    if (body->serial != memory->target || !is_worth_shooting(mind, memory->slot)) {
        bool is_crowd = bugs_within(mind->seen, body->at, 40) > 1 || !mind->tactics->plans;
        return is_crowd ? (Input){TURRET_POINT, (int16_t)angle_to_step(mind->gun.target)} : (Input){0};
    }
    /* A dart will have turned round before the shot is there, so leading it is no use. */
    int32_t lead_ticks =
        body->kind == SIEGE_DART ? 0 : ticks_to_hit(mind, body) * mind->tactics->lead_percent / 100;
    Angle aim = body->bearing + (Angle)body->swing * (Angle)lead_ticks +
                (Angle)siege_angle_at(body->distance, memory->error);
    Input input = {TURRET_POINT, (int16_t)angle_to_step(aim)};
    count_shot(mind, body, input);
    return input;
}

static int32_t card_worth(const Mind *mind, SiegeUpgrade upgrade)
{
    static const int32_t plain[SIEGE_LIGHTNING] = {[SIEGE_TURN] = 1, [SIEGE_FIRE] = 3,    [SIEGE_PIERCE] = 4,
                                                   [SIEGE_TWIN] = 4, [SIEGE_COOLING] = 2, [SIEGE_WAVE] = 2};
    const Siege *seen = mind->seen;
    SiegeUpgrade favourite = mind->memory->favourite;
    if (upgrade == SIEGE_REPAIR)
        return seen->health * 3 <= seen->full_health ? 9 : 0;
    if (upgrade < SIEGE_LIGHTNING)
        return plain[upgrade];
    if (favourite >= SIEGE_LIGHTNING && upgrade == favourite)
        return 20;
    if (!mind->tactics->reads_field)
        return 4;
    if (siege_fusion_made_by(seen, upgrade) != SIEGE_FUSION_COUNT)
        return 10;
    bool leads_to_fusion =
        seen->ranks[upgrade] == 1 || (seen->ranks[upgrade] == 0 && siege_has_partner(seen, upgrade));
    return leads_to_fusion ? 7 : 5;
}

/* It reads the cards for longer than its picture is late, so it never presses twice for one offer. */
static Input pick(Mind *mind)
{
    if (++mind->memory->reading_ticks < READING_TICKS)
        return (Input){0};
    mind->memory->reading_ticks = 0;
    int first = random_below(&mind->bot->random, TURRET_OFFERS), best = first;
    for (int i = 1; i < TURRET_OFFERS && mind->tactics->plans; i++) {
        int card = (first + i) % TURRET_OFFERS;
        if (card_worth(mind, mind->seen->offer.cards[card]) > card_worth(mind, mind->seen->offer.cards[best]))
            best = card;
    }
    return (Input){.buttons = (uint16_t)(TURRET_PICK_1 << best)};
}

static bool wants_shockwave(const Mind *mind)
{
    const Siege *seen = mind->seen;
    if (!siege_wave_is_ready(seen) || mind->bot->ticks % mind->bot->senses.glance_ticks != 0)
        return false;
    if (bugs_within(seen, (Point){0}, DANGER) > 0 || !mind->tactics->plans)
        return true;
    return mind->tactics->reads_field && bugs_within(seen, (Point){0}, TURRET_RIM) >= WAVE_CROWD;
}

Input siege_bot(const Siege *seen, Bot *bot)
{
    Mind mind = {seen, bot, (Memory *)bot->memory.bytes, &tactics_by_skill[bot->skill],
                 seen->gunners[bot->player].gun};
    if (seen->offer.is_open)
        return pick(&mind);
    mind.memory->reading_ticks = 0;
    for (int i = 0; i < bot_unseen_count(bot); i++)
        turret_gun_tick(&mind.gun, &seen->level, bot_unseen_input(bot, i), true);
    Input input = fight(&mind);
    if (wants_shockwave(&mind))
        input.buttons |= SIEGE_SHOCKWAVE;
    return input;
}
