#include "session/selection.h"

#include <string.h>

#include "session/current_player.h"
#include "session/packs.h"
#include "session/saves.h"
#include "session/settings.h"

enum { STALE = -1 };

/* A pack is chosen by its id, as the pack itself may be replaced or dropped. */
typedef struct {
    char pack_id[ID_MAX];
    const Pack *pack;
    int packs_revision; /* at which `pack` was found */
    Progress progress;
    GameTotals totals;
    int saves_revision; /* at which those two were read */
} GameChoice;

static struct {
    GameChoice choices[GAMES_MAX];
    int game, level;
} selection;

static const Pack *usual_pack(const GameEntry *game)
{
    const Pack *originals = packs_builtin(game, settings_language()->code), *adventure = packs_other_map(originals);
    return adventure != NULL ? adventure : originals;
}

static void choose_pack(const GameEntry *game, const Pack *pack)
{
    GameChoice *choice = &selection.choices[game - registry];
    str_copy(choice->pack_id, ID_MAX, pack->id);
    choice->pack = pack;
    choice->packs_revision = packs_revision();
    choice->saves_revision = STALE;
}

void selection_reset(void)
{
    memset(&selection, 0, sizeof selection);
    selection_restore_packs();
}

void selection_set(const Pack *pack, int level)
{
    const GameEntry *game = registry_game(pack->game);
    if (pack != selection_pack_of(game))
        choose_pack(game, pack);
    selection.game = (int)(game - registry);
    selection.level = level;
}

void selection_set_game(const GameEntry *game)
{
    selection_set(selection_pack_of(game), selection.level);
}

void selection_set_level(int level)
{
    selection_set(selection_pack(), level);
}

static Label pack_setting(const char *game)
{
    return label("%s.pack", game);
}

void selection_remember_pack(const Pack *pack)
{
    selection_set(pack, selection.level);
    saves_put_setting(pack_setting(pack->game).text, pack->id);
}

const Pack *selection_opening_pack(const GameEntry *game)
{
    const Pack *remembered = packs_find(game->look->id, saves_setting(pack_setting(game->look->id).text));
    return remembered != NULL ? remembered : usual_pack(game);
}

void selection_restore_packs(void)
{
    for (const GameEntry *game = registry; game < registry + registry_count; game++)
        choose_pack(game, selection_opening_pack(game));
}

void selection_follow_language(void)
{
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        if (pack_language_count(game) == 1 || !selection_pack_of(game)->built_in)
            continue;
        const Pack *usual = usual_pack(game);
        bool is_usual_map = usual->is_adventure == selection_pack_of(game)->is_adventure;
        const Pack *pack = is_usual_map ? usual : packs_other_map(usual);
        choose_pack(game, pack);
        if (saves_setting(pack_setting(game->look->id).text)[0] != '\0')
            saves_put_setting(pack_setting(game->look->id).text, is_usual_map ? "" : pack->id);
    }
}

const Pack *selection_pack_of(const GameEntry *game)
{
    const GameChoice *choice = &selection.choices[game - registry];
    if (choice->packs_revision != packs_revision()) {
        const Pack *same = packs_find(game->look->id, choice->pack_id);
        choose_pack(game, same != NULL ? same : usual_pack(game));
    }
    return choice->pack;
}

static void add_to_totals(GameTotals *totals, const Progress *progress, const Pack *pack)
{
    totals->stars += progress->stars;
    totals->stars_most += pack->map_count * STARS;
    totals->best = int_max(totals->best, progress->best);
    if (progress->last_played > totals->last_played)
        totals->last_played = progress->last_played;
}

const Pack *selection_other_map(const GameEntry *game)
{
    return packs_other_map(selection_pack_of(game));
}

static void read_progress(GameChoice *choice, const GameEntry *game, const Pack *pack)
{
    choice->totals = (GameTotals){0};
    const Pack *other = selection_other_map(game);
    if (other != NULL) {
        progress_read(&choice->progress, saves_facts(), other, current_player_id());
        add_to_totals(&choice->totals, &choice->progress, other);
    }
    progress_read(&choice->progress, saves_facts(), pack, current_player_id());
    add_to_totals(&choice->totals, &choice->progress, pack);
}

const Progress *selection_progress_of(const GameEntry *game)
{
    const Pack *pack = selection_pack_of(game);
    GameChoice *choice = &selection.choices[game - registry];
    if (choice->saves_revision != saves_revision()) /* a change of player is saved too */
        read_progress(choice, game, pack);
    choice->saves_revision = saves_revision();
    return &choice->progress;
}

GameTotals selection_totals_of(const GameEntry *game)
{
    selection_progress_of(game);
    return selection.choices[game - registry].totals;
}

const GameEntry *selection_game(void)
{
    return &registry[selection.game];
}

const Pack *selection_pack(void)
{
    return selection_pack_of(selection_game());
}

int selection_level_index(void)
{
    return int_min(selection.level, selection_pack()->level_count - 1);
}

const Level *selection_level(void)
{
    return &selection_pack()->levels[selection_level_index()];
}

bool selection_is_of_stages(void)
{
    return selection_level()->grid != NULL || selection_pack()->is_adventure;
}

const Progress *selection_progress(void)
{
    return selection_progress_of(selection_game());
}

int selection_all_stars(void)
{
    int stars = 0;
    for (int i = 0; i < registry_count; i++)
        stars += selection_totals_of(&registry[i]).stars;
    return stars;
}
