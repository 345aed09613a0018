#include "arcade/save/words_progress.h"

#include <stdlib.h>

#include "arcade/run/pack.h"
#include "base/memory.h"

Sitting sitting_make(const char *player, Language language, const char *pack, const char *level)
{
    Sitting sitting = {.language = language};
    str_copy(sitting.player, sizeof sitting.player, player);
    str_copy(sitting.pack, sizeof sitting.pack, pack);
    str_copy(sitting.level, sizeof sitting.level, level);
    return sitting;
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

Fact deed_fact(const Deed *deed, const Sitting *sitting)
{
    Fact fact = {.kind = FACT_WORD, .word.points = sitting->scored ? deed->points : int_min(deed->points, 0)};
    WordFact *word = &fact.word;
    str_copy(fact.owner, sizeof fact.owner, sitting->player);
    str_copy(word->language, sizeof word->language, language_codes[sitting->language]);
    str_copy(word->pack, sizeof word->pack, sitting->pack);
    str_copy(word->level, sizeof word->level, sitting->level);
    str_copy(word->deed, sizeof word->deed, deed_names[deed->kind]);
    str_copy(word->word, sizeof word->word, word_text(&deed->word).text);
    str_copy(fact.id, sizeof fact.id, id_of(&fact, word->points).text);
    return fact;
}

bool deed_read(Deed *deed, const Fact *fact)
{
    if (fact->kind != FACT_WORD || llabs(fact->word.points / 2) > SCORE_MAX / 2)
        return false;
    *deed = (Deed){.points = (int32_t)fact->word.points};
    while (deed->kind < DEED_KIND_COUNT && !str_equal(deed_names[deed->kind], fact->word.deed))
        deed->kind++;
    return deed->kind < DEED_KIND_COUNT && word_read(&deed->word, fact->word.word) <= WORD_EMPTY;
}

static bool read_deed_of(Deed *deed, const Fact *fact, const Sitting *sitting)
{
    return fact->kind == FACT_WORD && (sitting->level[0] == '\0' || str_equal(fact->word.level, sitting->level)) &&
           (sitting->pack[0] == '\0' || str_equal(fact->word.pack, sitting->pack)) &&
           str_equal(fact->owner, sitting->player) &&
           str_equal(fact->word.language, language_codes[sitting->language]) && deed_read(deed, fact);
}

void deeds_restore(Board *board, const Ledger *ledger, const Sitting *sitting)
{
    for (int i = 0; i < ledger->count; i++) {
        Deed deed;
        if (read_deed_of(&deed, &ledger->facts[i], sitting))
            board_restore(board, &deed);
    }
}

Tally deeds_tally(const Ledger *ledger, const Sitting *sitting)
{
    Tally tally = {0};
    for (int i = 0; i < ledger->count; i++) {
        Deed deed;
        if (!read_deed_of(&deed, &ledger->facts[i], sitting))
            continue;
        tally.words += deed.kind == DEED_FOUND;
        bool has_paid_twin =
            deed.points == 0 && ledger_find(ledger, FACT_WORD, id_of(&ledger->facts[i], 1).text) != NULL;
        tally.star_count += deed.kind >= DEED_STAR_SHARE && !has_paid_twin;
        tally.stars |= deed_star(deed.kind);
        tally.time = ledger->facts[i].time > tally.time ? ledger->facts[i].time : tally.time;
    }
    return tally;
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

int deeds_history(const Ledger *ledger, const char *player, Language language, int64_t *scores, int most)
{
    Sitting anywhere = sitting_make(player, language, "", "");
    Payment *payments = NULL;
    int count = 0, capacity = 0;
    for (int i = 0; i < ledger->count; i++) {
        Deed deed;
        if (!read_deed_of(&deed, &ledger->facts[i], &anywhere) || deed.points == 0)
            continue;
        payments = memory_reserve(payments, &capacity, count + 1, sizeof *payments);
        payments[count++] = (Payment){ledger->facts[i].time, deed.points};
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

int32_t deeds_score(const Ledger *ledger, const char *player, Language language)
{
    int64_t score = 0;
    deeds_history(ledger, player, language, &score, 1);
    return (int32_t)score;
}

int deeds_ranking(const Ledger *ledger, Language language, Tally ranking[PLAYERS_MAX])
{
    const Fact *players[PLAYERS_MAX];
    int count = 0;
    for (int i = 0, player_count = players_list(ledger, players); i < player_count; i++) {
        Sitting levels = sitting_make(players[i]->id, language, pack_words_id(language).text, "");
        Tally tally = deeds_tally(ledger, &levels);
        if (tally.words == 0)
            continue;
        tally.player = players[i]->id;
        tally.score = deeds_score(ledger, tally.player, language);
        int place = count++;
        for (; place > 0 && tally.score > ranking[place - 1].score; place--)
            ranking[place] = ranking[place - 1];
        ranking[place] = tally;
    }
    return count;
}
