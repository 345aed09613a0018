#include "games/downward/descent/bot.h"

#include "engine/bot.h"
#include "games/downward/descent/body.h"
#include "games/downward/descent/ceiling.h"
#include "games/downward/descent/course.h"
#include "games/downward/descent/fight.h"
#include "games/downward/descent/rows.h"
#include "games/downward/descent/things.h"

enum {
    STRIDE_TICKS = 3, /* of an imagined step */
    LEG_DROP = DESCENT_PX(130),
    LEG_TICKS = 130,
    WAIT_TICKS = 12,
    AIR_LANES = 4,  /* how far to each side it thinks of going, from a bounce or a ledge, */
    FALL_LANES = 2, /* and in a fast fall */
    DIVE_ROWS = 4,
    DIVE_ALIGNMENT = DESCENT_PX(12),
    LEGS_MAX = 2 * DESCENT_LANES,
    FOLLOWED = 3, /* first legs with a harmless second, of which it compares the ends */
    TAKEN_ROWS = 16,
    LINKS_COUNTED = 24,
};

/* What it makes of things. A link is worth more for each that the chain already has. */
enum {
    ROW_WORTH = 36,
    TICK_WORTH = -1,
    WAIT_WORTH = -70,
    STOMP_WORTH = 190,
    PRIZE_WORTH = 90,
    BLOCK_WORTH = 25,
    BLAST_WORTH = 120,
    LINK_WORTH = 6,
    BOSS_WORTH = 900,
    LURE_WORTH = -50, /* for each lane between it and an open boss */
    LANDING_WORTH = -100,
    FUSE_WORTH = -120,
    HURT_WORTH = -3000,
    UNSEEN_WORTH = -60,  /* for each row that it would fall toward without having seen what lies there */
    OWN_SIDE_WORTH = 10, /* for each lane, as one of a pair */
};

/* Steering for a place, and perhaps diving from there, until a landing, a bounce or some rows of fall. */
typedef struct {
    Fixed x;
    bool dives;
} Leg;

/* Where some legs would leave it. */
typedef struct {
    DescentBody body;
    int32_t ticks, worth, chain;
    bool is_hurt, has_hit_boss;
    uint16_t taken[TAKEN_ROWS];
} Prospect;

typedef struct {
    uint8_t buttons[BOT_DELAY_MAX];
    int32_t count, next;
} Tape;

typedef struct {
    const Descent *game; /* the present, as it imagines it */
    int32_t end_row;     /* of those that it has seen */
    Fixed margin, ceiling_speed;
    int32_t safe_tick;
    int32_t pause_ticks; /* after a landing */
    int32_t side;        /* that it leans to */
} Outlook;

static int32_t leg_buttons(const Outlook *outlook, const DescentBody *body, Leg leg, int32_t ticks)
{
    Fixed way = leg.x - body->at.x, near = outlook->game->physics.walk * ticks / 2;
    int32_t buttons = way < -near ? DESCENT_LEFT : way > near ? DESCENT_RIGHT : 0;
    bool must_let_go = body->dive_ticks == 0 && (body->held & DESCENT_DIVE) != 0;
    return buttons | (leg.dives && int_abs(way) < DIVE_ALIGNMENT && !must_let_go ? DESCENT_DIVE : 0);
}

static void link(Prospect *prospect, int32_t worth)
{
    prospect->worth += worth + LINK_WORTH * int_min(prospect->chain++, LINKS_COUNTED);
}

static void imagine_smash(const Outlook *outlook, Prospect *prospect, DescentFooting footing)
{
    const Descent *game = outlook->game;
    for (uint32_t left = footing.smashed; left != 0; left &= left - 1) {
        bool is_tnt = descent_cell(game, footing.smashed_row, __builtin_ctz(left)) != DESCENT_CRUMBLY;
        link(prospect, is_tnt ? BLAST_WORTH : BLOCK_WORTH);
        if (is_tnt && game->fight.kind == DESCENT_DRILL && game->fight.boss.parts[0].exposed &&
            !prospect->has_hit_boss) {
            prospect->worth += BOSS_WORTH;
            prospect->has_hit_boss = true;
        }
    }
}

/* Returns whether it bounces. */
static bool imagine_touches(const Outlook *outlook, Prospect *prospect)
{
    const Descent *game = outlook->game;
    const DescentBody *body = &prospect->body;
    int32_t tick = game->ticks + prospect->ticks;
    DescentTouch touches[DESCENT_TOUCHES_MAX];
    int count = descent_find_touches(game, body, tick, outlook->margin, touches);
    bool bounces = false, is_hit = body->underfoot == DESCENT_SPIKES;
    for (const DescentTouch *touch = touches; touch < touches + count; touch++) {
        uint16_t *taken = &prospect->taken[touch->row % TAKEN_ROWS];
        if (descent_has_lane(*taken, touch->lane))
            continue;
        bounces = bounces || touch->meeting == DESCENT_STOMPS || touch->meeting == DESCENT_CLANGS;
        is_hit = is_hit || touch->meeting == DESCENT_IS_HURT;
        if (touch->meeting == DESCENT_CLANGS || touch->meeting == DESCENT_IS_HURT)
            continue;
        *taken |= (uint16_t)(1 << touch->lane);
        if (!descent_row(game, touch->row)->stale)
            link(prospect, touch->meeting == DESCENT_STOMPS ? STOMP_WORTH : PRIZE_WORTH);
    }
    DescentMeeting boss = prospect->has_hit_boss ? DESCENT_MEETS_NOTHING
                                                 : descent_meet_boss(game, body, prospect->ticks, outlook->margin);
    if (boss == DESCENT_STOMPS) {
        link(prospect, BOSS_WORTH);
        prospect->has_hit_boss = true;
    }
    Fixed ceiling = descent_ceiling_at(game, body->at.x) + outlook->ceiling_speed * prospect->ticks;
    is_hit = is_hit || boss == DESCENT_IS_HURT || descent_is_in_flames(game, body, tick, outlook->margin) ||
             descent_is_in_flames(game, body, tick + 2 * STRIDE_TICKS, outlook->margin);
    prospect->is_hurt =
        prospect->is_hurt || (is_hit && tick >= outlook->safe_tick) || body->at.y - DESCENT_HEIGHT < ceiling;
    return bounces || boss == DESCENT_STOMPS || boss == DESCENT_CLANGS;
}

/* Whether a landing is too near something that hurts, for hands as unsure and as slow as its own. */
static bool lands_in_harm(const Outlook *outlook, const Prospect *prospect, DescentFooting footing)
{
    const DescentBody *body = &prospect->body;
    int32_t later = outlook->game->ticks + prospect->ticks + outlook->pause_ticks;
    DescentTouch touches[DESCENT_TOUCHES_MAX];
    for (int i = descent_find_touches(outlook->game, body, later, outlook->margin, touches) - 1; i >= 0; i--) {
        if (touches[i].meeting == DESCENT_IS_HURT)
            return true;
    }
    Fixed doubt = outlook->margin - DESCENT_HALF_WIDTH / 2;
    return descent_is_in_flames(outlook->game, body, later, outlook->margin) ||
           descent_hurts_to_land_on(descent_cell(outlook->game, footing.row, fixed_floor(body->at.x - doubt))) ||
           descent_hurts_to_land_on(descent_cell(outlook->game, footing.row, fixed_floor(body->at.x + doubt)));
}

/* One step of a leg. Returns whether the leg goes on. */
static bool imagine_step(const Outlook *outlook, Prospect *prospect, int32_t buttons, int32_t ticks)
{
    DescentBody *body = &prospect->body;
    bool was_in_air = body->underfoot == DESCENT_EMPTY;
    int32_t dive_ticks = body->dive_ticks;
    DescentFooting footing = descent_move_body(outlook->game, body, buttons, ticks);
    prospect->ticks += ticks;
    if (footing.smashed != 0)
        imagine_smash(outlook, prospect, footing);
    bool lands = was_in_air && footing.ground != DESCENT_EMPTY;
    DescentCell underfoot = body->underfoot;
    if (lands) {
        body->underfoot = DESCENT_EMPTY;
        body->dive_ticks = dive_ticks;
    }
    if (imagine_touches(outlook, prospect)) {
        descent_bounce_off(outlook->game, body);
        return false;
    }
    body->underfoot = underfoot;
    prospect->is_hurt =
        prospect->is_hurt || descent_swallows(footing.ground) ||
        (lands && footing.ground == DESCENT_SPIKES && outlook->game->ticks + prospect->ticks >= outlook->safe_tick);
    if (!lands)
        return !prospect->is_hurt;
    body->dive_ticks = 0;
    prospect->worth += lands_in_harm(outlook, prospect, footing) ? HURT_WORTH / 5 : 0;
    prospect->worth += footing.ground == DESCENT_TNT || footing.ground == DESCENT_LIT_TNT ? FUSE_WORTH : 0;
    prospect->worth += footing.ground == DESCENT_FLOOR ? BOSS_WORTH : 0;
    if (descent_is_firm(footing.ground)) {
        prospect->worth += LANDING_WORTH - 2 * LINK_WORTH * int_min(prospect->chain, LINKS_COUNTED);
        prospect->chain = 0;
    }
    return false;
}

/* With a tape it goes tick by tick, and notes the buttons until the tape is full. */
static void imagine_leg(const Outlook *outlook, Prospect *prospect, Leg leg, Tape *tape)
{
    DescentBody *body = &prospect->body;
    int32_t stride = tape != NULL ? 1 : STRIDE_TICKS, from_ticks = prospect->ticks, still_ticks = 0;
    Fixed from_y = body->at.y;
    for (bool goes_on = true; goes_on;) {
        int32_t buttons = leg_buttons(outlook, body, leg, stride);
        Point before = body->at;
        if (tape != NULL && tape->count == BOT_DELAY_MAX)
            return;
        if (tape != NULL) {
            tape->buttons[tape->count++] = (uint8_t)buttons;
            prospect->is_hurt = false; /* it doesn't know that it has misjudged */
        }
        goes_on = imagine_step(outlook, prospect, buttons, stride) || (tape != NULL && prospect->is_hurt);
        bool has_arrived = body->at.x == before.x || (buttons & (DESCENT_LEFT | DESCENT_RIGHT)) == 0;
        bool is_held_up =
            body->underfoot != DESCENT_EMPTY || descent_row(outlook->game, descent_chest_row(body) + 1)->lift != 0;
        still_ticks += has_arrived && is_held_up && body->at.y <= before.y ? stride : 0;
        goes_on = goes_on && body->at.y - from_y < LEG_DROP && prospect->ticks - from_ticks < LEG_TICKS &&
                  still_ticks < WAIT_TICKS;
    }
    prospect->worth += ROW_WORTH * int_min(body->at.y - from_y, LEG_DROP) / FIXED_ONE +
                       TICK_WORTH * (prospect->ticks - from_ticks) + (still_ticks >= WAIT_TICKS ? WAIT_WORTH : 0) +
                       (prospect->is_hurt ? HURT_WORTH : 0);
}

/* The lanes in which a dive would do something that a fall would not. */
static uint32_t lanes_to_dive(const Outlook *outlook, const DescentBody *body)
{
    const Descent *game = outlook->game;
    uint32_t lanes = 1U << fixed_floor(body->at.x);
    for (int32_t index = fixed_floor(body->at.y), end = index + DIVE_ROWS; index < end; index++) {
        const DescentRow *row = descent_row(game, index);
        lanes |= row->brittle;
        for (uint32_t left = row->things; left != 0; left &= left - 1) {
            int lane = __builtin_ctz(left);
            if (row->cells[lane] == DESCENT_BEETLE)
                lanes |= descent_lanes_near(descent_thing_at(game, index, lane, game->ticks).x, FIXED_ONE);
        }
    }
    return lanes | (game->fight.boss.parts[0].exposed ? descent_lanes_near(game->fight.goal.x, FIXED_ONE) : 0);
}

static int list_legs(const Outlook *outlook, const DescentBody *body, Leg legs[LEGS_MAX])
{
    int own = fixed_floor(body->at.x), count = 0;
    int reach = body->underfoot != DESCENT_EMPTY ? DESCENT_LANES : AIR_LANES;
    if (body->fall > outlook->game->physics.drop * 3 / 4)
        reach = FALL_LANES;
    uint32_t dives = lanes_to_dive(outlook, body);
    /* On a platform, only its ends and what lies past them are worth a walk. */
    const DescentRow *ground = descent_row(outlook->game, fixed_floor(body->at.y));
    uint32_t dull = body->underfoot != DESCENT_EMPTY ? ground->solid & ~(1U << own) : 0;
    for (int lane = int_max(own - reach, 0); lane <= int_min(own + reach, DESCENT_LANES - 1); lane++) {
        if (!descent_has_lane(dull, lane))
            legs[count++] = (Leg){descent_middle(lane), false};
        if (descent_has_lane(dives & (~dull | ground->brittle), lane))
            legs[count++] = (Leg){descent_middle(lane), true};
    }
    return count;
}

/* Good if a fall from there can reach a creature, and bad if it can only land. */
static int32_t promise(const Outlook *outlook, const Prospect *prospect)
{
    const Descent *game = outlook->game;
    const DescentBody *body = &prospect->body;
    Fixed reach = body->fall < 0 ? fixed_from_int(3) : FIXED_ONE / 2;
    int32_t first = fixed_floor(body->at.y) + 1;
    for (int32_t index = first; index < first + DIVE_ROWS; index++, reach += FIXED_ONE * 2 / 3) {
        const DescentRow *row = descent_row(game, index);
        uint32_t near = descent_lanes_near(body->at.x, reach);
        for (uint32_t left = row->things & near & ~prospect->taken[index % TAKEN_ROWS]; left != 0;
             left &= left - 1) {
            DescentCell cell = row->cells[__builtin_ctz(left)];
            if (cell >= DESCENT_BAT && cell <= DESCENT_BEETLE)
                return STOMP_WORTH / 2;
        }
        if ((near & (~row->solid | row->brittle)) == 0)
            return LANDING_WORTH - LINK_WORTH * int_min(prospect->chain, LINKS_COUNTED);
    }
    return 0;
}

/* With what it expects of the place where the legs end. */
static int32_t final_worth(const Outlook *outlook, const Prospect *prospect)
{
    const DescentFight *fight = &outlook->game->fight;
    const DescentBody *body = &prospect->body;
    int32_t worth = prospect->worth + outlook->side * OWN_SIDE_WORTH * fixed_floor(body->at.x);
    if (body->underfoot == DESCENT_EMPTY)
        worth += promise(outlook, prospect);
    if (body->fall > 0) {
        int32_t reached = fixed_floor(body->at.y + body->fall * WAIT_TICKS);
        worth += UNSEEN_WORTH * int_max(reached - outlook->end_row, 0);
    }
    if (fight->boss.beat == BOSS_OPEN && !prospect->has_hit_boss)
        worth += body->at.y < fight->goal.y ? LURE_WORTH * int_abs(body->at.x - fight->goal.x) / FIXED_ONE
                                            : LURE_WORTH * DESCENT_LANES;
    return worth;
}

typedef struct {
    Leg legs[2];
    int32_t worth;
} Plan;

/* Tries every second leg after a first. Returns whether any is harmless. */
static bool follow(const Outlook *outlook, const Prospect *after, Leg first, Plan *best)
{
    Leg legs[LEGS_MAX];
    bool has_way_on = false;
    for (int i = 0, count = list_legs(outlook, &after->body, legs); i < count; i++) {
        Prospect prospect = *after;
        imagine_leg(outlook, &prospect, legs[i], NULL);
        has_way_on = has_way_on || !prospect.is_hurt;
        /* Harm that is further off may yet be dodged. */
        int32_t worth = final_worth(outlook, &prospect) - (prospect.is_hurt ? HURT_WORTH / 2 : 0);
        if (worth > best->worth)
            *best = (Plan){{first, legs[i]}, worth};
    }
    return has_way_on;
}

static Plan make_plan(const Outlook *outlook, const Prospect *now)
{
    Leg legs[LEGS_MAX];
    Prospect firsts[LEGS_MAX];
    int32_t worths[LEGS_MAX];
    int count = list_legs(outlook, &now->body, legs);
    for (int i = 0; i < count; i++) {
        firsts[i] = *now;
        imagine_leg(outlook, &firsts[i], legs[i], NULL);
        worths[i] = final_worth(outlook, &firsts[i]);
    }
    Plan best = {.worth = INT32_MIN};
    for (int tried = 0, followed = 0; tried < count && followed < FOLLOWED; tried++) {
        int next = 0;
        for (int i = 1; i < count; i++)
            next = worths[i] > worths[next] ? i : next;
        if (!firsts[next].is_hurt)
            followed += follow(outlook, &firsts[next], legs[next], &best);
        else if (worths[next] > best.worth)
            best = (Plan){{legs[next], legs[next]}, worths[next]};
        worths[next] = INT32_MIN;
    }
    return best;
}

static void glance(const Descent *seen, Bot *bot, Tape *tape)
{
    Descent present = *seen;
    Events ignored;
    for (int i = 0; i < bot_unseen_count(bot); i++) {
        Inputs inputs = {0};
        inputs.of[bot->player] = bot_unseen_input(bot, i);
        ignored.count = 0;
        descent_tick(&present, bot->grid, inputs, &ignored);
    }
    *tape = (Tape){0};
    const DescentMiner *miner = &present.miners[bot->player];
    bool has_just_landed = miner->body.underfoot == DESCENT_GROUND && miner->landed_tick > seen->ticks;
    if (miner->fate != DESCENT_ACTIVE || has_just_landed)
        return;

    Outlook outlook = {
        .game = &present,
        .end_row = fixed_round(seen->view_y) + DESCENT_VIEW_ROWS,
        .margin = bot->senses.blur_px / DESCENT_CELL_PIXELS,
        .ceiling_speed = descent_ceiling_speed(&present),
        .safe_tick = miner->safe_tick,
        .pause_ticks = bot->senses.delay_ticks + bot->senses.glance_ticks,
        .side = bot->has_partner ? 2 * bot->player - 1 : 0,
    };
    if (seen->level.light > 0)
        outlook.end_row = int_min(outlook.end_row,
                                  fixed_round(seen->miners[bot->player].body.at.y + DESCENT_PX(seen->level.light)));
    present.end_row = int_min(present.end_row, outlook.end_row);
    Prospect prospect = {.body = miner->body, .chain = miner->in_chain ? present.chain : 0};
    Plan plan = make_plan(&outlook, &prospect);

    /* The further it has to go, the more it misjudges. */
    Fixed way = int_min(int_abs(plan.legs[0].x - miner->body.at.x) + FIXED_ONE, fixed_from_int(3));
    Fixed error = bot_misjudge(bot, fixed_mul(present.level.walk_speed, way / 3)) / DESCENT_CELL_PIXELS;
    for (int i = 0; i < COUNT_OF(plan.legs) && (i == 0 || prospect.body.underfoot != DESCENT_GROUND); i++)
        imagine_leg(&outlook, &prospect, (Leg){plan.legs[i].x + error, plan.legs[i].dives}, tape);
}

Input descent_bot(const Descent *seen, Bot *bot)
{
    Tape *tape = (Tape *)bot->memory.bytes;
    if (bot->ticks % bot->senses.glance_ticks == 0)
        glance(seen, bot, tape);
    return (Input){.buttons = tape->next < tape->count ? tape->buttons[tape->next++] : 0};
}
