#include "engine/bot.h"

const char *const skill_names[SKILL_COUNT] = {"idle", "novice", "average", "expert"};

static const Senses senses[SKILL_COUNT] = {
    [SKILL_NOVICE] = {.delay_ticks = 24, .glance_ticks = 24, .blur_px = FIXED(16), .blur_seconds = FIXED(0.2)},
    [SKILL_AVERAGE] = {.delay_ticks = 15, .glance_ticks = 14, .blur_px = FIXED(10), .blur_seconds = FIXED(0.12)},
    [SKILL_EXPERT] = {.delay_ticks = 9, .glance_ticks = 7, .blur_px = FIXED(5), .blur_seconds = FIXED(0.06)},
};

void bot_start(Bot *bot, Skill skill, uint32_t seed, int player)
{
    const uint32_t stream_of_no_game = 0xB07;
    *bot = (Bot){.skill = skill,
                 .senses = senses[skill],
                 .player = player,
                 .random = random_keyed(seed, stream_of_no_game + (uint32_t)player, skill)};
}

void bot_keep_pace(Bot *bot, int32_t pace)
{
    const Senses *own = &senses[bot->skill];
    bot->senses.delay_ticks = int_min((own->delay_ticks * pace + 50) / 100, BOT_DELAY_MAX);
    bot->senses.glance_ticks = (own->glance_ticks * pace + 50) / 100;
    bot->senses.blur_seconds = own->blur_seconds * pace / 100;
}

void bot_remember(Bot *bot, Input input)
{
    bot->hands[bot->ticks++ % BOT_DELAY_MAX] = input;
}

int bot_unseen_count(const Bot *bot)
{
    return int_min(bot->ticks, bot->senses.delay_ticks);
}

Input bot_unseen_input(const Bot *bot, int index)
{
    return bot->hands[(bot->ticks - bot_unseen_count(bot) + index) % BOT_DELAY_MAX];
}

Fixed bot_misjudge(Bot *bot, Fixed speed)
{
    /* The mean of two draws makes small errors the common ones. */
    Fixed most = bot->senses.blur_px + fixed_mul(int_abs(speed), bot->senses.blur_seconds);
    Fixed first = random_between(&bot->random, -most, most);
    Fixed second = random_between(&bot->random, -most, most);
    return (first + second) / 2;
}
