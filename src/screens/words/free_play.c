#include "screens/words/free_play.h"

#include "screens/common/text_prompt.h"
#include "screens/words/moves.h"
#include "session/current_player.h"
#include "session/selection.h"

static Label accept(const char *text)
{
    static const char *const faults[] = {[WORD_EMPTY] = "words.free.empty",
                                         [WORD_TOO_LONG] = "words.free.long",
                                         [WORD_MIXED] = "words.free.mixed",
                                         [WORD_NOT_LETTERS] = "words.free.letters"};
    Word word;
    WordFault fault = word_read(&word, text);
    if (fault != WORD_FINE)
        return tr_count(faults[fault], WORD_LONGEST);
    if (dictionary_fetch(word_language(&word)) != ASSET_READY)
        return label("%s", tr("words.free.loading"));
    Board board;
    board_open(&board, &word);
    bool has_answers = board.answer_count > 0;
    board_free(&board);
    if (!has_answers)
        return tr_fill("words.free.barren", word_capitals(&word).text, "");

    Word folded = word;
    for (int i = 0; i < word.length; i++)
        folded.letters[i] = letter_fold(word.letters[i]);
    BoardId board_id =
        board_id_make(current_player_id(), word_language(&word), FREE_PLAY_PACK, word_text(&folded).text);
    words_start(&word, &board_id, false);
    return label("%s", "");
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
