#include "screens/words/sent_puzzle.h"

#include "arcade/words/words_levels.h"
#include "screens/common/game_mode.h"
#include "screens/words/challenge.h"
#include "screens/words/free_play.h"
#include "screens/words/kept_puzzles.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/run_saving.h"
#include "session/selection.h"

/* Chooses the built-in level with the same id and word, if there is one. */
static bool choose_built_in(const Pack *sent)
{
    const Pack *pack = packs_builtin(selection_game(), sent->language.code);
    pack = words_level_is_crossword(sent->levels) ? packs_other_map(pack) : pack;
    int index = own_pack_index(pack, sent->levels->id);
    if (index < 0)
        return false;
    Word own = words_level_word(&pack->levels[index]), other = words_level_word(sent->levels);
    if (word_compare(&own, &other) == 0)
        selection_set(pack, index);
    return word_compare(&own, &other) == 0;
}

bool sent_puzzle_open(const Pack *pack, const StageNote *note, Error *error)
{
    const GameEntry *game = registry_find(WORDS_ID, error);
    Word word = words_level_word(pack->levels), folded = word_folded(&word);
    bool is_edited = words_level_is_edited(pack->levels), is_free_play = false;
    run_saving_set_aside();
    screen_show(SCREEN_HOME); /* so that no screen is left showing another game or level */
    selection_set_game(game);
    if (is_edited || !choose_built_in(pack)) {
        is_free_play = !is_edited && !words_level_is_crossword(pack->levels);
        if (!is_free_play && !kept_puzzles_keep("sent-to-me", tr("words.sent.pack"), pack->levels, error))
            return false;
    }
    if (is_free_play) {
        free_play_start(&word);
        challenge_accept(FREE_PLAY_PACK, word_text(&folded).text, note);
    } else {
        game->mode->start_level();
        challenge_accept(selection_pack()->id, selection_level()->id, note);
    }
    return true;
}
