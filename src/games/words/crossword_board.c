#include "games/words/crossword_board.h"

#include <string.h>

enum { PRIZE_FACTOR = 2, STAR_POINTS = 100 };

int crossword_found_count(const CrosswordBoard *board)
{
    int count = 0;
    for (int slot = 0; slot < board->crossword.slot_count; slot++)
        count += slot_is_among(board->found, slot);
    return count;
}

bool crossword_is_filled(const CrosswordBoard *board, Square square)
{
    for (int slot = 0; slot < board->crossword.slot_count; slot++) {
        if (slot_is_among(board->found, slot) && slot_place_of(board->crossword.slots[slot], square) >= 0)
            return true;
    }
    return false;
}

bool crossword_is_showing(const CrosswordBoard *board, Square square)
{
    return board->given[square.row][square.column] || crossword_is_filled(board, square);
}

/* The place of the slot's first letter that doesn't show, or -1. */
static int first_hidden(const CrosswordBoard *board, int slot)
{
    for (int i = 0; i < board->crossword.slots[slot].length; i++) {
        if (!crossword_is_showing(board, slot_square(board->crossword.slots[slot], i)))
            return i;
    }
    return -1;
}

static bool has_bonus_word(const CrosswordBoard *board, const Word *word)
{
    for (int i = 0; i < board->bonus_count; i++) {
        if (word_compare(&board->bonus_words[i], word) == 0)
            return true;
    }
    return false;
}

static int star_of(DeedKind kind)
{
    return 1 << (kind - DEED_STAR_FINISH);
}

static void restore_in_slot(CrosswordBoard *board, const Deed *deed, int slot)
{
    if (deed->kind == DEED_CLUE) {
        board->clued |= 1U << slot;
    } else if (deed->kind != DEED_LETTER) {
        board->found |= 1U << slot;
    } else if (deed->place >= 0 && deed->place < deed->word.length) {
        Square square = slot_square(board->crossword.slots[slot], deed->place);
        board->given[square.row][square.column] = true;
    }
    board->aided = board->aided || deed->kind == DEED_CLUE || deed->kind == DEED_LETTER;
}

void crossword_restore(CrosswordBoard *board, const Deed *deed)
{
    int slot = crossword_slot_of(&board->crossword, &deed->word);
    if (deed->kind >= DEED_STAR_FINISH)
        board->stars |= star_of(deed->kind);
    else if (deed->kind == DEED_FINISHED)
        board->finished = true;
    else if (slot != NO_SLOT)
        restore_in_slot(board, deed, slot);
    else if (deed->kind == DEED_BONUS && board->bonus_count < BONUS_WORDS_MAX && deed->word.length > 0 &&
             !has_bonus_word(board, &deed->word) && word_missing_letter(&deed->word, &board->crossword.word) < 0)
        board->bonus_words[board->bonus_count++] = deed->word;
}

static void record(CrosswordBoard *board, Deed deed, Deeds *deeds)
{
    crossword_restore(board, &deed);
    deeds->items[deeds->count++] = deed;
}

static void award_star(CrosswordBoard *board, DeedKind star, bool earned, Deeds *deeds)
{
    if (earned && (board->stars & star_of(star)) == 0)
        record(board, (Deed){.kind = star, .points = STAR_POINTS}, deeds);
}

void crossword_award(CrosswordBoard *board, Deeds *deeds)
{
    const Crossword *crossword = &board->crossword;
    for (int slot = 0; slot < crossword->slot_count; slot++) {
        if (!slot_is_among(board->found, slot) && first_hidden(board, slot) < 0)
            record(board, (Deed){.kind = DEED_FOUND, .word = crossword_answer(crossword, slot)}, deeds);
    }
    bool is_full = crossword_found_count(board) == crossword->slot_count;
    if (is_full && !board->finished)
        record(board, (Deed){.kind = DEED_FINISHED}, deeds);
    award_star(board, DEED_STAR_FINISH, is_full, deeds);
    award_star(board, DEED_STAR_UNAIDED, is_full && !board->aided, deeds);
    award_star(board, DEED_STAR_BONUS, board->bonus_count >= crossword->bonus_goal, deeds);
}

static Verdict judge(const CrosswordBoard *board, const Word *word, int slot)
{
    if (word_missing_letter(word, &board->crossword.word) >= 0)
        return VERDICT_MISSING_LETTER;
    if (word->length < WORD_SHORTEST)
        return VERDICT_TOO_SHORT;
    if (slot_is_among(board->found, slot) || has_bonus_word(board, word))
        return VERDICT_FOUND_ALREADY;
    if (!crossword_allows(&board->crossword, word))
        return VERDICT_LACKS_NEEDED_LETTER;
    Tier tier = slot != NO_SLOT ? TIER_COUNTED : dictionary_tier(word);
    if (tier == TIER_NONE)
        return VERDICT_UNKNOWN;
    return tier == TIER_PLURAL ? VERDICT_PLURAL : VERDICT_ACCEPTED;
}

Verdict crossword_submit(CrosswordBoard *board, const Word *word, Deeds *deeds)
{
    int slot = crossword_slot_of(&board->crossword, word);
    Verdict verdict = judge(board, word, slot);
    if (verdict != VERDICT_ACCEPTED)
        return verdict;
    bool is_prize = word_compare(word, &board->crossword.word) == 0;
    record(board,
           (Deed){.kind = slot != NO_SLOT ? DEED_FOUND : DEED_BONUS,
                  .points = word_points(word->length) * (is_prize ? PRIZE_FACTOR : 1),
                  .word = word_folded(word)},
           deeds);
    crossword_award(board, deeds);
    return verdict;
}

int crossword_hint_target(const CrosswordBoard *board, DeedKind hint, int chosen)
{
    const Crossword *crossword = &board->crossword;
    uint32_t open = ~(board->found | (hint == DEED_CLUE ? board->clued : 0));
    if (slot_is_among(open, chosen))
        return chosen;
    int shortest = NO_SLOT;
    for (int slot = 0; slot < crossword->slot_count; slot++) {
        if (slot_is_among(open, slot) &&
            (shortest == NO_SLOT || crossword->slots[slot].length < crossword->slots[shortest].length))
            shortest = slot;
    }
    return shortest;
}

void crossword_give_hint(CrosswordBoard *board, DeedKind hint, int slot, Deeds *deeds)
{
    record(
        board,
        (Deed){.kind = hint, .word = crossword_answer(&board->crossword, slot), .place = first_hidden(board, slot)},
        deeds);
    crossword_award(board, deeds);
}

void crossword_start_again(CrosswordBoard *board)
{
    board->found = board->clued = 0;
    board->aided = board->finished = false;
    memset(board->given, 0, sizeof board->given);
}
