#include "arcade/cup/cup.h"

#include "arcade/run/run.h"
#include "base/random.h"

enum { STREAM_GAMES, STREAM_ROUNDS };

const char *const cup_avatar_names[CUP_PLAYERS_MAX] = {"fox", "panda",   "owl",  "rabbit",
                                                       "cat", "penguin", "bear", "frog"};
const char *const handicap_names[HANDICAP_COUNT] = {"none", "slower", "sturdier"};

static const int points_by_place[CUP_PLAYERS_MAX] = {10, 8, 6, 5, 4, 3, 2, 1};

Cup cup_new(void)
{
    return (Cup){.players = {{.presence = CUP_PLAYING}, {.presence = CUP_PLAYING}}};
}

void cup_start(Cup *cup, uint32_t seed, const char *language)
{
    cup->has_started = true;
    cup->seed = seed;
    str_copy(cup->language, sizeof cup->language, language);
    for (CupPlayer *player = cup->players; player < cup->players + CUP_PLAYERS_MAX; player++) {
        if (player->presence == CUP_LEFT)
            player->presence = CUP_ABSENT;
        for (int round = 0; round < CUP_ROUNDS; round++)
            player->scores[round] = player->presence == CUP_PLAYING ? CUP_UNPLAYED : CUP_SKIPPED;
    }
}

int cup_count_playing(const Cup *cup)
{
    int count = 0;
    for (int i = 0; i < CUP_PLAYERS_MAX; i++)
        count += cup->players[i].presence == CUP_PLAYING;
    return count;
}

static bool is_waiting(const CupPlayer *player, int round)
{
    return player->presence == CUP_PLAYING && player->scores[round] == CUP_UNPLAYED;
}

int cup_round(const Cup *cup)
{
    for (int round = 0; round < CUP_ROUNDS; round++) {
        for (int i = 0; i < CUP_PLAYERS_MAX; i++) {
            if (is_waiting(&cup->players[i], round))
                return round;
        }
    }
    return CUP_ROUNDS;
}

/* The last game, which is the quiet one, has the middle round. The others are shuffled about it. */
int cup_round_game(const Cup *cup, int round)
{
    enum { MIDDLE = CUP_ROUNDS / 2, LAST = CUP_ROUNDS - 1 };
    int games[LAST] = {0};
    Random random = random_keyed(cup->seed, STREAM_GAMES, 0);
    for (int game = 0; game < LAST; game++) {
        int place = random_below(&random, game + 1);
        games[game] = games[place];
        games[place] = game;
    }
    return round == MIDDLE ? LAST : games[round - (round > MIDDLE)];
}

uint32_t cup_round_seed(const Cup *cup, int round)
{
    Random random = random_keyed(cup->seed, STREAM_ROUNDS, (uint32_t)round);
    return random_next(&random);
}

int32_t cup_round_best(const Cup *cup, int round)
{
    int32_t best = 0;
    for (int i = 0; i < CUP_PLAYERS_MAX; i++)
        best = int_max(best, cup->players[i].scores[round]);
    return best;
}

int cup_points(const Cup *cup, int player, int round)
{
    int32_t score = cup->players[player].scores[round];
    int ahead = 0;
    for (int i = 0; i < CUP_PLAYERS_MAX; i++)
        ahead += cup->players[i].scores[round] > score;
    return score < 0 ? 0 : points_by_place[ahead] * (round == CUP_ROUNDS - 1 ? 2 : 1);
}

int cup_total(const Cup *cup, int player, int rounds)
{
    int total = 0;
    for (int round = 0; round < rounds; round++)
        total += cup_points(cup, player, round);
    return total;
}

int cup_place(const Cup *cup, int player, int rounds)
{
    int place = 1;
    for (int i = 0; i < CUP_PLAYERS_MAX; i++)
        place +=
            cup->players[i].presence == CUP_PLAYING && cup_total(cup, i, rounds) > cup_total(cup, player, rounds);
    return place;
}

/* Keeps the order rising by key, and puts a newcomer after its equals. */
static void insert(CupOrder *order, int player, const int *keys)
{
    int at = order->count++;
    for (; at > 0 && keys[order->items[at - 1]] > keys[player]; at--)
        order->items[at] = order->items[at - 1];
    order->items[at] = player;
}

CupOrder cup_standings(const Cup *cup, int rounds)
{
    CupOrder order = {0};
    int keys[CUP_PLAYERS_MAX];
    for (int i = 0; i < CUP_PLAYERS_MAX; i++) {
        keys[i] = cup->players[i].presence == CUP_LEFT ? CUP_PLAYERS_MAX + 1 : cup_place(cup, i, rounds);
        if (cup->players[i].presence != CUP_ABSENT)
            insert(&order, i, keys);
    }
    return order;
}

CupOrder cup_queue(const Cup *cup)
{
    CupOrder order = {0};
    int keys[CUP_PLAYERS_MAX], round = cup_round(cup);
    for (int i = 0; i < CUP_PLAYERS_MAX && round < CUP_ROUNDS; i++) {
        keys[i] = cup_total(cup, i, round);
        if (is_waiting(&cup->players[i], round))
            insert(&order, i, keys);
    }
    return order;
}

void cup_leave(Cup *cup, int player)
{
    for (int round = cup_round(cup); round < CUP_ROUNDS; round++)
        cup->players[player].scores[round] = CUP_SKIPPED;
    cup->players[player].presence = CUP_LEFT;
}

/* ---- As text ---- */

static const char *const presence_names[] = {"absent", "playing", "left"};

#define SCORE_PARAM(number)                                                                                        \
    {                                                                                                              \
        "round_" #number, PARAM_WHOLE, offsetof(CupPlayer, scores[(number)-1]), "", 0, CUP_UNPLAYED, SCORE_MAX     \
    }

static const Param player_params[] = {
    CHOICE_PARAM(CupPlayer, presence, presence_names, CUP_ABSENT, ""),
    CHOICE_PARAM(CupPlayer, handicap, handicap_names, HANDICAP_NONE, ""),
    SCORE_PARAM(1),
    SCORE_PARAM(2),
    SCORE_PARAM(3),
    SCORE_PARAM(4),
    SCORE_PARAM(5),
};

void cup_write(const Cup *cup, Buffer *out)
{
    buffer_add_text(out, "[cup]\n");
    if (cup->has_started)
        buffer_format(out, "seed = %u\nlanguage = %s\n", cup->seed, cup->language);
    for (int i = 0; i < CUP_PLAYERS_MAX; i++) {
        buffer_format(out, "[%s]\n", cup_avatar_names[i]);
        ini_write(out, "name", cup->players[i].name);
        params_write((ParamTable)PARAM_TABLE(player_params), &cup->players[i], out);
    }
}

bool cup_read(Cup *cup, const char *text)
{
    Ini ini;
    Error error;
    if (!ini_parse(&ini, "cup", bytes_of(text), &error))
        return false;
    *cup = (Cup){0};
    cup->has_started = seed_read(&cup->seed, ini_value(&ini, "cup", "seed"), &error);
    str_copy(cup->language, sizeof cup->language, ini_value(&ini, "cup", "language"));
    bool is_valid = true;
    for (int i = 0; i < CUP_PLAYERS_MAX; i++) {
        const char *avatar = cup_avatar_names[i];
        str_copy(cup->players[i].name, PLAYER_NAME_MAX, ini_value(&ini, avatar, "name"));
        for (const Param *param = player_params; param < player_params + COUNT_OF(player_params); param++)
            is_valid =
                is_valid && param_parse(param, ini_value(&ini, avatar, param->name), &cup->players[i], &error);
    }
    ini_free(&ini);
    return is_valid && (!cup->has_started || cup_count_playing(cup) >= CUP_PLAYERS_MIN);
}
