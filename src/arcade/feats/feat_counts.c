/* The measures of feats.h. Each asks the history about a built-in level or a whole game, and never walks the facts.
 */
#include "arcade/feats/feats.h"

enum { HINTLESS_STAR = 1, THIRD_STAR = 2 }; /* as indexes */

typedef struct {
    const History *history;
    const char *player;
    const Feat *feat;
} Question;

/* ---- On one map ---- */

static const TableHistory *table_of(const Question *question, const Pack *pack, const Level *level, int players)
{
    RunFact table = {.players = players};
    str_copy(table.game, sizeof table.game, pack->game);
    str_copy(table.pack, sizeof table.pack, pack->id);
    str_copy(table.level, sizeof table.level, level->id);
    return history_table(question->history, question->player, &table);
}

/* What the runs of one player, or of a pair, count for on one level. */
static int32_t count_in_table(const Question *question, const TableHistory *table, int players)
{
    switch (question->feat->measure) {
    case MEASURE_THIRD_STAR: return table->stars >> THIRD_STAR & 1;
    case MEASURE_SCORE: return players == 1 ? table->best : 0;
    case MEASURE_COMEBACKS: return table->won && table->runs.items[0]->run.won == 0;
    default: return table->won;
    }
}

static bool concerns_level(const Feat *feat, const Pack *pack, int index)
{
    const Level *level = &pack->levels[index];
    switch (feat->measure) {
    case MEASURE_COMEBACKS:
    case MEASURE_GAMES_WON: return index < pack->map_count;
    case MEASURE_FIRST_BOSSES: return pack->is_adventure && level->boss && level->world == 1;
    case MEASURE_LAST_LEVELS: return !pack->is_adventure && index == pack->map_count - 1;
    default: return feat->game != NULL && str_equal(feat->game, pack->game) && str_equal(feat->level, level->id);
    }
}

/* The highest count on any of its levels. */
static int32_t count_in_runs(const Question *question, const Pack *pack)
{
    int32_t count = 0;
    for (int i = 0; i < pack->level_count; i++) {
        for (int players = 1; players <= 2 && concerns_level(question->feat, pack, i); players++) {
            const TableHistory *table = table_of(question, pack, &pack->levels[i], players);
            count = int_max(count, count_in_table(question, table, players));
        }
    }
    return count;
}

static bool has_cleared_a_board(const Question *question, const Pack *pack)
{
    for (const Level *level = pack->levels; level < pack->levels + pack->map_count; level++) {
        if (history_words(question->history, question->player, pack->language.code, pack->id, level->id)->cleared)
            return true;
    }
    return false;
}

static int32_t count_in_words(const Question *question, const Pack *pack)
{
    const char *language = pack->language.code;
    const WordsHistory *words = history_words(question->history, question->player, language, pack->id, "");
    switch (question->feat->measure) {
    case MEASURE_GAMES_WON: return has_cleared_a_board(question, pack);
    case MEASURE_LONGEST_WORD: return words->longest;
    case MEASURE_FULL_BOARDS: return pack->is_adventure ? 0 : words->starred[THIRD_STAR];
    case MEASURE_UNHINTED: return pack->is_adventure ? words->starred[HINTLESS_STAR] : 0;
    case MEASURE_BONUS_WORDS:
        return pack->is_adventure ? history_words_score(question->history, question->player, language)->bonus_words
                                  : 0;
    default: return 0;
    }
}

/* ---- In one game ---- */

static int32_t count_on_maps(const Question *question, const FeatEvidence *evidence, const GameEntry *game)
{
    bool adds_up = question->feat->measure == MEASURE_UNHINTED || question->feat->measure == MEASURE_BONUS_WORDS;
    int32_t count = 0;
    for (const Pack *pack = evidence->packs; pack < evidence->packs + evidence->pack_count; pack++) {
        if (!pack->built_in || !str_equal(pack->game, game->look->id))
            continue;
        int32_t here = game->action != NULL ? count_in_runs(question, pack) : count_in_words(question, pack);
        count = adds_up ? count + here : int_max(count, here);
    }
    return count;
}

static int32_t count_in_game(const Question *question, const FeatEvidence *evidence, const GameEntry *game)
{
    const GameHistory *runs = history_game(question->history, question->player, game->look->id);
    int best_daily =
        game->action != NULL ? runs->best_daily : history_words_best_daily(question->history, question->player);
    switch (question->feat->measure) {
    case MEASURE_PAIR_WINS: return runs->won_as_pair;
    case MEASURE_DAILY_GOLDS: return best_daily == STARS;
    case MEASURE_DAILY_MEDALS: return best_daily > 0;
    default: return count_on_maps(question, evidence, game);
    }
}

/* ---- In all ---- */

static int32_t most_stages_won(const TourRecords *tours)
{
    int32_t most = 0;
    for (int i = 0; i < tours->count && most < TOUR_STAGES; i++)
        most = int_max(most, tour_stages_won(&tours->items[i].tour));
    return most;
}

int32_t feat_count(const Feat *feat, const FeatEvidence *evidence)
{
    if (feat->measure == MEASURE_TOUR_STAGES)
        return most_stages_won(evidence->tours);
    if (feat->measure == MEASURE_TOUR_RANK)
        return evidence->tours->highest_rank_won;
    Question question = {fact_set_history(evidence->facts), evidence->player, feat};
    int32_t count = 0;
    for (const GameEntry *game = registry; game < registry + registry_count; game++)
        count += count_in_game(&question, evidence, game);
    return count;
}
