#include "arcade/replay/replay.h"

#include <string.h>

#include "arcade/replay/replay_inputs.h"
#include "arcade/run/grid_text.h"
#include "arcade/save/players.h"
#include "base/json.h"
#include "base/memory.h"
#include "games/registry.h"

enum { INPUT_LINE_WIDTH = 100, RESULT_FIELDS = 5 };

/* ---- The result, which the file and the JSON give alike ---- */

typedef struct {
    struct {
        const char *name;
        Label value;
        bool is_text;
    } fields[RESULT_FIELDS];
} Result;

static Result result_of(const Run *run)
{
    return (Result){{
        {"ticks", label("%d", run->ticks), false},
        {"score", label("%d", run->status.score), false},
        {"stars", label("%d", stars_count(run_stars(run))), false},
        {"outcome", label_of(outcome_names[run->status.outcome]), true},
        {"hash", hash_text(run_hash(run)), true},
    }};
}

void replay_result_json(const Run *run, Buffer *out)
{
    Json json = {.out = out};
    json_open_object(&json, NULL);
    json_text(&json, "game", run->setup.rules->id);
    json_text(&json, "level", run->setup.level.id);
    json_int(&json, "seed", run->setup.seed);
    Result result = result_of(run);
    for (int i = 0; i < RESULT_FIELDS; i++) {
        if (result.fields[i].is_text)
            json_text(&json, result.fields[i].name, result.fields[i].value.text);
        else
            json_number(&json, result.fields[i].name, result.fields[i].value.text);
    }
    json_close_object(&json);
}

/* ---- Writing ---- */

static void write_inputs(const Recording *recording, Buffer *out)
{
    Buffer text = {0};
    replay_inputs_pack(recording, &text);
    /* A section holds only so many keys, so a very long run gets wider lines. */
    int width = int_max(INPUT_LINE_WIDTH, text.size / INI_KEYS_MAX + 1);
    for (int at = 0; at < text.size; at += width) {
        buffer_format(out, "%d = ", at / width + 1);
        buffer_add(out, text.data + at, (size_t)int_min(width, text.size - at));
        buffer_add_text(out, "\n");
    }
    buffer_free(&text);
}

/* A run that needs nothing newer is written in format 1, which every version reads. */
static int oldest_format(const RunSetup *setup)
{
    bool is_newer = run_setup_grid(setup) != NULL || setup->players > 1 || setup->modifiers.count > 0 ||
                    level_has_newer_keys(&setup->level, setup->rules);
    return is_newer ? REPLAY_FORMAT : 1;
}

static void write_level(const RunSetup *setup, Buffer *out)
{
    level_write(&setup->level, setup->rules, oldest_format(setup) > 1, out);
    if (run_setup_grid(setup) != NULL) {
        buffer_add_text(out, "\n");
        grid_write(&setup->grid, setup->rules->grid_format, setup->level.id, out);
    }
    modifiers_write(&setup->modifiers, setup->rules->level_params, out);
}

static bool write_sections(const Recording *recording, const Run *run, bool with_inputs, Buffer *out, Error *error)
{
    if (run->ticks != recording->input_count)
        return fail(error, "a replay holds at most %d ticks, and this run took %d", RECORDING_TICKS_MAX,
                    run->ticks);
    const RunSetup *setup = &recording->setup;
    buffer_format(out, "[replay]\nformat = %d\ngame = %s\nseed = %u\n", oldest_format(setup), setup->rules->id,
                  setup->seed);
    if (setup->players > 1)
        buffer_format(out, "players = %d\n", setup->players);
    if (recording->player[0] != '\0')
        ini_write(out, "player", recording->player);
    if (recording->run_id[0] != '\0')
        ini_write(out, "id", recording->run_id);
    if (recording->speed != 100)
        buffer_format(out, "speed = %d\n", recording->speed);
    buffer_add_text(out, "\n");
    write_level(setup, out);
    buffer_add_text(out, "\n[options]\n");
    params_write(setup->rules->option_params, &setup->options, out);
    buffer_add_text(out, "\n[inputs]\n");
    if (with_inputs)
        write_inputs(recording, out);
    buffer_add_text(out, "\n[hashes]\n");
    for (int i = 0; i < recording_checkpoint_count(recording); i++)
        buffer_format(out, "%d = %08x\n", (i + 1) * CHECKPOINT_SECONDS, recording->checkpoints[i]);
    buffer_add_text(out, "\n[result]\n");
    Result result = result_of(run);
    for (int i = 0; i < RESULT_FIELDS; i++)
        ini_write(out, result.fields[i].name, result.fields[i].value.text);
    buffer_add_text(out, "\n[end]\n");
    return true;
}

bool replay_write(const Recording *recording, const Run *run, Buffer *out, Error *error)
{
    return write_sections(recording, run, true, out, error);
}

bool replay_write_without_inputs(const Recording *recording, const Run *run, Buffer *out, Error *error)
{
    return write_sections(recording, run, false, out, error);
}

/* ---- Reading ---- */

static const char *const section_kinds[] = {"replay", "level", "options", "inputs", "hashes", "result", "end"};

/* A file that stops in the middle of a line is read without that line, so that the error can say "cut short". */
static bool parse(Ini *ini, const char *file, Bytes bytes, Error *error)
{
    bool parsed = ini_parse(ini, file, bytes, error);
    if (parsed && ini_section(ini, "end") != NULL)
        return true;
    ini_free(ini);
    Error ignored;
    while (bytes.size > 0 && bytes.data[bytes.size - 1] != '\n')
        bytes.size--;
    return ini_parse(ini, file, bytes, parsed ? error : &ignored);
}

/* A `[grid]` may follow the level, and then any `[modifier]` sections. */
static bool adds_to_level(const IniSection *section)
{
    const char *before = section[-1].kind;
    if (str_equal(section->kind, "grid"))
        return str_equal(before, "level");
    return str_equal(section->kind, "modifier") &&
           (str_equal(before, "level") || str_equal(before, "grid") || str_equal(before, "modifier"));
}

static bool check_sections(const Ini *ini, Error *error)
{
    const IniSection *header = ini_section(ini, "replay");
    if (header == NULL)
        return ini_fail(ini, 0, error, "this is not a replay, or it is cut short: it has no [replay] section");
    if (!ini_check_format(ini, header, REPLAY_FORMAT, error))
        return false;
    if (ini_section(ini, "end") == NULL)
        return ini_fail(ini, 0, error, "the replay is cut short: its last line should be [end]");
    int next = 0;
    for (const IniSection *section = ini->sections; section < ini->sections + ini->section_count; section++) {
        if (next > 0 && adds_to_level(section))
            continue;
        if (next == COUNT_OF(section_kinds))
            return ini_fail(ini, section->line, error, "nothing may follow [end]");
        if (!str_equal(section->kind, section_kinds[next]))
            return ini_fail(ini, section->line, error, "expected [%s], not [%s]", section_kinds[next],
                            section->kind);
        next++;
    }
    return true;
}

static const IniEntry *required_entry(const Ini *ini, const char *kind, const char *param, Error *error)
{
    const IniSection *section = ini_section(ini, kind);
    const IniEntry *entry = ini_entry(section, param);
    if (entry == NULL)
        ini_fail(ini, section->line, error, "[%s] needs the key \"%s\"", kind, param);
    return entry;
}

static bool read_additions(RunSetup *setup, const Ini *ini, Error *error)
{
    const GameRules *rules = setup->rules;
    for (const IniSection *section = ini_section(ini, "level") + 1; adds_to_level(section); section++) {
        bool read = false;
        if (str_equal(section->kind, "modifier"))
            read = modifiers_read(&setup->modifiers, rules->level_params, ini, section, error);
        else if (rules->grid_format != NULL)
            read = grid_read(&setup->grid, rules->grid_format, ini, section, error);
        else
            ini_fail(ini, section->line, error, "%s has no designed stages, so its levels take no [grid]",
                     rules->id);
        if (!read)
            return false;
    }
    const IniEntry *players = ini_entry(ini_section(ini, "replay"), "players");
    return players == NULL || run_setup_players(setup, players->value, error) ||
           error_locate(error, ini->file, players->line);
}

static bool read_setup(RunSetup *setup, const Ini *ini, Error *error)
{
    const IniEntry *game_entry = required_entry(ini, "replay", "game", error);
    const IniEntry *seed_entry = required_entry(ini, "replay", "seed", error);
    if (game_entry == NULL || seed_entry == NULL)
        return false;
    const Game *game = action_game_find(game_entry->value, error);
    if (game == NULL)
        return error_locate(error, ini->file, game_entry->line);
    uint32_t seed = 0;
    if (!seed_read(&seed, seed_entry->value, error))
        return error_locate(error, ini->file, seed_entry->line);
    Level level;
    if (!level_read(&level, game->rules, ini, ini_section(ini, "level"), error))
        return false;
    *setup = run_setup(game->rules, &level, seed);
    return read_additions(setup, ini, error);
}

static bool read_remarks(Recording *recording, const Ini *ini, Error *error)
{
    const IniEntry *speed = ini_entry(ini_section(ini, "replay"), "speed");
    str_copy(recording->run_id, sizeof recording->run_id, ini_value(ini, "replay", "id"));
    int64_t percent = 100;
    player_read_name(recording->player, ini_value(ini, "replay", "player"));
    if (speed != NULL && (!str_to_int(speed->value, &percent) || percent < 1 || percent > 100))
        return ini_fail(ini, speed->line, error, "speed must be a whole number from 1 to 100, not \"%s\"",
                        speed->value);
    recording->speed = (int32_t)percent;
    return true;
}

static bool read_options(RunSetup *setup, const Ini *ini, Error *error)
{
    const IniSection *section = ini_section(ini, "options");
    for (int i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        const Param *param = params_find(setup->rules->option_params, entry->key);
        if (param == NULL)
            return ini_fail(ini, entry->line, error, "%s has no option \"%s\"", setup->rules->id, entry->key);
        if (!param_parse(param, entry->value, &setup->options, error))
            return error_locate(error, ini->file, entry->line);
    }
    return true;
}

static bool read_inputs(Recording *recording, const Ini *ini, const char *given, Error *error)
{
    const IniSection *section = ini_section(ini, "inputs");
    Buffer text = {0};
    buffer_add_text(&text, given);
    for (int i = 0; i < section->entry_count; i++)
        buffer_add_text(&text, section->entries[i].value);
    bool read = replay_inputs_unpack(recording, buffer_text(&text));
    buffer_free(&text);
    return read || ini_fail(ini, section->line, error, "the inputs are damaged or cut short");
}

static bool read_checkpoint(uint32_t *checkpoint, const char *text)
{
    static const char digits[] = "0123456789abcdef";
    enum { LENGTH = 8 };
    if (strspn(text, digits) != LENGTH || text[LENGTH] != '\0')
        return false;
    *checkpoint = 0;
    for (int i = 0; i < LENGTH; i++)
        *checkpoint = *checkpoint << 4 | (uint32_t)(strchr(digits, text[i]) - digits);
    return true;
}

static bool read_checkpoints(Recording *recording, const Ini *ini, Error *error)
{
    for (int i = 0; i < recording_checkpoint_count(recording); i++) {
        const IniEntry *entry =
            required_entry(ini, "hashes", label("%d", (i + 1) * CHECKPOINT_SECONDS).text, error);
        if (entry == NULL)
            return false;
        if (!read_checkpoint(&recording->checkpoints[i], entry->value))
            return ini_fail(ini, entry->line, error, "a state hash is 8 hex digits, not \"%s\"", entry->value);
    }
    return true;
}

static bool check_result(const Run *run, const Ini *ini, Error *error)
{
    Result result = result_of(run);
    for (int i = 0; i < RESULT_FIELDS; i++) {
        const char *actual = result.fields[i].value.text;
        const IniEntry *claim = required_entry(ini, "result", result.fields[i].name, error);
        if (claim == NULL)
            return false;
        if (!str_equal_any_case(claim->value, actual))
            return ini_fail(ini, claim->line, error, "the replay claims %s = %s, but its inputs give %s",
                            claim->key, claim->value, actual);
    }
    return true;
}

bool replay_read(Recording *recording, Run *run, const char *file, Bytes bytes, Error *error)
{
    return replay_read_with_inputs(recording, run, file, bytes, "", error);
}

bool replay_read_with_inputs(Recording *recording, Run *run, const char *file, Bytes bytes, const char *inputs,
                             Error *error)
{
    if (bytes.size > REPLAY_BYTES_MAX)
        return fail(error, "%s: a replay may be at most %d MB", file, REPLAY_BYTES_MAX >> 20);
    Ini ini;
    if (!parse(&ini, file, bytes, error))
        return false;
    bool verified = check_sections(&ini, error) && read_setup(&recording->setup, &ini, error) &&
                    read_remarks(recording, &ini, error) && read_options(&recording->setup, &ini, error) &&
                    read_inputs(recording, &ini, inputs, error) && read_checkpoints(recording, &ini, error) &&
                    (recording_play(recording, run, error) || error_locate(error, file, 0)) &&
                    check_result(run, &ini, error);
    ini_free(&ini);
    return verified;
}

bool replay_verify(Run *run, const char *file, Bytes bytes, Error *error)
{
    Recording *recording = memory_new(sizeof *recording);
    bool verified = replay_read(recording, run, file, bytes, error);
    memory_free(recording);
    return verified;
}
