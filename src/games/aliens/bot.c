#include "games/aliens/bot.h"

#include "games/aliens/sky.h"

enum {
    HAND_STEP = 9,  /* pixels a tick */
    ON_TARGET = 14, /* near enough to fire */
    DANGER_TICKS = 36,
    DODGE_STEP = 16,
    TOO_LOW_Y = 425, /* it keeps away from a UFO below this, unless that is landing */
    PICKUP_Y = 330,  /* it goes for one that is lower than this */
};

typedef struct {
    int32_t glance_tick;
    Fixed x;           /* of its hand, from the middle of the field */
    Fixed goal, drift; /* where it is going, which moves with its target */
    bool armed;
} Memory;

typedef struct {
    Fixed x, drift;
    int32_t urgency;
    bool shoots;
    bool about_to_land; /* worth any risk */
} Target;

static void consider(Target *best, Target target, Fixed hand_x)
{
    target.urgency -= fixed_round(int_abs(target.x - hand_x)) / 2;
    if (target.urgency > best->urgency)
        *best = target;
}

static Target choose_target(const Aliens *seen, const Bot *bot, Fixed hand_x)
{
    Target best = {hand_x, .urgency = INT32_MIN};
    for (const AliensUfo *ufo = seen->ufos; ufo < seen->ufos + ALIENS_UFOS_MAX; ufo++) {
        if (!aliens_is_flying(ufo) || ufo->at.y < 0 || ufo->state == ALIENS_ATTACK ||
            aliens_cloaked_ticks(seen, ufo) > 0)
            continue;
        int32_t y = fixed_round(ufo->at.y);
        if (y > TOO_LOW_Y && ufo->state != ALIENS_LAND)
            continue;
        int32_t ticks = bot_unseen_count(bot) +
                        int_max(fixed_from_int(ALIENS_LAUNCHER_Y - y), 0) / per_tick(seen->level.missile_speed);
        /* A drift may reverse at any moment, so it is led by only half. */
        consider(&best,
                 (Target){ufo->at.x + ufo->velocity.x * ticks / 2, ufo->velocity.x / 2,
                          y + (ufo->state == ALIENS_LAND ? 160 : 0), true,
                          ufo->state == ALIENS_LAND && y > ALIENS_LOW_Y},
                 hand_x);
    }
    if (seen->mother.health > 0) {
        const Fixed room = fixed_from_int(ALIENS_MOTHER_HALF_WIDTH / 2);
        consider(&best,
                 (Target){int_clamp(hand_x, seen->mother.at.x - room, seen->mother.at.x + room), 0, 260, true},
                 hand_x);
    }
    for (const AliensDrop *drop = seen->drops; drop < seen->drops + ALIENS_DROPS_MAX; drop++) {
        if (drop->serial != 0 && !aliens_drop_hurts(drop) && drop->at.y > fixed_from_int(PICKUP_Y))
            consider(&best, (Target){drop->at.x, 0, 450, false}, hand_x);
    }
    return best;
}

/* Whether something that is coming down will reach the launcher soon, if that is at `x`. */
static bool threatens(const Bot *bot, Point at, Point velocity, int32_t half_width, Fixed x)
{
    int32_t ticks = (fixed_from_int(ALIENS_LAUNCHER_Y) - at.y) / velocity.y - bot_unseen_count(bot);
    Fixed landing_x = at.x + velocity.x * (int_clamp(ticks, 0, DANGER_TICKS) + bot_unseen_count(bot));
    return ticks > -6 && ticks < DANGER_TICKS &&
           int_abs(landing_x - x) < fixed_from_int(half_width + ALIENS_LAUNCHER_HALF_WIDTH + 10);
}

static bool is_safe(const Aliens *seen, const Bot *bot, Fixed x)
{
    if (x < fixed_from_int(ALIENS_LAUNCHER_HALF_WIDTH) ||
        x > fixed_from_int(ALIENS_WIDTH - ALIENS_LAUNCHER_HALF_WIDTH))
        return false;
    for (const AliensUfo *ufo = seen->ufos; ufo < seen->ufos + ALIENS_UFOS_MAX; ufo++) {
        bool low = aliens_is_flying(ufo) && ufo->state != ALIENS_LAND && ufo->at.y > fixed_from_int(TOO_LOW_Y);
        if (low && int_abs(ufo->at.x - x) < fixed_from_int(ALIENS_UFO_HALF_WIDTH + ALIENS_LAUNCHER_HALF_WIDTH + 20))
            return false;
        if (ufo->serial != 0 && ufo->state == ALIENS_ATTACK &&
            threatens(bot, ufo->at, ufo->velocity, ALIENS_UFO_HALF_WIDTH, x))
            return false;
    }
    for (const AliensDrop *drop = seen->drops; drop < seen->drops + ALIENS_DROPS_MAX; drop++) {
        if (drop->serial != 0 && drop->kind == ALIENS_BOMB && threatens(bot, drop->at, drop->velocity, 6, x))
            return false;
    }
    return !aliens_ray_is_near(seen) ||
           int_abs(seen->mother.at.x - x) > fixed_from_int(ALIENS_RAY_HALF_WIDTH + ALIENS_LAUNCHER_HALF_WIDTH + 12);
}

/* As far toward `x` as it can go without crossing a danger; but if it is in danger now, the nearest way out. */
static Fixed safe_way(const Aliens *seen, const Bot *bot, Fixed hand_x, Fixed x)
{
    const Fixed step = fixed_from_int(DODGE_STEP);
    if (!is_safe(seen, bot, hand_x)) {
        for (int i = 1; i <= 24; i++) {
            Fixed out = hand_x + step * ((i + 1) / 2) * ((i % 2 == 1) == (x > hand_x) ? 1 : -1);
            if (is_safe(seen, bot, out))
                return out;
        }
        return x;
    }
    while (hand_x != x && is_safe(seen, bot, fixed_approach(hand_x, x, step)))
        hand_x = fixed_approach(hand_x, x, step);
    return hand_x;
}

static void glance(const Aliens *seen, Bot *bot, Memory *memory)
{
    Fixed hand_x = memory->x + fixed_from_int(ALIENS_WIDTH / 2);
    Target target = choose_target(seen, bot, hand_x);
    Fixed x = int_clamp(target.x, fixed_from_int(ALIENS_LAUNCHER_HALF_WIDTH),
                        fixed_from_int(ALIENS_WIDTH - ALIENS_LAUNCHER_HALF_WIDTH));
    Fixed safe = target.about_to_land ? x : safe_way(seen, bot, hand_x, x);
    memory->goal = safe - fixed_from_int(ALIENS_WIDTH / 2) + bot_misjudge(bot, 2 * target.drift * TICKS_PER_SECOND);
    memory->drift = safe == x ? target.drift : 0;
    memory->armed =
        target.shoots && (int_abs(safe - x) < fixed_from_int(ALIENS_UFO_HALF_WIDTH) || seen->level.missiles > 1);
    memory->glance_tick = bot->ticks + bot->senses.glance_ticks;
}

Input aliens_bot(const void *seen, Bot *bot)
{
    Memory *memory = (Memory *)bot->memory.bytes;
    if (bot->ticks >= memory->glance_tick)
        glance(seen, bot, memory);
    memory->goal += memory->drift;
    memory->x = fixed_approach(memory->x, memory->goal, fixed_from_int(HAND_STEP));
    bool fires = memory->armed && int_abs(memory->goal - memory->x) <= fixed_from_int(ON_TARGET);
    return (Input){fires ? ALIENS_FIRE : 0, (int16_t)fixed_round(memory->x)};
}
