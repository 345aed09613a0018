#include "arcade/save/word_fact.h"

bool word_fact_finds_word(const Fact *fact)
{
    return str_equal(fact->word.deed, "found") || str_equal(fact->word.deed, "bonus");
}

bool word_fact_earns_toward_token(const Fact *fact)
{
    return str_equal(fact->word.deed, "bonus") && word_fact_points(fact) > 0;
}

int word_fact_tokens_spent(const Fact *fact)
{
    if (str_starts_with(fact->word.deed, "letter-"))
        return LETTER_TOKENS;
    return str_equal(fact->word.deed, "clue") ? CLUE_TOKENS : 0;
}

bool word_fact_clears_level(const Fact *fact)
{
    return str_equal(fact->word.deed, "cleared");
}

int word_fact_star(const Fact *fact)
{
    static const char *const deeds[STARS] = {"star-1", "star-2", "star-3"};
    for (int star = 0; star < STARS; star++) {
        if (str_equal(fact->word.deed, deeds[star]))
            return 1 << star;
    }
    return 0;
}

int32_t word_fact_points(const Fact *fact)
{
    int64_t points = fact->word.points;
    return points >= -SCORE_MAX && points <= SCORE_MAX ? (int32_t)points : 0;
}

int32_t word_fact_add_to_score(const Fact *fact, int32_t score)
{
    return int_max(score_add(score, word_fact_points(fact)), 0);
}
