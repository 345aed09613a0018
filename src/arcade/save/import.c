#include "arcade/save/import.h"

#include "arcade/save/players.h"
#include "arcade/save/word_fact.h"
#include "arcade/tour/tour_records.h"
#include "base/ini_stream.h"
#include "base/memory.h"

/* ---- The first pass: checking the whole file ---- */

static bool check_header(IniStream *stream, Error *error)
{
    const IniSection *section = NULL;
    if (!ini_stream_next(stream, &section, error))
        return false;
    if (section == NULL || !str_equal(section->kind, "export")) {
        fail(error, "this is not a Pentacade export: it doesn't start with [export]");
        return error_locate(error, stream->file, 0);
    }
    return ini_check_format(&stream->piece, section, FACT_FORMAT, error);
}

static bool fail_as_cut_short(const IniStream *stream, Error *error)
{
    fail(error, "the export is cut short: it should end with [end] and a checksum");
    return error_locate(error, stream->file, 0);
}

static bool check_end(IniStream *stream, const IniSection *end, Hash checksum, Error *error)
{
    const IniEntry *claim = ini_entry(end, "checksum");
    if (claim == NULL)
        return fail_as_cut_short(stream, error);
    if (!str_equal_any_case(claim->value, hash_text(checksum.value).text))
        return ini_fail(&stream->piece, claim->line, error,
                        "the export is damaged: its facts don't give its checksum");
    const IniSection *more = NULL;
    if (!ini_stream_next(stream, &more, error))
        return false;
    return more == NULL || ini_fail(&stream->piece, more->line, error, "the export goes on after its [end]");
}

static bool check_facts(IniStream *stream, ExportTally *tally, Error *error)
{
    for (const IniSection *section = NULL; ini_stream_next(stream, &section, error);) {
        if (section != NULL && str_equal(section->kind, "end"))
            return check_end(stream, section, tally->checksum, error);
        if (section == NULL || ini_stream_at_last(stream))
            return fail_as_cut_short(stream, error);
        Fact fact;
        if (!fact_read(&fact, &stream->piece, section, error))
            return false;
        if (!export_tally_add(tally, &fact, error))
            return error_locate(error, stream->file, section->line);
    }
    return false;
}

/* ---- The second pass: adding what is new ---- */

typedef struct {
    Import *import;
    FactSet *facts;
    bool takes_settings;
    FactList players;               /* the set's fact for each of the file's */
    char chosen[SETTING_VALUE_MAX]; /* the file's choice of player */
} Importer;

static void take_player(Importer *importer, const Fact *player)
{
    if (fact_set_find(importer->facts, FACT_PLAYER, player->id) == NULL) {
        importer->import->added += fact_set_import(importer->facts, player);
        fact_list_add(&importer->import->new_players, fact_set_find(importer->facts, FACT_PLAYER, player->id));
    }
    fact_list_add(&importer->players, fact_set_find(importer->facts, FACT_PLAYER, player->id));
}

static void take_setting(Importer *importer, const Fact *setting)
{
    Import *import = importer->import;
    const Fact *own = fact_set_find(importer->facts, FACT_SETTING, setting->id);
    bool is_choice_of_player = str_equal(setting->id, PLAYER_SETTING);
    if (is_choice_of_player)
        str_copy(importer->chosen, sizeof importer->chosen, setting->setting.value);
    if (importer->takes_settings) {
        import->added += fact_set_import(importer->facts, setting);
    } else if (!is_choice_of_player && (own == NULL || !str_equal(own->setting.value, setting->setting.value))) {
        import->settings =
            memory_reserve(import->settings, &import->setting_capacity, import->setting_count + 1, sizeof(Fact));
        import->settings[import->setting_count++] = *setting;
    }
}

static void take_file(Importer *importer, const Fact *file)
{
    const Fact *own = fact_set_find(importer->facts, FACT_FILE, file->id);
    bool is_here = own != NULL && !fact_is_removal(own);
    if (fact_is_removal(file))
        return;
    if (str_starts_with(file->id, TOUR_FILE_PREFIX)) {
        if (own == NULL || tour_file_continues(file, own)) {
            fact_set_add(importer->facts, *file); /* whichever device's clock is ahead */
            importer->import->added++;
        }
    } else if (!str_starts_with(file->id, PACK_FILE_PREFIX)) {
        /* A suspended run may have been played further on the other device. */
        if (!is_here || str_starts_with(file->id, SUSPENDED_FILE_PREFIX))
            fact_set_import(importer->facts, file);
    } else if (!is_here) {
        fact_set_add(importer->facts, *file); /* even if it was once removed here */
        importer->import->packs++;
    } else if (!str_equal(own->file.text, file->file.text)) {
        importer->import->packs_passed_over++;
    }
}

static void take_progress(Importer *importer, const Fact *fact)
{
    FactSet *facts = importer->facts;
    if (fact->kind == FACT_RUN && fact_set_find(facts, FACT_RUN, fact->id) != NULL)
        return;
    if (fact->kind == FACT_MERGE && fact_set_find(facts, FACT_PLAYER, fact->merge.kept) == NULL)
        return;
    /* An earlier copy of a word takes the place of ours, which adds nothing. */
    int count_before = facts->count;
    if (!fact_set_import(facts, fact) || (fact->kind == FACT_WORD && facts->count == count_before))
        return;
    importer->import->added++;
    importer->import->runs += fact->kind == FACT_RUN;
    importer->import->words += fact->kind == FACT_WORD && word_fact_finds_word(fact);
}

static void take_fact(Importer *importer, const Fact *fact)
{
    switch (fact->kind) {
    case FACT_PLAYER: take_player(importer, fact); break;
    case FACT_SETTING: take_setting(importer, fact); break;
    case FACT_FILE: take_file(importer, fact); break;
    default: take_progress(importer, fact); break;
    }
}

/* Only now are all the file's merges known. */
static void sort_out_players(const Importer *importer)
{
    Import *import = importer->import;
    const FactSet *facts = importer->facts;
    const char *chosen = player_after_merges(facts, importer->chosen);
    for (int i = 0; i < importer->players.count; i++) {
        const Fact *player =
            fact_set_find(facts, FACT_PLAYER, player_after_merges(facts, importer->players.items[i]->id));
        if (player == NULL)
            continue;
        if (player->player.deleted == 0 && (import->main_player == NULL || str_equal(player->id, chosen)))
            import->main_player = player;
        if (player->player.deleted != 0 && !fact_list_has(&import->deleted_players, player))
            fact_list_add(&import->deleted_players, player);
    }
    for (int i = import->new_players.count - 1; i >= 0; i--) {
        const Fact *player = import->new_players.items[i];
        if (player_find(facts, player->id) != player)
            fact_list_remove(&import->new_players, i);
    }
}

static bool is_blank(const FactSet *facts)
{
    for (int i = 0; i < facts->count; i++) {
        if (facts->items[i]->kind == FACT_PLAYER || facts->items[i]->kind == FACT_SETTING)
            return false;
    }
    return true;
}

/* A device where nobody was ever chosen plays as the first by name, who may now be a newcomer. */
static void keep_choice(FactSet *facts, const Fact *chosen)
{
    const Fact *present = player_find(facts, chosen->id);
    if (present == NULL || present == players_chosen(facts))
        return;
    Fact setting = {.kind = FACT_SETTING, .id = PLAYER_SETTING, .time = present->time};
    str_copy(setting.setting.value, sizeof setting.setting.value, present->id);
    fact_set_add(facts, setting);
}

static void take_facts(Import *import, FactSet *facts, IniStream *stream)
{
    Importer importer = {.import = import, .facts = facts, .takes_settings = is_blank(facts)};
    const Fact *chosen = players_chosen(facts);
    const IniSection *section = NULL;
    Error none; /* the first pass met any */
    check_header(stream, &none);
    for (Fact fact; ini_stream_next(stream, &section, &none) && fact_read(&fact, &stream->piece, section, &none);)
        take_fact(&importer, &fact); /* until [end], which is no fact */
    sort_out_players(&importer);
    if (chosen != NULL)
        keep_choice(facts, chosen);
    fact_list_free(&importer.players);
}

bool import_read(Import *import, FactSet *facts, const char *file, Bytes bytes, Error *error)
{
    *import = (Import){0};
    if (bytes.size > EXPORT_BYTES_MAX)
        return fail(error, "%s: an export may be at most %d MB", file, EXPORT_BYTES_MAX >> 20);
    IniStream stream;
    ExportTally tally = export_tally_start();
    bool valid = ini_stream_open(&stream, file, bytes, error) && check_header(&stream, error) &&
                 check_facts(&stream, &tally, error);
    buffer_free(&tally.text);
    if (valid) {
        ini_stream_rewind(&stream);
        take_facts(import, facts, &stream);
    }
    ini_stream_close(&stream);
    return valid;
}

/* ---- Afterwards ---- */

void import_restore_players(const Import *import, FactSet *facts)
{
    for (int i = 0; i < import->deleted_players.count; i++) {
        Fact player = *import->deleted_players.items[i];
        player.player.deleted = 0;
        fact_set_add(facts, player);
    }
}

void import_take_settings(const Import *import, FactSet *facts, int64_t now_ms)
{
    for (int i = 0; i < import->setting_count; i++) {
        Fact setting = import->settings[i];
        setting.time = now_ms;
        fact_set_add(facts, setting);
    }
}

void import_free(Import *import)
{
    fact_list_free(&import->new_players);
    fact_list_free(&import->deleted_players);
    memory_free(import->settings);
    *import = (Import){0};
}
