#include "arcade/save/words_progress.h"

#include "arcade/save/word_fact.h"
#include "base/date.h"

_Static_assert((int)WORD_TEXT_MAX <= WORD_COLUMN_MAX, "a fact must have room for any word");

BoardId board_id_make(const char *player, const WordLanguage *language, const char *pack, const char *level)
{
    BoardId board_id = {.language = language};
    str_copy(board_id.player, sizeof board_id.player, player);
    str_copy(board_id.pack, sizeof board_id.pack, pack);
    str_copy(board_id.level, sizeof board_id.level, level);
    return board_id;
}

BoardId board_id_of_daily(const char *player, const WordLanguage *language, int32_t day)
{
    return board_id_make(player, language, label(DAILY_PACK "-%s", language->code).text, date_text(day).text);
}

Fact board_fact(const BoardId *board_id, const char *deed, const Word *about, int32_t points)
{
    Fact fact = {.kind = FACT_WORD, .word.points = board_id->scored ? points : int_min(points, 0)};
    WordFact *word = &fact.word;
    str_copy(fact.owner, sizeof fact.owner, board_id->player);
    str_copy(word->language, sizeof word->language, board_id->language->code);
    str_copy(word->pack, sizeof word->pack, board_id->pack);
    str_copy(word->level, sizeof word->level, board_id->level);
    str_copy(word->deed, sizeof word->deed, deed);
    str_copy(word->word, sizeof word->word, word_text(about).text);
    str_copy(fact.id, sizeof fact.id, fact_word_id(&fact).text);
    return fact;
}

Fact word_event_fact(const WordEvent *event, const BoardId *board_id)
{
    return board_fact(board_id, word_event_names[event->kind], &event->word, event->points);
}

/* False if the fact is no event that this version knows. */
static bool read_event(WordEvent *event, const Fact *fact)
{
    *event = (WordEvent){.points = word_fact_points(fact)};
    while (event->kind < WORD_EVENT_KIND_COUNT && !str_equal(word_event_names[event->kind], fact->word.deed))
        event->kind++;
    return event->kind < WORD_EVENT_KIND_COUNT && word_read(&event->word, fact->word.word) <= WORD_EMPTY;
}

const WordsHistory *board_history(const FactSet *facts, const BoardId *board_id)
{
    return history_words(fact_set_history(facts), board_id->player, board_id->language->code, board_id->pack,
                         board_id->level);
}

void words_restore_board(Board *board, const FactSet *facts, const BoardId *board_id)
{
    const FactList *events = &board_history(facts, board_id)->events;
    for (int i = 0; i < events->count; i++) {
        WordEvent event;
        if (read_event(&event, events->items[i]))
            board_restore(board, &event);
    }
    board_stay_finished(board);
}

PlayerTotals words_totals(const FactSet *facts, const BoardId *board_id)
{
    const WordsHistory *history = board_history(facts, board_id);
    return (PlayerTotals){
        .found = history->words, .star_count = history->star_count, .stars = history->stars, .time = history->time};
}

int words_score_history(const FactSet *facts, const char *player, const WordLanguage *language, int64_t *scores,
                        int most)
{
    const FactList *payments = &history_words_score(fact_set_history(facts), player, language->code)->payments;
    int steps = int_min(payments->count, most);
    for (int32_t i = 0, score = 0; i < payments->count; i++) {
        score = word_fact_add_to_score(payments->items[i], score);
        scores[(int64_t)i * steps / payments->count] = score;
    }
    return steps;
}

int32_t words_score(const FactSet *facts, const char *player, const WordLanguage *language)
{
    return history_words_score(fact_set_history(facts), player, language->code)->score;
}

void words_count_progress(Progress *progress, const FactSet *facts, const Pack *pack, const char *player)
{
    const History *history = fact_set_history(facts);
    const char *language = pack->language.code;
    for (int i = 0; i < pack->level_count; i++) {
        const WordsHistory *board = history_words(history, player, language, pack->id, pack->levels[i].id);
        progress->levels[i] = (LevelProgress){.best = board->earned, .stars = board->stars, .won = board->cleared};
    }
    progress->best = history_words_score(history, player, language)->score;
    progress->last_played = history_words(history, player, language, pack->id, "")->time;
}

PlayerTotals words_standing(const FactSet *facts, const char *player, const WordLanguage *language)
{
    BoardId levels = board_id_make(player, language, pack_builtin_id(WORDS_ID, language->code).text, "");
    PlayerTotals totals = words_totals(facts, &levels);
    BoardId crosswords = board_id_make(player, language, pack_adventure_id(levels.pack).text, "");
    PlayerTotals more = words_totals(facts, &crosswords);
    totals.found += more.found;
    totals.star_count += more.star_count;
    totals.time = more.time > totals.time ? more.time : totals.time;
    totals.player = player;
    totals.score = words_score(facts, player, language);
    return totals;
}

int words_ranking(const FactSet *facts, const WordLanguage *language, PlayerTotals *ranking, int most)
{
    const FactList *players = fact_set_players(facts);
    int count = 0;
    for (int i = 0; i < players->count; i++) {
        PlayerTotals totals = words_standing(facts, players->items[i]->id, language);
        if (totals.found == 0 || (count == most && totals.score <= ranking[most - 1].score))
            continue;
        count = int_min(count + 1, most);
        int place = count - 1;
        for (; place > 0 && totals.score > ranking[place - 1].score; place--)
            ranking[place] = ranking[place - 1];
        ranking[place] = totals;
    }
    return count;
}
