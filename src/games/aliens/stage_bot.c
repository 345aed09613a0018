#include "games/aliens/stage_bot.h"

#include "games/aliens/bosses.h"
#include "games/aliens/drops.h"
#include "games/aliens/paths.h"
#include "games/aliens/people.h"
#include "games/aliens/serpent.h"

enum {
    HAND_STEP = 9, /* pixels a tick */
    SHOTS_REMEMBERED = 8,
    PATIENCE_TICKS = 48, /* the longest that it lies in wait for one shot */
    PATIENCE_STEP = 6,
    DANGER_TICKS = 34,
    DANGER_MARGIN = 8,
    DANGERS_MAX = 48,
    DODGE_STEP = 12,
    LOWEST_SHOT_Y = 440,
    PART_SERIALS = 1 << 30, /* a boss's parts are known by this plus their number */
};

/* What things are worth to it, against one point for each tick that it takes to get there. */
enum {
    WORTH_CRAFT = 40,
    WORTH_SQUAD = 55,
    WORTH_PICKUP = 60,
    WORTH_BOSS = 75,
    WORTH_THREAT = 90,
    WORTH_CATCH = 220
};

typedef struct {
    Fixed x;
    int32_t ticks;     /* until it is to fire */
    int32_t hit_ticks; /* until the missile gets there */
    Fixed speed;       /* of the target, sideways, in px/s */
    uint32_t target;   /* 0 if there is nothing to shoot */
    int32_t hits_left;
    int32_t worth;
    bool at_any_risk;
} Plan;

typedef struct {
    bool started;
    Fixed x, goal_x; /* of its hand */
    Plan plan;
    int32_t fire_tick, glance_tick, fired_tick;
    struct {
        uint32_t target;
        int32_t until_tick; /* when the picture will show what came of it */
    } shots[SHOTS_REMEMBERED];
    int32_t shot_count;
} Memory;

typedef struct {
    const Aliens *seen;
    const Bot *bot;
    const Memory *memory;
    int32_t late_ticks; /* how old the picture is */
    Fixed step;         /* of its hand */
    Plan best;
    struct {
        Fixed x, reach;
    } dangers[DANGERS_MAX];
    int danger_count;
} Glance;

static Fixed within_field(Fixed x)
{
    return int_clamp(x, FIXED(ALIENS_LAUNCHER_HALF_WIDTH), FIXED(ALIENS_WIDTH - ALIENS_LAUNCHER_HALF_WIDTH));
}

/* ---- Foresight: where things will be, so many ticks after the picture ---- */

static Point straight_on(Point at, Point velocity, int32_t ticks)
{
    return (Point){at.x + velocity.x * ticks, at.y + velocity.y * ticks};
}

static Point foresee_ufo(const Aliens *seen, const AliensUfo *ufo, int32_t ticks)
{
    Point home = aliens_swayed(ufo->home, seen->ticks + ticks);
    if (ufo->phase == ALIENS_IN_FORMATION)
        return home;
    if (ufo->phase == ALIENS_FLYING_IN) {
        AliensFlight flight = ufo->flight;
        return aliens_fly(&flight, home, aliens_flight_step(seen, &flight) * ticks);
    }
    Point at = straight_on(ufo->at, ufo->velocity, ticks);
    if (ufo->prey != 0 && !ufo->has_captive)
        at = (Point){fixed_approach(ufo->at.x, seen->people[ufo->prey - 1].at.x, int_abs(at.x - ufo->at.x)),
                     int_min(at.y, FIXED(ALIENS_LOW_Y))};
    else if (ufo->state == ALIENS_STANDBY && ufo->kind <= ALIENS_DIVER)
        at.x = within_field(ufo->at.x + (at.x - ufo->at.x) / 2); /* a drift may reverse at any moment */
    return at;
}

static Point foresee_part(const Aliens *seen, int index, int32_t ticks)
{
    const AliensFight *fight = &seen->fight;
    const BossPart *part = &fight->boss.parts[index];
    if (fight->kind == ALIENS_SERPENT)
        return aliens_serpent_place(fight->travelled - fight->behind[index] + aliens_serpent_speed(seen) * ticks);
    return (Point){part->at.x + (part->at.x - part->was.x) * ticks, part->at.y};
}

static Point foresee(const Aliens *seen, const AliensUfo *ufo, int part, int32_t ticks)
{
    return ufo != NULL ? foresee_ufo(seen, ufo, ticks) : foresee_part(seen, part, ticks);
}

/* It hears the wind turn, and aims for the new one. */
static Fixed missile_drift(const Aliens *seen, int32_t ticks)
{
    return per_tick(per_tick(fixed_mul(seen->wind_goal, seen->level.wind))) * (ticks * (ticks + 1) / 2);
}

static int32_t flight_ticks(const Aliens *seen, Fixed y)
{
    const int32_t longest = 3 * TICKS_PER_SECOND;
    return int_clamp((FIXED(ALIENS_MUZZLE_Y - 14) - y) / per_tick(seen->level.missile_speed), 0, longest);
}

/* ---- Dangers ---- */

static void note_danger(Glance *glance, Fixed x, Fixed half_width)
{
    if (glance->danger_count == DANGERS_MAX)
        return;
    glance->dangers[glance->danger_count].x = x;
    glance->dangers[glance->danger_count++].reach = half_width + FIXED(ALIENS_LAUNCHER_HALF_WIDTH + DANGER_MARGIN);
}

static void note_if_falling(Glance *glance, Point at, Point velocity, int32_t half_width)
{
    if (velocity.y <= FIXED(0.1))
        return;
    int32_t ticks = (FIXED(ALIENS_MUZZLE_Y) - at.y) / velocity.y, passing = FIXED(40) / velocity.y;
    if (ticks + passing > glance->late_ticks && ticks < glance->late_ticks + DANGER_TICKS)
        note_danger(glance, at.x + velocity.x * (ticks + passing / 2),
                    fixed_from_int(half_width) + int_abs(velocity.x) * passing / 2);
}

static void note_dangers(Glance *glance)
{
    const Aliens *seen = glance->seen;
    for (int i = 0; i < seen->fight.zone_count; i++)
        note_danger(glance, seen->fight.zones[i].x, seen->fight.zones[i].half_width);
    for (const AliensUfo *ufo = seen->ufos; ufo < seen->ufos + seen->ufo_end; ufo++) {
        if (!aliens_is_flying(ufo) || ufo->phase != ALIENS_FREE || ufo->kind >= ALIENS_METEOR)
            continue;
        if (ufo->state == ALIENS_ATTACK || ufo->kind == ALIENS_MINI)
            note_if_falling(glance, ufo->at, ufo->velocity, aliens_size(seen, ufo).half_width);
        else if (straight_on(ufo->at, ufo->velocity, glance->late_ticks).y > FIXED(LOWEST_SHOT_Y))
            note_danger(glance, ufo->at.x, fixed_from_int(aliens_size(seen, ufo).half_width));
    }
    for (const AliensDrop *drop = seen->drops; drop < seen->drops + ALIENS_DROP_SLOTS; drop++) {
        if (drop->serial != 0 && aliens_drop_hurts(drop))
            note_if_falling(glance, drop->at, drop->velocity, aliens_drop_radius(drop->kind));
    }
}

static bool is_safe(const Glance *glance, Fixed x)
{
    for (int i = 0; i < glance->danger_count; i++) {
        if (int_abs(glance->dangers[i].x - x) < glance->dangers[i].reach)
            return false;
    }
    return x == within_field(x);
}

/* As far toward `x` as it can go without crossing a danger; but if it is in danger now, the nearest way out. */
static Fixed safe_way(const Glance *glance, Fixed x)
{
    const Fixed step = FIXED(DODGE_STEP);
    Fixed hand_x = glance->memory->x;
    if (is_safe(glance, hand_x)) {
        while (hand_x != x && is_safe(glance, fixed_approach(hand_x, x, step)))
            hand_x = fixed_approach(hand_x, x, step);
        return hand_x;
    }
    int32_t way = x > hand_x ? 1 : -1;
    for (Fixed aside = step; aside < FIXED(ALIENS_WIDTH); aside += step) {
        if (is_safe(glance, hand_x + way * aside))
            return hand_x + way * aside;
        if (is_safe(glance, hand_x - way * aside))
            return hand_x - way * aside;
    }
    return x;
}

/* ---- Choosing ---- */

static void consider(Glance *glance, Plan plan)
{
    const int32_t partners_side_cost = 45, danger_cost = 60;
    if (glance->bot->has_partner && (plan.x < FIXED(ALIENS_WIDTH) / 2) != (glance->bot->player == 0))
        plan.worth -= partners_side_cost;
    plan.worth -= plan.ticks;
    if (plan.worth > glance->best.worth && !plan.at_any_risk && safe_way(glance, plan.x) != plan.x)
        plan.worth -= danger_cost;
    if (plan.worth > glance->best.worth)
        glance->best = plan;
}

static int32_t shots_on_the_way(const Memory *memory, const Bot *bot, uint32_t target)
{
    int32_t count = 0;
    for (int i = 0; i < SHOTS_REMEMBERED; i++)
        count += memory->shots[i].target == target && memory->shots[i].until_tick > bot->ticks;
    return count;
}

/* Whether the blast of a craft that it has already fired at will take this one too. */
static bool is_doomed(const Glance *glance, const AliensUfo *ufo)
{
    const Aliens *seen = glance->seen;
    for (const AliensUfo *other = seen->ufos; ufo->hits_left == 1 && other < seen->ufos + seen->ufo_end; other++) {
        bool is_explosive = other->kind == ALIENS_BOMBER || other->kind == ALIENS_METEOR;
        int32_t blast = other->state == ALIENS_EXPLODE ? other->blast : seen->level.blast * (is_explosive ? 2 : 1);
        if (other != ufo && other->serial != 0 && point_within(other->at, ufo->at, fixed_from_int(blast)) &&
            (other->state == ALIENS_EXPLODE ||
             shots_on_the_way(glance->memory, glance->bot, other->serial) >= other->hits_left))
            return true;
    }
    return false;
}

/* Whether a balloon, a shield or a boss's armour will be in the way of a shot. */
static bool is_blocked(const Glance *glance, Plan plan, Point target)
{
    const Aliens *seen = glance->seen;
    for (const AliensUfo *ufo = seen->ufos; ufo < seen->ufos + seen->ufo_end; ufo++) {
        bool is_balloon = ufo->kind == ALIENS_BALLOON && ufo->serial != 0;
        if (!is_balloon && !aliens_shield_is_up(ufo))
            continue;
        int32_t flight = flight_ticks(seen, ufo->at.y);
        Point at = foresee_ufo(seen, ufo, glance->late_ticks + plan.ticks + flight);
        Fixed aside = int_abs(at.x - plan.x - missile_drift(seen, flight));
        if (is_balloon && at.y > target.y - FIXED(20) && aside < FIXED(26))
            return true;
        if (!is_balloon && at.y + FIXED(ALIENS_SHIELD_DEPTH) > target.y && aside > FIXED(ALIENS_SHIELD_GAP) / 2 &&
            aside < FIXED(ALIENS_SHIELD_HALF_WIDTH + 6))
            return true;
    }
    int part = aliens_boss_part_met(seen, target.x, FIXED(ALIENS_MUZZLE_Y), target.y);
    return plan.target < PART_SERIALS && part != ALIENS_NO_PART &&
           (part == ALIENS_HULL || !seen->fight.boss.parts[part].exposed);
}

/* Finds the first moment at which it can be in place for a shot at a craft, or else at a part. */
static void consider_shot(Glance *glance, const AliensUfo *ufo, int part, Plan plan)
{
    const Aliens *seen = glance->seen;
    const Memory *memory = glance->memory;
    plan.hits_left -= shots_on_the_way(memory, glance->bot, plan.target);
    int32_t cooling = memory->fired_tick + ticks_from_seconds(seen->level.fire_interval) - glance->bot->ticks;
    for (plan.ticks = int_max(cooling, 0); plan.hits_left > 0 && plan.ticks <= PATIENCE_TICKS;
         plan.ticks += PATIENCE_STEP) {
        if (plan.worth - plan.ticks <= glance->best.worth)
            return;
        int32_t wait = glance->late_ticks + plan.ticks;
        int32_t flight = flight_ticks(seen, foresee(seen, ufo, part, wait).y);
        flight = flight_ticks(seen, foresee(seen, ufo, part, wait + flight).y);
        Point at = foresee(seen, ufo, part, wait + flight);
        plan.x = at.x - missile_drift(seen, flight);
        plan.hit_ticks = flight;
        bool in_reach =
            int_abs(within_field(plan.x) - plan.x) < FIXED(8) && at.y > 0 && at.y < FIXED(LOWEST_SHOT_Y);
        plan.x = within_field(plan.x);
        if (!in_reach || int_abs(plan.x - memory->x) > glance->step * (plan.ticks + 1) ||
            is_blocked(glance, plan, at))
            continue;
        plan.speed = (foresee(seen, ufo, part, wait + flight + 1).x - at.x) * TICKS_PER_SECOND;
        consider(glance, plan);
        return;
    }
}

static int32_t worth_of(const AliensUfo *ufo)
{
    int32_t lowness = fixed_round(ufo->at.y) / 10;
    if (ufo->has_captive)
        return WORTH_THREAT + 60 - lowness;
    if (ufo->state == ALIENS_LAND || ufo->kind == ALIENS_METEOR)
        return WORTH_CRAFT + 2 * lowness;
    if (ufo->kind == ALIENS_BOMBER || ufo->kind == ALIENS_WARDEN || ufo->squad != 0)
        return WORTH_SQUAD + lowness / 2;
    return WORTH_CRAFT + lowness / 2;
}

static void consider_shots(Glance *glance)
{
    const Aliens *seen = glance->seen;
    for (const AliensUfo *ufo = seen->ufos; ufo < seen->ufos + seen->ufo_end; ufo++) {
        if (aliens_is_flying(ufo) && ufo->state != ALIENS_ATTACK && ufo->kind != ALIENS_BALLOON && ufo->at.y > 0 &&
            aliens_cloaked_ticks(seen, ufo) == 0 && !is_doomed(glance, ufo))
            consider_shot(glance, ufo, 0,
                          (Plan){.target = ufo->serial, .hits_left = ufo->hits_left, .worth = worth_of(ufo)});
    }
    const Boss *boss = &seen->fight.boss;
    bool is_closing = boss->beat == BOSS_OPEN && boss->beat_length - boss->beat_ticks < glance->late_ticks + 30;
    for (int i = 0; i < boss->part_count; i++) {
        bool stays_exposed = !is_closing || (seen->fight.kind == ALIENS_SERPENT && i != SERPENT_HEAD);
        if (boss->parts[i].exposed && stays_exposed)
            consider_shot(glance, NULL, i,
                          (Plan){.target = PART_SERIALS + (uint32_t)i,
                                 .hits_left = boss->parts[i].health,
                                 .worth = WORTH_BOSS + fixed_round(boss->parts[i].at.y) / 20});
    }
}

/* It sets out for something that falls when there is little more time than it needs. */
static void consider_catch(Glance *glance, Point at, Point velocity, Plan plan)
{
    int32_t ticks_left = (FIXED(ALIENS_MUZZLE_Y) - at.y) / velocity.y - glance->late_ticks;
    plan.ticks = int_abs(plan.x - glance->memory->x) / glance->step;
    if (ticks_left > plan.ticks - 12 && ticks_left < plan.ticks + 2 * glance->bot->senses.glance_ticks + 14)
        consider(glance, plan);
}

static void consider_catches(Glance *glance)
{
    const Aliens *seen = glance->seen;
    for (const AliensPerson *person = seen->people; person < seen->people + seen->level.people; person++) {
        if (person->fate == ALIENS_FALLING && aliens_fall_is_fatal(person))
            consider_catch(glance, person->at, person->velocity,
                           (Plan){.x = within_field(aliens_landing_x(person)),
                                  .speed = person->velocity.x * TICKS_PER_SECOND,
                                  .worth = WORTH_CATCH,
                                  .at_any_risk = true});
    }
    for (const AliensDrop *drop = seen->drops; drop < seen->drops + ALIENS_DROP_SLOTS; drop++) {
        if (drop->serial != 0 && !aliens_drop_hurts(drop))
            consider_catch(glance, drop->at, drop->velocity,
                           (Plan){.x = within_field(drop->at.x), .worth = WORTH_PICKUP});
    }
}

/* ---- Acting ---- */

static Fixed hand_step(const Aliens *seen)
{
    Fixed top_speed = per_tick(seen->level.launcher_speed);
    return top_speed > 0 ? int_min(FIXED(HAND_STEP), top_speed) : FIXED(HAND_STEP);
}

static void take_glance(const Aliens *seen, Bot *bot, Memory *memory)
{
    Glance glance = {.seen = seen,
                     .bot = bot,
                     .memory = memory,
                     .late_ticks = bot_unseen_count(bot),
                     .step = hand_step(seen),
                     .best = {.worth = -1000}};
    /* With nothing to do, it waits in the middle of its share of the field. */
    glance.best.x = FIXED(ALIENS_WIDTH) * (bot->player + 1) / (seen->player_count + 1);
    note_dangers(&glance);
    consider_catches(&glance);
    if (seen->level.magazine == 0 || seen->launchers[bot->player].loaded > 0)
        consider_shots(&glance);
    Plan plan = glance.best;
    Fixed x = plan.at_any_risk ? plan.x : safe_way(&glance, plan.x);
    if (x != plan.x)
        plan = (Plan){.x = x};
    memory->plan = plan;
    memory->goal_x = within_field(x + bot_misjudge(bot, plan.speed));
    memory->fire_tick = bot->ticks + plan.ticks;
    memory->glance_tick = bot->ticks + bot->senses.glance_ticks + (plan.target != 0 ? plan.ticks : 0);
}

/* At something that takes several hits it keeps firing until its next glance, and follows it. */
static void note_shot(const Aliens *seen, const Bot *bot, Memory *memory)
{
    int slot = memory->shot_count++ % SHOTS_REMEMBERED;
    int32_t interval = ticks_from_seconds(seen->level.fire_interval);
    memory->shots[slot].target = memory->plan.target;
    memory->shots[slot].until_tick = bot->ticks + memory->plan.hit_ticks + bot->senses.delay_ticks + 2;
    memory->fired_tick = bot->ticks;
    memory->fire_tick = bot->ticks + interval;
    if (--memory->plan.hits_left > 0)
        memory->goal_x = within_field(memory->goal_x + per_tick(memory->plan.speed) * interval);
    else
        memory->plan.target = 0;
}

Input aliens_stage_bot(const Aliens *seen, Bot *bot)
{
    Memory *memory = (Memory *)bot->memory.bytes;
    if (!memory->started)
        *memory = (Memory){.started = true, .x = seen->launchers[bot->player].x, .fired_tick = TICK_NEVER};
    if (bot->ticks >= memory->glance_tick)
        take_glance(seen, bot, memory);
    memory->x = fixed_approach(memory->x, memory->goal_x, hand_step(seen));
    bool fires = memory->plan.target != 0 && bot->ticks == memory->fire_tick;
    if (fires)
        note_shot(seen, bot, memory);
    return (Input){fires ? ALIENS_FIRE : 0, (int16_t)(fixed_round(memory->x) - ALIENS_WIDTH / 2)};
}
