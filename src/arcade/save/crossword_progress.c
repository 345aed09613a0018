#include "arcade/save/crossword_progress.h"

#include "arcade/save/word_fact.h"

static Label deed_name(const Deed *deed)
{
    static const char *const names[DEED_KIND_COUNT] = {"found",   "bonus",  "letter", "clue",
                                                       "cleared", "star-1", "star-2", "star-3"};
    return deed->kind == DEED_LETTER ? label("letter-%d", deed->place + 1) : label_of(names[deed->kind]);
}

Fact crossword_deed_fact(const Deed *deed, const BoardId *board_id)
{
    return board_fact(board_id, deed_name(deed).text, &deed->word, deed->points);
}

/* False if the fact is no deed that this version knows. */
static bool read_deed(Deed *deed, const Fact *fact)
{
    for (deed->kind = DEED_FOUND; deed->kind < DEED_KIND_COUNT; deed->kind++) {
        for (deed->place = 0; deed->place < (deed->kind == DEED_LETTER ? WHEEL_MAX : 1); deed->place++) {
            if (str_equal(deed_name(deed).text, fact->word.deed))
                return word_read(&deed->word, fact->word.word) <= WORD_EMPTY;
        }
    }
    return false;
}

void crossword_restore_board(CrosswordBoard *board, const FactSet *facts, const BoardId *board_id,
                             bool only_lasting)
{
    const FactList *events = &board_history(facts, board_id)->events;
    for (int i = 0; i < events->count; i++) {
        Deed deed = {0};
        if (read_deed(&deed, events->items[i]) &&
            (!only_lasting || deed.kind == DEED_BONUS || deed.kind >= DEED_STAR_FINISH))
            crossword_restore(board, &deed);
    }
}

int crossword_hint_price(DeedKind hint)
{
    return hint == DEED_LETTER ? LETTER_TOKENS : CLUE_TOKENS;
}

Tokens crossword_tokens(const FactSet *facts, const char *player, const WordLanguage *language)
{
    const WordsScore *score = history_words_score(fact_set_history(facts), player, language->code);
    return (Tokens){
        .count = int_max(FIRST_TOKENS + score->bonus_words / BONUS_WORDS_A_TOKEN - score->tokens_spent, 0),
        .toward_next = score->bonus_words % BONUS_WORDS_A_TOKEN,
    };
}
