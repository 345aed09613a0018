#include "arcade/save/words_progress.h"

#include <stdlib.h>

#include "base/date.h"
#include "base/memory.h"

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

/* Whether it paid is part of it, so that a last star that paid is never replaced by one that didn't. */
static Label id_of(const Fact *fact, int64_t points)
{
    Hash id = hash_start();
    const char *parts[] = {fact->owner, fact->word.pack, fact->word.level, fact->word.deed, fact->word.word};
    for (int i = 0; i < COUNT_OF(parts); i++)
        hash_add_text(&id, parts[i]);
    hash_add(&id, points != 0);
    return hash_text(id.value);
}

Fact word_event_fact(const WordEvent *event, const BoardId *board_id)
{
    Fact fact = {.kind = FACT_WORD, .word.points = board_id->scored ? event->points : int_min(event->points, 0)};
    WordFact *word = &fact.word;
    str_copy(fact.owner, sizeof fact.owner, board_id->player);
    str_copy(word->language, sizeof word->language, board_id->language->code);
    str_copy(word->pack, sizeof word->pack, board_id->pack);
    str_copy(word->level, sizeof word->level, board_id->level);
    str_copy(word->deed, sizeof word->deed, word_event_names[event->kind]);
    str_copy(word->word, sizeof word->word, word_text(&event->word).text);
    str_copy(fact.id, sizeof fact.id, id_of(&fact, word->points).text);
    return fact;
}

bool word_event_read(WordEvent *event, const Fact *fact)
{
    if (fact->kind != FACT_WORD || llabs(fact->word.points / 2) > SCORE_MAX / 2)
        return false;
    *event = (WordEvent){.points = (int32_t)fact->word.points};
    while (event->kind < WORD_EVENT_KIND_COUNT && !str_equal(word_event_names[event->kind], fact->word.deed))
        event->kind++;
    return event->kind < WORD_EVENT_KIND_COUNT && word_read(&event->word, fact->word.word) <= WORD_EMPTY;
}

static bool read_event_of(WordEvent *event, const Fact *fact, const BoardId *board_id)
{
    return fact->kind == FACT_WORD &&
           (board_id->level[0] == '\0' || str_equal(fact->word.level, board_id->level)) &&
           (board_id->pack[0] == '\0' || str_equal(fact->word.pack, board_id->pack)) &&
           str_equal(fact->owner, board_id->player) && str_equal(fact->word.language, board_id->language->code) &&
           word_event_read(event, fact);
}

void words_restore_board(Board *board, const FactSet *facts, const BoardId *board_id)
{
    for (int i = 0; i < facts->count; i++) {
        WordEvent event;
        if (read_event_of(&event, &facts->items[i], board_id))
            board_restore(board, &event);
    }
}

PlayerTotals words_totals(const FactSet *facts, const BoardId *board_id)
{
    PlayerTotals totals = {0};
    for (int i = 0; i < facts->count; i++) {
        WordEvent event;
        if (!read_event_of(&event, &facts->items[i], board_id))
            continue;
        totals.found += event.kind == WORD_EVENT_FOUND;
        bool has_paid_twin =
            event.points == 0 && fact_set_find(facts, FACT_WORD, id_of(&facts->items[i], 1).text) != NULL;
        totals.star_count += event.kind >= WORD_EVENT_STAR_SHARE && !has_paid_twin;
        totals.stars |= word_event_star(event.kind);
        totals.time = facts->items[i].time > totals.time ? facts->items[i].time : totals.time;
    }
    return totals;
}

typedef struct {
    int64_t time;
    int32_t points;
} Payment;

/* At one moment, earnings come first: a hint is never let off. */
static int compare_payments(const void *first, const void *second)
{
    const Payment *a = first, *b = second;
    return a->time != b->time ? int_compare(a->time, b->time) : int_sign(b->points) - int_sign(a->points);
}

int words_score_history(const FactSet *facts, const char *player, const WordLanguage *language, int64_t *scores,
                        int most)
{
    BoardId anywhere = board_id_make(player, language, "", "");
    Payment *payments = NULL;
    int count = 0, capacity = 0;
    for (int i = 0; i < facts->count; i++) {
        WordEvent event;
        if (!read_event_of(&event, &facts->items[i], &anywhere) || event.points == 0)
            continue;
        payments = memory_reserve(payments, &capacity, count + 1, sizeof *payments);
        payments[count++] = (Payment){facts->items[i].time, event.points};
    }
    if (count > 0)
        qsort(payments, (size_t)count, sizeof *payments, compare_payments);
    int steps = int_min(count, most);
    for (int32_t i = 0, score = 0; i < count; i++) {
        score = int_max(score_add(score, payments[i].points), 0);
        scores[(int64_t)i * steps / count] = score;
    }
    memory_free(payments);
    return steps;
}

int32_t words_score(const FactSet *facts, const char *player, const WordLanguage *language)
{
    int64_t score = 0;
    words_score_history(facts, player, language, &score, 1);
    return (int32_t)score;
}

static void count_event(Progress *progress, const Pack *pack, const Fact *fact)
{
    WordEvent event;
    for (int i = 0; i < pack->level_count; i++) {
        LevelProgress *level = &progress->levels[i];
        if (!str_equal(pack->levels[i].id, fact->word.level) || !word_event_read(&event, fact))
            continue;
        level->won = level->won || event.kind == WORD_EVENT_CLEARED;
        level->stars |= word_event_star(event.kind);
        level->best = score_add(level->best, int_max(event.points, 0));
        return;
    }
}

void words_count_progress(Progress *progress, const FactSet *facts, const Pack *pack, const char *player)
{
    progress->best = words_score(facts, player, word_language_find(pack->language.code));
    for (int i = 0; i < facts->count; i++) {
        const Fact *fact = &facts->items[i];
        if (fact->kind != FACT_WORD || !str_equal(fact->word.pack, pack->id) || !str_equal(fact->owner, player))
            continue;
        progress->last_played = fact->time > progress->last_played ? fact->time : progress->last_played;
        count_event(progress, pack, fact);
    }
}

int words_ranking(const FactSet *facts, const WordLanguage *language, PlayerTotals ranking[PLAYERS_MAX])
{
    const Fact *players[PLAYERS_MAX];
    int count = 0;
    for (int i = 0, player_count = players_list(facts, players); i < player_count; i++) {
        BoardId levels =
            board_id_make(players[i]->id, language, pack_builtin_id(WORDS_ID, language->code).text, "");
        PlayerTotals totals = words_totals(facts, &levels);
        if (totals.found == 0)
            continue;
        totals.player = players[i]->id;
        totals.score = words_score(facts, totals.player, language);
        int place = count++;
        for (; place > 0 && totals.score > ranking[place - 1].score; place--)
            ranking[place] = ranking[place - 1];
        ranking[place] = totals;
    }
    return count;
}
