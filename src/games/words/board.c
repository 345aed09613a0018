#include "games/words/board.h"

#include <stdlib.h>

#include "base/memory.h"

const char *const word_event_names[WORD_EVENT_KIND_COUNT] = {"found",  "hint",   "reveal", "cleared",
                                                             "star-1", "star-2", "star-3"};

static const int32_t award_points[WORD_EVENT_KIND_COUNT] = {
    [WORD_EVENT_STAR_SHARE] = 1000, [WORD_EVENT_STAR_LETTER] = 500, [WORD_EVENT_STAR_ALL] = 50000};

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

static void sort_answers(Board *board)
{
    if (board->answer_count > 0)
        qsort(board->answers, (size_t)board->answer_count, sizeof(Answer), compare_answers);
}

static void add_answer(Board *board, Answer answer)
{
    board->answers = memory_reserve(board->answers, &board->capacity, board->answer_count + 1, sizeof(Answer));
    board->answers[board->answer_count++] = answer;
    board->counted += answer.tier == TIER_COUNTED;
}

void board_open(Board *board, const Word *word)
{
    *board = (Board){.word = *word};
    for (Lookup lookup = dictionary_open(word_language(word)); dictionary_next(&lookup, word);) {
        if (lookup.tier != TIER_PLURAL && word_compare(&lookup.word, word) != 0)
            add_answer(board, (Answer){.word = lookup.word, .tier = lookup.tier, .usual = lookup.usual});
    }
    sort_answers(board);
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

void board_set_tier(Board *board, const Word *word, Tier tier)
{
    Answer *answer = board_answer(board, word);
    if (answer == NULL) {
        add_answer(board, (Answer){.word = *word, .tier = tier});
    } else {
        board->counted += (tier == TIER_COUNTED) - (answer->tier == TIER_COUNTED);
        answer->tier = tier;
    }
    sort_answers(board);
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

static int count_alike(const Board *board, int among_first)
{
    int alike = 0;
    for (int i = 0; i < among_first; i++)
        alike += starts_alike(board, &board->answers[i]);
    return alike;
}

static bool is_awarded(const Board *board, WordEventKind award)
{
    return award == WORD_EVENT_CLEARED ? board->cleared : (board->stars & word_event_star(award)) != 0;
}

Mission board_mission(const Board *board, WordEventKind award)
{
    if (award != WORD_EVENT_STAR_LETTER) {
        static const int percents[WORD_EVENT_KIND_COUNT] = {[WORD_EVENT_CLEARED] = CLEARED_PERCENT,
                                                            [WORD_EVENT_STAR_SHARE] = STAR_PERCENT,
                                                            [WORD_EVENT_STAR_ALL] = 100};
        int found = board_found(board, TIER_COUNTED), needed = (board->counted * percents[award] + 99) / 100;
        /* What was earned under an older list stays earned. */
        return (Mission){found, is_awarded(board, award) && found > 0 ? int_min(needed, found) : needed};
    }
    /* Where only rare words could make up the number, one fewer will do. */
    bool eased = count_alike(board, board->counted) == SAME_LETTER_WORDS - 1 && board_star_possible(board, award);
    Mission mission = {0, SAME_LETTER_WORDS - eased};
    for (int i = 0; i < board->answer_count; i++)
        mission.done += board->answers[i].found && starts_alike(board, &board->answers[i]);
    return mission;
}

bool board_star_possible(const Board *board, WordEventKind star)
{
    if (star != WORD_EVENT_STAR_LETTER)
        return board->counted > 0;
    return count_alike(board, board->answer_count) >= SAME_LETTER_WORDS;
}

/* Makes a place for a word that has been found: a bonus answer if the list lacks it, or the blank of its usual
 * spelling, which is then the bonus word. */
static void make_place(Board *board, const Word *word)
{
    Answer *answer = board_answer(board, word);
    Answer *usual = answer != NULL && !answer->found ? board_answer(board, &answer->usual) : NULL;
    if (answer == NULL && word->length >= WORD_SHORTEST && word_missing_letter(word, &board->word) < 0 &&
        word_compare(word, &board->word) != 0) {
        board_set_tier(board, word, TIER_BONUS);
    } else if (usual != NULL && !usual->found && usual->tier == TIER_COUNTED) {
        *usual = (Answer){.word = usual->word, .tier = TIER_BONUS};
        answer->tier = TIER_COUNTED;
        sort_answers(board);
    }
}

void board_restore(Board *board, const WordEvent *event)
{
    if (event->kind == WORD_EVENT_FOUND || event->kind == WORD_EVENT_REVEAL)
        make_place(board, &event->word);
    Answer *answer = board_answer(board, &event->word);
    if (event->kind >= WORD_EVENT_STAR_SHARE) {
        board->stars |= word_event_star(event->kind);
    } else if (event->kind == WORD_EVENT_CLEARED) {
        board->cleared = true;
    } else if (answer != NULL) {
        answer->found = answer->found || event->kind != WORD_EVENT_HINT;
        answer->hinted = answer->hinted || event->kind == WORD_EVENT_HINT;
        answer->revealed = answer->revealed || event->kind == WORD_EVENT_REVEAL;
    }
}

void board_stay_finished(Board *board)
{
    int found = board_found(board, TIER_COUNTED);
    if ((board->stars & word_event_star(WORD_EVENT_STAR_ALL)) == 0 || found == 0 || found == board->counted)
        return;
    for (int i = 0; i < board->counted; i++)
        board->answers[i].tier = board->answers[i].found ? TIER_COUNTED : TIER_BONUS;
    board->counted = found;
    sort_answers(board);
}

static void record(Board *board, WordEvent event, WordEvents *events)
{
    board_restore(board, &event);
    events->items[events->count++] = event;
}

static bool any_revealed(const Board *board)
{
    for (int i = 0; i < board->answer_count; i++) {
        if (board->answers[i].revealed)
            return true;
    }
    return false;
}

int32_t board_reveal_forfeit(const Board *board)
{
    bool has_star = (board->stars & word_event_star(WORD_EVENT_STAR_ALL)) != 0;
    return has_star || any_revealed(board) ? 0 : award_points[WORD_EVENT_STAR_ALL];
}

void board_award(Board *board, WordEvents *events)
{
    for (WordEventKind award = WORD_EVENT_CLEARED; award <= WORD_EVENT_STAR_ALL; award++) {
        Mission mission = board_mission(board, award);
        if (!is_awarded(board, award) && mission.done >= mission.needed &&
            (mission.done > 0 || award == WORD_EVENT_CLEARED))
            record(
                board,
                (WordEvent){award, award == WORD_EVENT_STAR_ALL && any_revealed(board) ? 0 : award_points[award]},
                events);
    }
}

Verdict board_submit(Board *board, const Word *word, WordEvents *events)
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
    record(board, (WordEvent){WORD_EVENT_FOUND, word_points(word->length), answer->word}, events);
    board_award(board, events);
    return VERDICT_ACCEPTED;
}

int32_t hint_price(WordEventKind hint)
{
    return hint == WORD_EVENT_HINT ? HINT_PRICE : REVEAL_PRICE;
}

/* A definition is of the shortest word that has none yet. A reveal is first of a word whose definition didn't help.
 */
Answer *board_hint_target(const Board *board, WordEventKind hint)
{
    Answer *fresh = NULL, *hinted = NULL;
    for (int i = board->counted - 1; i >= 0; i--) {
        Answer *answer = &board->answers[i];
        if (!answer->found && answer->hinted)
            hinted = answer;
        else if (!answer->found)
            fresh = answer;
    }
    return hint == WORD_EVENT_REVEAL && hinted != NULL ? hinted : fresh;
}

Answer *board_buy(Board *board, WordEventKind hint, int64_t score, WordEvents *events)
{
    Answer *answer = board_hint_target(board, hint);
    if (answer == NULL || score < hint_price(hint))
        return NULL;
    record(board, (WordEvent){hint, -hint_price(hint), answer->word}, events);
    board_award(board, events);
    return answer;
}
