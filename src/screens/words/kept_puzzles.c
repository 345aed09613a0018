#include "screens/words/kept_puzzles.h"

#include "arcade/words/words_levels.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/selection.h"

Pack kept_puzzles_pack(const char *stem, const char *name, const WordLanguage *language)
{
    const GameEntry *game = registry_game(WORDS_ID);
    Pack pack = {.game = WORDS_ID, .format = game->levels, .language = pack_language_nearest(game, language->code)};
    str_format(pack.id, sizeof pack.id, "%s-%s", stem, language->code);
    str_copy(pack.name, sizeof pack.name, name);
    const Pack *loaded = packs_find(WORDS_ID, pack.id);
    return loaded != NULL ? *loaded : pack;
}

bool kept_puzzles_keep(const char *stem, const char *name, const Level *level, Error *error)
{
    Word word = words_level_word(level);
    Pack pack = kept_puzzles_pack(stem, name, word_language(&word));
    Crossword crossword = words_level_crossword(level);
    WordEdits edits = words_level_edits(level);
    Level kept = words_level_make(&crossword, &edits);
    words_level_keep_name(&kept, level);
    if (own_pack_index(&pack, kept.id) < 0 && !own_pack_splice(&pack, pack.level_count, 0, &kept, 1, error))
        return false;
    const Pack *saved = packs_find(WORDS_ID, pack.id);
    selection_set(saved, own_pack_index(saved, kept.id));
    return true;
}
