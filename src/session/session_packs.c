/* The session's packs: which there are, and which one each game is playing. */
#include "games/words/desk.h"
#include "session/session.h"
#include "ui/strings.h"

Pack *session_find_pack(const char *game, const char *id)
{
    for (int i = 0; i < session.pack_count; i++) {
        if (str_equal(session.packs[i].game, game) && str_equal(session.packs[i].id, id))
            return &session.packs[i];
    }
    return NULL;
}

const Pack *session_words_pack(Language language)
{
    return &session.packs[game_count + (int)language];
}

static void load(Cabinet *cabinet, const Pack *pack)
{
    cabinet->pack = *pack;
    progress_read(&cabinet->progress, &session.facts, pack, session.player);
    session.level = int_min(session.level, session.cabinet->pack.level_count - 1);
}

const Pack *session_add_pack(Pack pack, Error *error)
{
    Pack *place = session_find_pack(pack.game, pack.id);
    if (place == NULL && session.pack_count == PACKS_MAX) {
        fail(error, "there may be at most %d level packs", PACKS_MAX);
        pack_free(&pack);
        return NULL;
    }
    place = place != NULL ? place : &session.packs[session.pack_count++];
    Cabinet *cabinet = session_cabinet(pack.game);
    if (cabinet->pack.levels == place->levels)
        load(cabinet, &pack);
    pack_free(place);
    *place = pack;
    return place;
}

void session_drop_pack(const char *game, const char *id)
{
    Pack *pack = session_find_pack(game, id);
    pack_free(pack);
    *pack = session.packs[--session.pack_count];
    session.packs[session.pack_count] = (Pack){0};
    session_restore_packs();
}

void session_use_pack(const Pack *pack)
{
    session.cabinet = session_cabinet(pack->game);
    load(session.cabinet, pack);
}

static Label choice_name(const char *game)
{
    return label("%s.pack", game);
}

void session_choose_pack(const Pack *pack)
{
    session_use_pack(pack);
    session_save_setting(choice_name(pack->game).text, pack->id);
}

void session_restore_packs(void)
{
    for (int i = 0; i < session.cabinet_count; i++) {
        const char *game = session.cabinets[i].look->id;
        const Pack *chosen = session_find_pack(game, session_setting(choice_name(game).text));
        const Pack *usual = i < game_count ? &session.packs[i] : session_words_pack(strings_language());
        load(&session.cabinets[i], chosen != NULL ? chosen : usual);
    }
}
