#include "games/downward/bot.h"

#include "engine/bot.h"
#include "games/downward/miners.h"
#include "games/downward/shaft.h"
#include "games/downward/tick.h"

enum {
    ROWS_AHEAD = 4,
    PRESSES_MAX = 4,
    BERTH = 16,     /* by which it passes a platform that it doesn't want */
    FOOTING = 44,   /* how far inside a platform's reach it aims */
    BEST_Y = 400,   /* where it likes to land, */
    LOWEST_Y = 520, /* and no lower unless it must */
    HURRY_Y = 210,  /* above this, any way down beats waiting */
    HOPELESS = -1000,
    GOOD_ENOUGH = -90,
    PATIENCE_TICKS = 5 * TICKS_PER_SECOND, /* for making up its mind, once the shaft has stopped */
};

typedef struct {
    int32_t steer, ticks;
} Press;

typedef struct {
    Press presses[PRESSES_MAX];
    int32_t worth;
} Plan;

typedef struct {
    int32_t glance_tick;
    int32_t rising_tick; /* when it last saw the shaft rise */
    Plan plans[DOWNWARD_MINERS_MAX];
} Memory;

/* The present as the bot imagines it. */
typedef struct {
    const Downward *game;
    const DownwardMiner *miner;
    int32_t first_row, end_row;    /* those below the miner that it has seen */
    int32_t air_ticks[ROWS_AHEAD]; /* until a fall from here passes each */
} Outlook;

static Outlook look(const Downward *seen, const Downward *game, int index)
{
    const DownwardMiner *miner = &game->miners[index];
    Outlook outlook = {game, miner, game->first_row, seen->first_row};
    Fixed horizon = fixed_from_int(DOWNWARD_HEIGHT);
    if (seen->level.light > 0)
        horizon = int_min(horizon, seen->miners[index].at.y + fixed_from_int(seen->level.light));
    while (outlook.end_row < downward_end_row(seen) && downward_row_y(seen, outlook.end_row) < horizon)
        outlook.end_row++;
    while (downward_row_y(game, outlook.first_row) <= miner->at.y || outlook.first_row == miner->through_row)
        outlook.first_row++;
    outlook.end_row = int_min(outlook.end_row, outlook.first_row + ROWS_AHEAD);

    Fixed y = miner->at.y, fall = miner->fall;
    for (int32_t row = outlook.first_row, ticks = 0; row < outlook.end_row; row++) {
        for (; y < downward_row_y(game, row); y += fall, ticks++)
            fall = downward_pull(&game->level, fall);
        outlook.air_ticks[row - outlook.first_row] = ticks;
    }
    return outlook;
}

static int32_t reach_of(const DownwardPlatform *platform)
{
    return platform->width / 2 + DOWNWARD_HALF_MINER;
}

/* The worth of falling from `x`, `wait_ticks` from now, and steering for `via` until the first row, then `aim`. */
static int32_t judge_fall(const Outlook *outlook, Fixed x, int32_t wait_ticks, Fixed via, Fixed aim)
{
    static const int32_t kind_worth[] = {
        [DOWNWARD_SPIKY] = -200, [DOWNWARD_BELT] = -8, [DOWNWARD_SPRING] = -45, [DOWNWARD_FLOOR] = 100};
    const Downward *game = outlook->game;
    Fixed step = per_tick(game->level.walk_speed);
    x = fixed_approach(x, via, step * outlook->air_ticks[0]);
    for (int32_t row = outlook->first_row; row < outlook->end_row; row++) {
        const DownwardPlatform *platform = downward_platform(game, row);
        int32_t air_ticks = outlook->air_ticks[row - outlook->first_row], ticks = wait_ticks + air_ticks;
        Fixed at = fixed_approach(x, aim, step * (air_ticks - outlook->air_ticks[0]));
        int32_t spare = reach_of(platform) -
                        fixed_round(int_abs(at - downward_platform_x(game, platform, game->ticks + ticks)));
        if (spare < -game->level.forgiveness)
            continue;
        int32_t y = fixed_round(downward_row_y(game, row) - per_tick(game->speed) * ticks);
        int32_t lowest_y = platform->kind == DOWNWARD_FLOOR      ? INT32_MAX
                           : platform->kind == DOWNWARD_TURNABLE ? BEST_Y
                                                                 : LOWEST_Y;
        return kind_worth[platform->kind] + 3 * (int_min(spare, FOOTING) - FOOTING) / 2 - int_abs(y - BEST_Y) / 6 -
               wait_ticks / 2 - (y > lowest_y ? y - lowest_y - GOOD_ENOUGH : 0) + (platform->gem_x != 0 ? 15 : 0);
    }
    return HOPELESS;
}

static Press press_toward(Fixed distance, Fixed step)
{
    return (Press){int_sign(distance), (int_abs(distance) + int_abs(step) / 2) / int_abs(step)};
}

static void try_aim(const Outlook *outlook, Press first, Fixed x, Fixed aim, Fixed error, Plan *best)
{
    const Downward *game = outlook->game;
    const DownwardPlatform *next = downward_platform(game, outlook->first_row);
    Fixed step = per_tick(game->level.walk_speed), berth = fixed_from_int(reach_of(next) + BERTH);
    Fixed middle = downward_platform_x(game, next, game->ticks + first.ticks + outlook->air_ticks[0]);
    const Fixed vias[] = {aim, middle - berth, middle + berth};
    for (int i = 0; i < COUNT_OF(vias); i++) {
        Fixed via = int_clamp(vias[i], fixed_from_int(DOWNWARD_HALF_MINER),
                              fixed_from_int(DOWNWARD_WIDTH - DOWNWARD_HALF_MINER));
        int32_t worth = judge_fall(outlook, x, first.ticks, via, aim);
        if (worth <= best->worth)
            continue;
        Press past = press_toward(via + error - x, step);
        *best =
            (Plan){{first, past, {0, outlook->air_ticks[0] - past.ticks}, press_toward(aim - via, step)}, worth};
    }
}

/* Tries the far end, the middle and the nearest footing of each platform, from the end of a first press. */
static void try_falls(const Outlook *outlook, Press first, Fixed x, Fixed error, Plan *best)
{
    const Downward *game = outlook->game;
    for (int32_t row = outlook->first_row; row < outlook->end_row; row++) {
        const DownwardPlatform *platform = downward_platform(game, row);
        Fixed middle = downward_platform_x(
            game, platform, game->ticks + first.ticks + outlook->air_ticks[row - outlook->first_row]);
        Fixed room = fixed_from_int(int_max(reach_of(platform) - FOOTING, 0));
        const Fixed aims[] = {x < middle ? middle + room : middle - room, middle,
                              int_clamp(x, middle - room, middle + room)};
        for (int i = 0; i < COUNT_OF(aims); i++)
            try_aim(outlook, first, x, aims[i], error, best);
    }
}

static void try_edge(const Outlook *outlook, int32_t side, Fixed error, Plan *best)
{
    const Downward *game = outlook->game;
    const DownwardMiner *miner = outlook->miner;
    const DownwardPlatform *platform = downward_platform(game, miner->row);
    Fixed edge = downward_platform_x(game, platform, game->ticks) + side * fixed_from_int(reach_of(platform));
    Fixed step = downward_stride(&game->level, platform, side);
    Press press = {side, int_abs(edge - miner->at.x) / int_abs(step) + 1};
    if (platform->flip_tick > game->ticks && platform->flip_tick - game->ticks < press.ticks)
        press.ticks = platform->flip_tick - game->ticks;
    else if (edge < fixed_from_int(DOWNWARD_HALF_MINER) ||
             edge > fixed_from_int(DOWNWARD_WIDTH - DOWNWARD_HALF_MINER))
        return;
    try_falls(outlook, press, miner->at.x + step * press.ticks, error, best);
}

/* With time in hand it fetches the row's gem. With no good way down yet, it keeps to the middle. */
static void consider_staying(const Outlook *outlook, Plan *best)
{
    const Downward *game = outlook->game;
    const DownwardMiner *miner = outlook->miner;
    const DownwardPlatform *platform = downward_platform(game, miner->row);
    int32_t y = fixed_round(miner->at.y), lead = fixed_round(game->speed) / 2;
    bool fetching = platform->gem_x != 0 && y > HURRY_Y + 2 * lead;
    bool waiting = best->worth < GOOD_ENOUGH && y > HURRY_Y + lead;
    if (platform->kind == DOWNWARD_TURNABLE || !(fetching || waiting))
        return;
    Fixed middle = downward_platform_x(game, platform, game->ticks),
          room = fixed_from_int(platform->width / 2 - DOWNWARD_HALF_MINER);
    Fixed way = (fetching ? int_clamp(fixed_from_int(platform->gem_x), middle - room, middle + room) : middle) -
                miner->at.x;
    *best = (Plan){{press_toward(way, downward_stride(&game->level, platform, way < 0 ? -1 : 1))}};
}

static Plan make_plan(const Downward *seen, const Downward *game, int index, Bot *bot, int32_t rising_tick)
{
    Outlook outlook = look(seen, game, index);
    const DownwardMiner *miner = outlook.miner;
    Fixed error = bot_misjudge(bot, game->level.walk_speed);
    Plan best = {.worth = HOPELESS};
    if (!miner->standing) {
        try_falls(&outlook, (Press){0}, miner->at.x, error, &best);
        return best;
    }
    try_edge(&outlook, -1, error, &best);
    try_edge(&outlook, 1, error, &best);
    int32_t flip_ticks = downward_platform(game, miner->row)->flip_tick - game->ticks;
    if (flip_ticks > 0)
        try_falls(&outlook, (Press){0, flip_ticks}, miner->at.x, error, &best);
    /* Once the shaft has stopped nothing better will come, and in the dark that means a leap. */
    bool stopped = game->first_y == seen->first_y && game->ticks > seen->ticks;
    /* On a swaying platform the better edge may keep changing sides, so in the end it takes the inner one. */
    bool dithers = game->ticks - int_max(rising_tick, miner->landed_tick) > PATIENCE_TICKS;
    Press inward = {downward_platform(game, miner->row)->middle < DOWNWARD_WIDTH / 2 ? 1 : -1,
                    bot->senses.glance_ticks};
    if (!stopped)
        consider_staying(&outlook, &best);
    else if (best.worth == HOPELESS || dithers)
        best = (Plan){.presses = {inward}};
    return best;
}

static void glance(const Downward *seen, Bot *bot, Memory *memory)
{
    Downward present = *seen;
    Events ignored;
    for (int i = 0; i < bot_unseen_count(bot); i++) {
        ignored.count = 0;
        Inputs inputs = {0};
        inputs.of[bot->player] = bot_unseen_input(bot, i);
        downward_tick(&present, NULL, inputs, &ignored);
    }
    if (present.first_y != seen->first_y)
        memory->rising_tick = present.ticks;
    for (int i = 0; i < present.miner_count; i++) {
        bool steers = !bot->has_partner || i == bot->player;
        if (steers && present.miners[i].fate == DOWNWARD_ALIVE)
            memory->plans[i] = make_plan(seen, &present, i, bot, memory->rising_tick);
    }
    memory->glance_tick = bot->ticks + bot->senses.glance_ticks;
}

Input downward_bot(const void *seen, Bot *bot)
{
    Memory *memory = (Memory *)bot->memory.bytes;
    if (bot->ticks >= memory->glance_tick)
        glance(seen, bot, memory);
    Input input = {0};
    for (int i = 0; i < DOWNWARD_MINERS_MAX; i++) {
        Press *press = memory->plans[i].presses;
        while (press->ticks <= 0 && press < &memory->plans[i].presses[PRESSES_MAX - 1])
            press++;
        if (press->ticks > 0) {
            press->ticks--;
            input.buttons |= (press->steer < 0   ? DOWNWARD_LEFT
                              : press->steer > 0 ? DOWNWARD_RIGHT
                                                 : 0)
                             << (i - bot->player) * DOWNWARD_BUTTONS_EACH;
        }
    }
    return input;
}
