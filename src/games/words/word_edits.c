#include "games/words/word_edits.h"

#include <string.h>

/* Where the item that starts so is, in a list whose items each end in `mark`, or -1. */
static int find_item(const char *list, const char *start, char mark)
{
    for (const char *at = list; *at != '\0'; at = strchr(at, mark) + 1) {
        if (str_starts_with(at, start))
            return (int)(at - list);
    }
    return -1;
}

static bool remove_item(char *list, const char *start, char mark)
{
    int place = find_item(list, start, mark);
    if (place >= 0) {
        const char *next = strchr(list + place, mark) + 1;
        memmove(list + place, next, strlen(next) + 1);
    }
    return place >= 0;
}

static bool append_item(char *list, size_t size, const char *item)
{
    bool fits = strlen(list) + strlen(item) < size;
    if (fits)
        str_append(list, size, "%s", item);
    return fits;
}

static Label item_start(const Word *word, const char *after)
{
    Word folded = word_folded(word);
    return label("%s%s", word_text(&folded).text, after);
}

bool word_edits_strikes(const WordEdits *edits, const Word *word)
{
    return find_item(edits->without, item_start(word, " ").text, ' ') >= 0;
}

bool word_edits_toggle(WordEdits *edits, const Word *word)
{
    Label item = item_start(word, " ");
    return remove_item(edits->without, item.text, ' ') ||
           append_item(edits->without, sizeof edits->without, item.text);
}

bool word_edits_add(WordEdits *edits, const Word *word, const char *clue)
{
    WordEdits changed = *edits;
    Label start = item_start(word, ": ");
    remove_item(changed.added, start.text, '|');
    if (!append_item(changed.added, sizeof changed.added, start.text) ||
        !append_item(changed.added, sizeof changed.added, clue) ||
        !append_item(changed.added, sizeof changed.added, "|"))
        return false;
    *edits = changed;
    return true;
}

bool word_edits_next(const char **at, Word *word, Label *clue)
{
    if (**at == '\0')
        return false;
    int word_size = (int)strcspn(*at, ":"), size = (int)strcspn(*at, "|");
    word_read(word, label("%.*s", word_size, *at).text);
    *clue = label("%.*s", size - word_size - 2, *at + word_size + 2);
    *at += size + 1;
    return true;
}

void word_edits_open_board(const WordEdits *edits, Board *board, const Word *word)
{
    board_open(board, word);
    Word added;
    Label clue;
    for (const char *at = edits->added; word_edits_next(&at, &added, &clue);) {
        if (word_compare(&added, word) != 0)
            board_set_tier(board, &added, TIER_COUNTED);
    }
    for (int i = board->counted - 1; i >= 0; i--) {
        Word answer = board->answers[i].word;
        if (word_edits_strikes(edits, &answer))
            board_set_tier(board, &answer, TIER_BONUS);
    }
}

AssetState word_edits_define(const WordEdits *edits, const Word *word, Definition *definition)
{
    Word added;
    Label clue;
    for (const char *at = edits->added; word_edits_next(&at, &added, &clue);) {
        if (word_compare(&added, word) == 0) {
            str_copy(definition->text, DEFINITION_MAX, clue.text);
            return ASSET_READY;
        }
    }
    return dictionary_define(word, definition);
}
