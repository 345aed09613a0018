#include "games/words/board.h"

#include <stdlib.h>

#include "base/memory.h"

const char *const deed_names[DEED_KIND_COUNT] = {"found",  "hint",   "reveal", "cleared",
                                                 "star-1", "star-2", "star-3"};

static const int32_t award_points[DEED_KIND_COUNT] = {
    [DEED_STAR_SHARE] = 1000, [DEED_STAR_LETTER] = 500, [DEED_STAR_ALL] = 50000};

int32_t word_points(int length)
{
    int quarters = int_clamp(length / 2 + 3, 4, 8); /* 1 for 3 letters, and a quarter more for every two */
    return 10 * length * quarters / 4;
}

static int compare_answers(const void *first, const void *second)
{
    const Answer *a = first, *b = second;
    return a->tier != b->tier ? (int)b->tier - (int)a->tier : word_compare(&a->word, &b->word);
}

void board_open(Board *board, const Word *word)
{
    *board = (Board){.word = *word};
    for (Lookup lookup = dictionary_open(word_language(word)); dictionary_next(&lookup, word);) {
        if (lookup.tier == TIER_PLURAL || word_compare(&lookup.word, word) == 0)
            continue;
        board->answers = memory_reserve(board->answers, &board->capacity, board->answer_count + 1, sizeof(Answer));
        board->answers[board->answer_count++] = (Answer){lookup.word, lookup.tier};
        board->counted += lookup.tier == TIER_COUNTED;
    }
    if (board->answer_count > 0)
        qsort(board->answers, (size_t)board->answer_count, sizeof(Answer), compare_answers);
}

void board_free(Board *board)
{
    memory_free(board->answers);
    *board = (Board){0};
}

Answer *board_answer(const Board *board, const Word *word)
{
    for (int i = 0; i < board->answer_count; i++) {
        if (word_compare(&board->answers[i].word, word) == 0)
            return &board->answers[i];
    }
    return NULL;
}

int board_found(const Board *board, Tier tier)
{
    int found = 0;
    for (int i = 0; i < board->answer_count; i++)
        found += board->answers[i].found && board->answers[i].tier == tier;
    return found;
}

static bool starts_alike(const Board *board, const Answer *answer)
{
    return letter_fold(answer->word.letters[0]) == letter_fold(board->word.letters[0]);
}

Mission board_mission(const Board *board, DeedKind award)
{
    if (award != DEED_STAR_LETTER) {
        int percent = award == DEED_CLEARED ? CLEARED_PERCENT : award == DEED_STAR_SHARE ? STAR_PERCENT : 100;
        return (Mission){board_found(board, TIER_COUNTED), (board->counted * percent + 99) / 100};
    }
    Mission mission = {0, SAME_LETTER_WORDS};
    for (int i = 0; i < board->answer_count; i++)
        mission.done += board->answers[i].found && starts_alike(board, &board->answers[i]);
    return mission;
}

void board_restore(Board *board, const Deed *deed)
{
    Answer *answer = board_answer(board, &deed->word);
    if (deed->kind >= DEED_STAR_SHARE) {
        board->stars |= deed_star(deed->kind);
    } else if (deed->kind == DEED_CLEARED) {
        board->cleared = true;
    } else if (answer != NULL) {
        answer->found = answer->found || deed->kind != DEED_HINT;
        answer->hinted = answer->hinted || deed->kind == DEED_HINT;
        answer->revealed = answer->revealed || deed->kind == DEED_REVEAL;
    }
}

static void record(Board *board, Deed deed, Deeds *deeds)
{
    board_restore(board, &deed);
    deeds->items[deeds->count++] = deed;
}

static bool any_revealed(const Board *board)
{
    for (int i = 0; i < board->counted; i++) {
        if (board->answers[i].revealed)
            return true;
    }
    return false;
}

void board_award(Board *board, Deeds *deeds)
{
    for (DeedKind award = DEED_CLEARED; award <= DEED_STAR_ALL; award++) {
        bool awarded = award == DEED_CLEARED ? board->cleared : (board->stars & deed_star(award)) != 0;
        Mission mission = board_mission(board, award);
        if (!awarded && mission.done >= mission.needed && (mission.done > 0 || award == DEED_CLEARED))
            record(board, (Deed){award, award == DEED_STAR_ALL && any_revealed(board) ? 0 : award_points[award]},
                   deeds);
    }
}

Verdict board_submit(Board *board, const Word *word, Deeds *deeds)
{
    const Answer *answer = board_answer(board, word);
    if (word_missing_letter(word, &board->word) >= 0)
        return VERDICT_MISSING_LETTER;
    if (word->length < WORD_SHORTEST)
        return VERDICT_TOO_SHORT;
    if (word_compare(word, &board->word) == 0)
        return VERDICT_LEVEL_WORD;
    if (answer == NULL)
        return dictionary_tier(word) == TIER_PLURAL ? VERDICT_PLURAL : VERDICT_UNKNOWN;
    if (answer->found)
        return VERDICT_FOUND_ALREADY;
    record(board, (Deed){DEED_FOUND, word_points(word->length), answer->word}, deeds);
    board_award(board, deeds);
    return VERDICT_ACCEPTED;
}

int32_t hint_price(DeedKind hint)
{
    return hint == DEED_HINT ? HINT_PRICE : REVEAL_PRICE;
}

/* A definition is of the shortest word that has none yet. A reveal is first of a word whose definition didn't help.
 */
Answer *board_hint_target(const Board *board, DeedKind hint)
{
    Answer *fresh = NULL, *hinted = NULL;
    for (int i = board->counted - 1; i >= 0; i--) {
        if (!board->answers[i].found)
            *(board->answers[i].hinted ? &hinted : &fresh) = &board->answers[i];
    }
    return hint == DEED_REVEAL && hinted != NULL ? hinted : fresh;
}

Answer *board_buy(Board *board, DeedKind hint, int64_t score, Deeds *deeds)
{
    Answer *answer = board_hint_target(board, hint);
    if (answer == NULL || score < hint_price(hint))
        return NULL;
    record(board, (Deed){hint, -hint_price(hint), answer->word}, deeds);
    board_award(board, deeds);
    return answer;
}
