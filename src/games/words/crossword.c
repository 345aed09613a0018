#include "games/words/crossword.h"

const char *const theme_names[THEME_COUNT] = {"", "animals", "body", "food", "home", "nature"};

Square slot_square(Slot slot, int index)
{
    return (Square){slot.row + (slot.down ? index : 0), slot.column + (slot.down ? 0 : index)};
}

int slot_place_of(Slot slot, Square square)
{
    int rows = square.row - slot.row, columns = square.column - slot.column;
    int along = slot.down ? rows : columns, aside = slot.down ? columns : rows;
    return aside == 0 && along >= 0 && along < slot.length ? along : -1;
}

uint16_t crossword_letter(const Crossword *crossword, Square square)
{
    bool inside =
        square.row >= 0 && square.row < crossword->rows && square.column >= 0 && square.column < crossword->columns;
    return inside ? crossword->letters[square.row][square.column] : 0;
}

/* Adds the run of letters that starts where the slot does, if one does. */
static bool add_run(Crossword *crossword, Slot slot)
{
    while (crossword_letter(crossword, slot_square(slot, slot.length)) != 0)
        slot.length++;
    if (slot.length < 2 || crossword_letter(crossword, slot_square(slot, -1)) != 0)
        return true;
    if (crossword->slot_count == SLOTS_MAX)
        return false;
    crossword->slots[crossword->slot_count++] = slot;
    return true;
}

bool crossword_find_slots(Crossword *crossword)
{
    crossword->slot_count = 0;
    for (int i = 0; i < crossword->rows * crossword->columns; i++) {
        Slot across = {.row = (uint8_t)(i / crossword->columns), .column = (uint8_t)(i % crossword->columns)};
        Slot down = {.row = across.row, .column = across.column, .down = true};
        if (!add_run(crossword, across) || !add_run(crossword, down))
            return false;
    }
    return true;
}

Word crossword_answer(const Crossword *crossword, int slot)
{
    Word word = {.length = crossword->slots[slot].length};
    for (int i = 0; i < word.length; i++)
        word.letters[i] = crossword_letter(crossword, slot_square(crossword->slots[slot], i));
    return word;
}

int crossword_slot_of(const Crossword *crossword, const Word *word)
{
    for (int slot = 0; slot < crossword->slot_count; slot++) {
        Word answer = crossword_answer(crossword, slot);
        if (word_compare(&answer, word) == 0)
            return slot;
    }
    return NO_SLOT;
}

static void erase_from(Crossword *crossword, Square square)
{
    static const Square steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    if (crossword_letter(crossword, square) == 0)
        return;
    crossword->letters[square.row][square.column] = 0;
    for (int i = 0; i < COUNT_OF(steps); i++)
        erase_from(crossword, (Square){square.row + steps[i].row, square.column + steps[i].column});
}

bool crossword_is_connected(const Crossword *crossword)
{
    Crossword rest = *crossword;
    erase_from(&rest, slot_square(rest.slots[0], 0));
    for (int i = 0; i < rest.rows * rest.columns; i++) {
        if (rest.letters[i / rest.columns][i % rest.columns] != 0)
            return false;
    }
    return true;
}

bool crossword_allows(const Crossword *crossword, const Word *word)
{
    return crossword->needed_letter == 0 || word_missing_letter(&(Word){1, {crossword->needed_letter}}, word) < 0;
}
