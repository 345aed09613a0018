#include "screens/words/free_play.h"

#include "screens/common/text_prompt.h"
#include "screens/words/moves.h"
#include "session/current_player.h"
#include "session/selection.h"

/* While its word list is on its way, a word opens all the same. Its sheet then says if there is nothing to find. */
static bool is_barren(const Word *word)
{
    if (dictionary_fetch(word_language(word)) != ASSET_READY)
        return false;
    Board board;
    board_open(&board, word);
    bool barren = board.counted == 0;
    board_free(&board);
    return barren;
}

void free_play_start(const Word *word)
{
    Word folded = word_folded(word);
    BoardId board_id =
        board_id_make(current_player_id(), word_language(word), FREE_PLAY_PACK, word_text(&folded).text);
    words_start(word, &board_id, NO_LEVEL);
}

Label free_play_read_word(Word *word, const char *text)
{
    static const char *const faults[] = {[WORD_EMPTY] = "words.free.empty",
                                         [WORD_TOO_LONG] = "words.free.long",
                                         [WORD_MIXED] = "words.free.mixed",
                                         [WORD_NOT_LETTERS] = "words.free.letters"};
    WordFault fault = word_read(word, text);
    return fault != WORD_FINE ? tr_count(faults[fault], WORD_LONGEST) : label_of("");
}

static Label accept(const char *text)
{
    Word word;
    Label fault = free_play_read_word(&word, text);
    if (fault.text[0] != '\0')
        return fault;
    if (is_barren(&word))
        return tr_fill("words.free.barren", word_capitals(&word).text, "");

    free_play_start(&word);
    return label_of("");
}

void free_play_ask_for_word(void)
{
    text_prompt_open((TextPrompt){.title = "words.free.title",
                                  .note = "words.free.note",
                                  .action = "menu.play",
                                  .accept = accept,
                                  .letters = word_language_find(selection_pack()->language.code)->letters},
                     "");
}
