#include "arcade/deeds.h"

#include <stdlib.h>

#include "base/memory.h"

Fact deed_fact(const Deed *deed, const Sitting *sitting)
{
    Fact fact = {.kind = FACT_WORD, .word.points = sitting->scored ? deed->points : int_min(deed->points, 0)};
    WordFact *word = &fact.word;
    str_copy(word->language, sizeof word->language, language_codes[sitting->language]);
    str_copy(word->pack, sizeof word->pack, sitting->pack);
    str_copy(word->level, sizeof word->level, sitting->level);
    str_copy(word->deed, sizeof word->deed, deed_names[deed->kind]);
    str_copy(word->word, sizeof word->word, word_text(&deed->word).text);
    Hash id = hash_start();
    const char *parts[] = {word->pack, word->level, word->deed, word->word};
    for (int i = 0; i < COUNT_OF(parts); i++)
        hash_add_text(&id, parts[i]);
    str_format(fact.id, sizeof fact.id, "%016llx", (unsigned long long)id.value);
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

void deeds_restore(Board *board, const Ledger *ledger, const Sitting *sitting)
{
    for (int i = 0; i < ledger->count; i++) {
        const Fact *fact = &ledger->facts[i];
        Deed deed;
        if (fact->kind == FACT_WORD && str_equal(fact->word.level, sitting->level) &&
            str_equal(fact->word.pack, sitting->pack) && deed_read(&deed, fact))
            board_restore(board, &deed);
    }
}

typedef struct {
    int64_t time;
    int32_t points;
} Payment;

/* At one moment, earnings come first: a hint is never let off. */
static int compare_payments(const void *first, const void *second)
{
    const Payment *a = first, *b = second;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time)
                              : int_sign(b->points) - int_sign(a->points);
}

int32_t deeds_score(const Ledger *ledger, Language language)
{
    Payment *payments = NULL;
    int count = 0, capacity = 0;
    for (int i = 0; i < ledger->count; i++) {
        const Fact *fact = &ledger->facts[i];
        Deed deed;
        if (!deed_read(&deed, fact) || !str_equal(fact->word.language, language_codes[language]))
            continue;
        payments = memory_reserve(payments, &capacity, count + 1, sizeof *payments);
        payments[count++] = (Payment){fact->time, deed.points};
    }
    if (count > 0)
        qsort(payments, (size_t)count, sizeof *payments, compare_payments);
    int32_t score = 0;
    for (int i = 0; i < count; i++)
        score = int_max(score_add(score, payments[i].points), 0);
    memory_free(payments);
    return score;
}
