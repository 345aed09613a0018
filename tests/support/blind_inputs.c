#include "support/blind_inputs.h"

#include "base/random.h"

enum { SCRIPT_TICKS = 3600 }; /* a multiple of every period here */

typedef enum { HOLD, SWEEP, SPIN, MASH } Motion;

static const struct {
    Motion motion;
    int32_t amount; /* for a hold, where, in percent of the aim's range; otherwise a period in ticks */
    int32_t reach;  /* in percent of the range, about its middle */
} motions[] = {
    {HOLD, 5},        {HOLD, 20},       {HOLD, 35},       {HOLD, 50},       {HOLD, 65},       {HOLD, 80},
    {HOLD, 95},       {SWEEP, 40, 50},  {SWEEP, 80, 100}, {SWEEP, 90, 60},  {SWEEP, 120, 90}, {SWEEP, 120, 30},
    {SWEEP, 150, 75}, {SWEEP, 180, 90}, {SWEEP, 200, 50}, {SWEEP, 240, 90}, {SWEEP, 300, 70}, {SWEEP, 360, 90},
    {SWEEP, 450, 45}, {SWEEP, 600, 85}, {SPIN, 60, 100},  {SPIN, 120, 100}, {SPIN, 240, 90},  {SPIN, 450, 100},
    {MASH, 5, 100},   {MASH, 12, 100},  {MASH, 25, 90},   {MASH, 45, 70},   {MASH, 90, 90},
};

/* Every button held; each button in turn; taps of all of them, so many ticks apart; and buttons at random. */
enum { ALL_HELD = 0, IN_TURN = -1, AT_RANDOM = -2, TURN_TICKS = 30, RANDOM_TICKS = 8 };
static const int32_t pressings[] = {ALL_HELD, IN_TURN, 8, 18, 30, 45, AT_RANDOM};

int blind_input_count(void)
{
    return COUNT_OF(motions) * COUNT_OF(pressings);
}

/* In thousandths of the aim's range. */
static int32_t aim_at(int motion, int32_t tick)
{
    int32_t amount = motions[motion].amount, reach = motions[motion].reach * 10,
            share = tick % amount * 1000 / amount;
    if (motions[motion].motion == HOLD)
        return amount * 10;
    if (motions[motion].motion == SWEEP)
        share = int_abs(2 * share - 1000);
    if (motions[motion].motion == MASH) {
        Random random = random_keyed((uint32_t)motion, 0, (uint32_t)(tick / amount));
        share = random_below(&random, 1000);
    }
    return 500 + (share - 500) * reach / 1000;
}

static uint16_t buttons_at(const GameRules *rules, int32_t pressing, int32_t tick)
{
    uint16_t all = (uint16_t)((1 << rules->button_count) - 1);
    Random random = random_keyed(1, 1, (uint32_t)(tick / RANDOM_TICKS));
    switch (pressing) {
    case ALL_HELD: return all;
    case IN_TURN: return (uint16_t)(1 << tick / TURN_TICKS % int_max(rules->button_count, 2)) & all;
    case AT_RANDOM: return (uint16_t)random_next(&random) & all;
    default: return tick % pressing < 3 ? all : 0;
    }
}

/* For a game that is steered by buttons: a hold leans to its side, and any other motion goes as its aim does. */
static uint16_t steering_at(const GameRules *rules, int motion, int32_t tick)
{
    int32_t aim = aim_at(motion, tick), lean = (aim - 500) / 100;
    if (motions[motion].motion == SWEEP)
        lean = aim_at(motion, tick + 2) - aim;
    return lean < 0 ? rules->left_button : lean > 0 ? rules->right_button : 0;
}

Label blind_input_make(InputScript *script, const GameRules *rules, int number)
{
    static const char *const motion_names[] = {
        [HOLD] = "hold at", [SWEEP] = "sweep", [SPIN] = "spin", [MASH] = "mash"};
    int motion = number / COUNT_OF(pressings);
    int32_t pressing = pressings[number % COUNT_OF(pressings)];
    *script = (InputScript){0};
    for (int32_t tick = 0; tick < SCRIPT_TICKS; tick++) {
        int32_t aim = rules->aim_low + (rules->aim_high - rules->aim_low) * aim_at(motion, tick) / 1000;
        uint16_t buttons = buttons_at(rules, pressing, tick) & ~(rules->left_button | rules->right_button);
        buttons |= steering_at(rules, motion, tick);
        input_script_add(script, 1, (Input){.buttons = buttons, .aim = (int16_t)aim});
    }
    Label name = label("%s %d, ", motion_names[motions[motion].motion], motions[motion].amount);
    if (pressing > 0)
        return label("%stap %d", name.text, pressing);
    return label("%s%s", name.text, (const char *[]){"held", "in turn", "random"}[-pressing]);
}
