#include "arcade/run/house_rules.h"

#include "base/angle.h"

enum {
    CLOCK_TICKS = 12 * TICKS_PER_SECOND,
    CALM_TICKS = 20 * TICKS_PER_SECOND,
    SWELL_TICKS = 14 * TICKS_PER_SECOND,
    BLOCK_GUARD_TICKS = 40, /* so that one crowd takes one shield */
    DANGER_PERCENT = 50,
    INTEREST_MAX = 80,
    SLOW_PERCENT = 70,
    HASTE_PERCENT = 135,
    PACE_MIN = 50,
    PACE_MAX = 175,
    PACE_STEP = 2, /* a tick, so that a song bends and doesn't jump */
};

// clang-format off
static const Param params[HOUSE_KEY_COUNT] = {
    WHOLE_PARAM(HouseKeys, speed, "%", 100, PACE_MIN, PACE_MAX, "How fast the game runs"),
    WHOLE_PARAM(HouseKeys, speed_swell, "%", 0, 0, 50, "How far that rises and falls, every 14 s"),
    WHOLE_PARAM(HouseKeys, speed_climb, "%", 0, 0, 100, "How much faster it is by the last row"),
    WHOLE_PARAM(HouseKeys, worth, "%", 100, 10, 400, "What points are worth"),
    WHOLE_PARAM(HouseKeys, interest, "%/s", 0, 0, 20, "How fast their worth grows, by up to 80%, until a wound"),
    WHOLE_PARAM(HouseKeys, luck, "wounds", 0, 0, 20, "The first of every so many wounds misses; 0 for none"),
    WHOLE_PARAM(HouseKeys, anchor, "s", 0, 0, 60, "A chain that falls is mended, at most once in this time; 0 for never"),
    WHOLE_PARAM(HouseKeys, surplus, "shields", 0, 0, HOUSE_SHIELDS_MAX, "Healing at full life gives a shield, to a player who has fewer"),
    WHOLE_PARAM(HouseKeys, start_shields, "shields", 0, 0, HOUSE_SHIELDS_MAX, "At the start. Each turns a wound away"),
    WHOLE_PARAM(HouseKeys, wound_guard, "s", 0, 0, 10, "After a wound, nothing hurts"),
    WHOLE_PARAM(HouseKeys, wound_slow, "s", 0, 0, 30, "After a wound, the game runs at 70%"),
    WHOLE_PARAM(HouseKeys, wound_haste, "s", 0, 0, 30, "After a wound, it runs at 135%"),
    SWITCH_PARAM(HouseKeys, wound_blast, false, "Whether a wound sets off a blast"),
    WHOLE_PARAM(HouseKeys, block_frenzy, "s", 0, 0, 30, "A frenzy, when a shield or luck turns a wound away"),
    SWITCH_PARAM(HouseKeys, block_blast, false, "Whether that sets off a blast"),
    WHOLE_PARAM(HouseKeys, streak_heal, "%", 0, 0, 100, "Life restored by a streak of hits without a wound"),
    WHOLE_PARAM(HouseKeys, streak_frenzy, "s", 0, 0, 30, "A frenzy, after a streak"),
    SWITCH_PARAM(HouseKeys, streak_blast, false, "Whether a streak sets off a blast"),
    WHOLE_PARAM(HouseKeys, calm_shields, "shields", 0, 0, HOUSE_SHIELDS_MAX, "For each 20 s without a wound"),
    SWITCH_PARAM(HouseKeys, clock_blast, false, "Whether a blast goes off every 12 s"),
    WHOLE_PARAM(HouseKeys, clock_drain, "%", 0, 0, 100, "Life lost every 12 s, but never the last"),
    WHOLE_PARAM(HouseKeys, danger_heal, "%", 0, 0, 100, "Life restored when it first falls to half"),
    WHOLE_PARAM(HouseKeys, danger_guard, "s", 0, 0, 10, "Then nothing hurts"),
    WHOLE_PARAM(HouseKeys, danger_frenzy, "s", 0, 0, 60, "Then a frenzy"),
    WHOLE_PARAM(HouseKeys, danger_bonus, "s", 0, 0, 60, "Then points are doubled"),
    WHOLE_PARAM(HouseKeys, boss_shields, "shields", 0, 0, HOUSE_SHIELDS_MAX, "When a boss comes"),
    WHOLE_PARAM(HouseKeys, boss_frenzy, "s", 0, 0, 60, "A frenzy, when a boss comes"),
    WHOLE_PARAM(HouseKeys, finale_slow, "s", 0, 0, 60, "From the last `clear` row, the game runs at 70%"),
    WHOLE_PARAM(HouseKeys, finale_frenzy, "s", 0, 0, 60, "From that row, a frenzy"),
    WHOLE_PARAM(HouseKeys, finale_bonus, "s", 0, 0, 60, "From that row, points are doubled"),
    WHOLE_PARAM(HouseKeys, blast_bonus, "s", 0, 0, 30, "After any blast, points are doubled"),
};
// clang-format on

const ParamTable house_params = PARAM_TABLE(params);

typedef enum {
    ON_START,
    ON_WOUND,
    ON_BLOCK,
    ON_STREAK,
    ON_CALM,
    ON_CLOCK,
    ON_DANGER,
    ON_BOSS,
    ON_FINALE,
    ON_BLAST
} Cause;

/* The first are the spells. */
enum { EFFECT_SHIELDS = SPELL_COUNT, EFFECT_HEAL, EFFECT_DRAIN, EFFECT_BLAST };

#define KEY(name) (offsetof(HouseKeys, name) / sizeof(int32_t))

static const struct {
    uint8_t key, cause, effect;
} reactions[] = {
    {KEY(start_shields), ON_START, EFFECT_SHIELDS}, {KEY(wound_guard), ON_WOUND, SPELL_GUARD},
    {KEY(wound_slow), ON_WOUND, SPELL_SLOW},        {KEY(wound_haste), ON_WOUND, SPELL_HASTE},
    {KEY(wound_blast), ON_WOUND, EFFECT_BLAST},     {KEY(block_frenzy), ON_BLOCK, SPELL_FRENZY},
    {KEY(block_blast), ON_BLOCK, EFFECT_BLAST},     {KEY(streak_heal), ON_STREAK, EFFECT_HEAL},
    {KEY(streak_frenzy), ON_STREAK, SPELL_FRENZY},  {KEY(streak_blast), ON_STREAK, EFFECT_BLAST},
    {KEY(calm_shields), ON_CALM, EFFECT_SHIELDS},   {KEY(clock_blast), ON_CLOCK, EFFECT_BLAST},
    {KEY(clock_drain), ON_CLOCK, EFFECT_DRAIN},     {KEY(danger_heal), ON_DANGER, EFFECT_HEAL},
    {KEY(danger_guard), ON_DANGER, SPELL_GUARD},    {KEY(danger_frenzy), ON_DANGER, SPELL_FRENZY},
    {KEY(danger_bonus), ON_DANGER, SPELL_BONUS},    {KEY(boss_shields), ON_BOSS, EFFECT_SHIELDS},
    {KEY(boss_frenzy), ON_BOSS, SPELL_FRENZY},      {KEY(finale_slow), ON_FINALE, SPELL_SLOW},
    {KEY(finale_frenzy), ON_FINALE, SPELL_FRENZY},  {KEY(finale_bonus), ON_FINALE, SPELL_BONUS},
    {KEY(blast_bonus), ON_BLAST, SPELL_BONUS},
};

static const AidRules *aids_of(HousePlay play)
{
    return play.grid != NULL ? play.rules->aids : NULL;
}

static void change_life(House *house, HousePlay play, int32_t percent)
{
    Vitals vitals = play.rules->aids->vitals(play.state);
    house->shields += percent > 0 && vitals.life == vitals.full_life && house->shields < house->keys.surplus;
    int32_t amount = int_sign(percent) * int_max((vitals.full_life * int_abs(percent) + 50) / 100, 1);
    play.rules->aids->add_life(play.state, int_clamp(amount, 1 - vitals.life, vitals.full_life - vitals.life));
}

/* Sets off the reactions to some causes, a bit each. Returns whether one of them is a blast. */
static bool react(House *house, unsigned causes, int32_t tick, HousePlay play)
{
    bool blasts = false;
    for (int i = 0; i < COUNT_OF(reactions); i++) {
        int32_t amount = param_get(&params[reactions[i].key], &house->keys);
        int effect = reactions[i].effect;
        if (amount == 0 || (causes >> reactions[i].cause & 1) == 0)
            continue;
        house->acted_ticks[reactions[i].key] = tick;
        house->drain_tick = effect == EFFECT_DRAIN ? tick : house->drain_tick;
        if (effect < SPELL_COUNT)
            house->spell_ticks[effect] = int_max(house->spell_ticks[effect], amount * TICKS_PER_SECOND);
        else if (effect == EFFECT_SHIELDS)
            house->shields = int_min(house->shields + amount, HOUSE_SHIELDS_MAX);
        else if (effect == EFFECT_BLAST)
            blasts = true;
        else
            change_life(house, play, effect == EFFECT_HEAL ? amount : -amount);
    }
    return blasts;
}

static bool is_lucky(const House *house)
{
    return house->keys.luck > 0 && house->unlucky_wounds == 0;
}

/* Luck is spent before a shield, and neither while a guard lasts. Returns whether one was. */
static bool spend_ward(House *house, int32_t tick)
{
    if (house->spell_ticks[SPELL_GUARD] > 0)
        return false;
    if (is_lucky(house)) {
        house->unlucky_wounds = house->keys.luck - 1;
        house->acted_ticks[KEY(luck)] = tick;
    } else {
        house->shields--;
    }
    house->spell_ticks[SPELL_GUARD] = BLOCK_GUARD_TICKS;
    house->block_tick = tick;
    return true;
}

/* For a cause that comes once a stage. */
static bool is_first(bool *has_been, bool is_now)
{
    bool is_new = is_now && !*has_been;
    *has_been |= is_now;
    return is_new;
}

/* What has happened in the game's latest tick, a bit for each Cause. */
static unsigned notice_causes(House *house, int32_t tick, Vitals vitals, HousePlay play)
{
    const Aids *aids = play.rules->aids->aids(play.state);
    bool wounded = aids->wounds > house->aids.wounds;
    bool blocked = aids->blocks > house->aids.blocks && spend_ward(house, tick);
    house->unlucky_wounds = int_max(house->unlucky_wounds - wounded, 0);
    house->unhurt_ticks = wounded ? 0 : house->unhurt_ticks + 1;
    house->streak = wounded ? 0 : house->streak + vitals.hits - house->vitals.hits;
    bool has_streak = house->streak >= play.rules->aids->streak;
    if (has_streak)
        house->streak = 0;
    const bool happened[] = {
        [ON_WOUND] = wounded,
        [ON_BLOCK] = blocked,
        [ON_STREAK] = has_streak,
        [ON_CALM] = !wounded && house->unhurt_ticks % CALM_TICKS == 0,
        [ON_CLOCK] = house->ticks % CLOCK_TICKS == 0,
        [ON_DANGER] = is_first(&house->met_danger, int_percent(vitals.life, vitals.full_life) <= DANGER_PERCENT),
        [ON_BOSS] = is_first(&house->met_boss, vitals.has_boss),
        [ON_FINALE] = is_first(&house->met_finale, play.status->row > house->finale_row),
    };
    unsigned causes = 0;
    for (int cause = 0; cause < COUNT_OF(happened); cause++)
        causes |= (unsigned)happened[cause] << cause;
    return causes;
}

static void hold_chain(House *house, int32_t tick, Vitals vitals, HousePlay play)
{
    house->anchor_ticks = int_max(house->anchor_ticks - 1, 0);
    if (house->keys.anchor == 0 || house->anchor_ticks > 0 || vitals.chain >= house->vitals.chain)
        return;
    play.rules->aids->mend_chain(play.state, house->vitals.chain);
    house->anchor_ticks = house->keys.anchor * TICKS_PER_SECOND;
    house->acted_ticks[KEY(anchor)] = tick;
}

/* Readies the stage for its next tick, and notes how it stands. */
static void lend_aids(House *house, HousePlay play)
{
    Aids *aids = play.rules->aids->aids(play.state);
    aids->warded = house->spell_ticks[SPELL_GUARD] > 0 || house->shields > 0 || is_lucky(house);
    aids->frenzied = house->spell_ticks[SPELL_FRENZY] > 0;
    house->aids = *aids;
    house->vitals = play.rules->aids->vitals(play.state);
}

static void follow_stage(House *house, int32_t tick, Vitals vitals, HousePlay play)
{
    unsigned causes = notice_causes(house, tick, vitals, play);
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        house->spell_ticks[spell] = int_max(house->spell_ticks[spell] - 1, 0);
    hold_chain(house, tick, vitals, play);
    if (react(house, causes, tick, play)) {
        react(house, 1U << ON_BLAST, tick, play);
        play.rules->aids->blast(play.state, play.grid, play.events);
        house->blast_tick = tick;
    }
    /* What a blast hits is no part of a streak, or one blast would set off the next. */
    lend_aids(house, play);
    *play.status = play.rules->status(play.state);
}

static int32_t pace_due(const House *house, HousePlay play)
{
    const HouseKeys *keys = &house->keys;
    int32_t swell =
        fixed_floor(keys->speed_swell * angle_sin(angle_share(house->ticks % SWELL_TICKS, SWELL_TICKS)));
    int32_t climb = play.grid != NULL ? keys->speed_climb * play.status->row / play.grid->row_count : 0;
    int32_t pace = keys->speed * (100 + swell + climb) / 100;
    pace = house->spell_ticks[SPELL_SLOW] > 0 ? pace * SLOW_PERCENT / 100 : pace;
    pace = house->spell_ticks[SPELL_HASTE] > 0 ? pace * HASTE_PERCENT / 100 : pace;
    return int_clamp(pace, PACE_MIN, PACE_MAX);
}

static int32_t interest_earned(const House *house)
{
    return int_min(house->keys.interest * (house->unhurt_ticks / TICKS_PER_SECOND), INTEREST_MAX);
}

static int32_t points_due(const House *house)
{
    return house->keys.worth * (100 + interest_earned(house) + 100 * (house->spell_ticks[SPELL_BONUS] > 0)) / 100;
}

static void add_bonus(House *house, Status *status)
{
    house->bonus_percent += (int64_t)(status->score - house->own_score) * (house->points - 100);
    house->own_score = status->score;
    int64_t room = SCORE_MAX - status->score, bonus = house->bonus_percent / 100;
    status->bonus = (int32_t)(bonus < room ? bonus : room);
    status->score += status->bonus;
}

/* The last that waits for a clear field, where the set piece begins; or else the row three quarters down. */
static int32_t find_finale(const Grid *grid)
{
    for (int32_t row = grid->row_count - 1; row > 0; row--) {
        if (grid->rows[row].clear)
            return row;
    }
    return grid->row_count * 3 / 4;
}

void house_start(House *house, const HouseKeys *keys, HousePlay play)
{
    *house = (House){.keys = *keys, .pace = keys->speed, .points = keys->worth};
    house->blast_tick = house->block_tick = house->drain_tick = TICK_NEVER;
    for (int key = 0; key < HOUSE_KEY_COUNT; key++) {
        house->is_on |= param_get(&params[key], keys) != params[key].fallback;
        house->acted_ticks[key] = TICK_NEVER;
    }
    if (!house->is_on || aids_of(play) == NULL)
        return;
    house->finale_row = find_finale(play.grid);
    react(house, 1U << ON_START, 0, play);
    lend_aids(house, play);
}

void house_tick(House *house, int32_t tick, HousePlay play)
{
    const AidRules *aids = aids_of(play);
    Vitals vitals = aids != NULL ? aids->vitals(play.state) : (Vitals){0};
    house->ticks += !vitals.stands_still;
    if (aids != NULL && !vitals.stands_still && play.status->outcome == OUTCOME_RUNNING)
        follow_stage(house, tick, vitals, play);
    add_bonus(house, play.status);
    house->points = points_due(house);
    house->pace += int_clamp(pace_due(house, play) - house->pace, -PACE_STEP, PACE_STEP);
}

int32_t house_charge(const House *house, const GameRules *rules, int key)
{
    if (key == KEY(interest))
        return int_percent(interest_earned(house), INTEREST_MAX);
    if (key == KEY(luck))
        return 100 - int_percent(house->unlucky_wounds, house->keys.luck - 1);
    if (key == KEY(anchor))
        return 100 - int_percent(house->anchor_ticks, house->keys.anchor * TICKS_PER_SECOND);
    for (int i = 0; i < COUNT_OF(reactions) && rules->aids != NULL; i++) {
        if (reactions[i].key != key)
            continue;
        switch (reactions[i].cause) {
        case ON_STREAK: return int_percent(house->streak, rules->aids->streak);
        case ON_CALM: return int_percent(house->unhurt_ticks % CALM_TICKS, CALM_TICKS);
        case ON_CLOCK: return int_percent(house->ticks % CLOCK_TICKS, CLOCK_TICKS);
        default: return -1;
        }
    }
    return -1;
}

bool house_is_spent(const House *house, int key)
{
    for (int i = 0; i < COUNT_OF(reactions); i++) {
        if (reactions[i].key != key)
            continue;
        bool is_once =
            reactions[i].cause == ON_START || (reactions[i].cause >= ON_DANGER && reactions[i].cause <= ON_FINALE);
        int effect = reactions[i].effect;
        int32_t left =
            effect < SPELL_COUNT ? house->spell_ticks[effect] : house->shields * (effect == EFFECT_SHIELDS);
        return is_once && house->acted_ticks[key] != TICK_NEVER && left == 0;
    }
    return false;
}

void house_hash(const House *house, Hash *hash)
{
    HASH_FIELDS(hash, house->pace, house->points, house->shields, house->ticks, house->unhurt_ticks,
                house->anchor_ticks, house->streak, house->unlucky_wounds, house->met_danger, house->met_boss,
                house->met_finale, house->bonus_percent, house->aids.wounds, house->aids.blocks);
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        hash_add(hash, house->spell_ticks[spell]);
}
