/* What the wasm module offers the page: app/app.h, in the numbers and C strings that can cross
 * to JavaScript. core.js is the other side. A string that is returned lasts until the next call. */

#include <string.h>

#include "app/app.h"
#include "arcade/replay/replay.h"
#include "audio/commands.h"
#include "base/json.h"
#include "base/memory.h"
#include "gfx/sheet.h"
#include "host/web/export.h"

/* frame.js reads these structs straight from memory. */
_Static_assert(sizeof(Vertex) == 20 && offsetof(Vertex, r) == 8 && offsetof(Vertex, u) == 12, "see renderer.js");
_Static_assert(sizeof(Batch) == 16 && sizeof(Pass) == 40 && sizeof(Surface) == 12, "see frame.js");
_Static_assert(sizeof(Frame) == 56 && offsetof(Frame, glyph_alpha) == 36, "see frame.js");
_Static_assert(GLYPH_ATLAS_SIZE == 2048 && SURFACE_FIRST_STILL == 3 && BLEND_COPY == 3, "see frame.js");

static Buffer reply;
static Error error;
static Bytes requested_file;

/* IMPORTS of core.js. */
__attribute__((import_module("host"), import_name("utc_offset_minutes"))) int32_t page_utc_offset(double unix_ms);

static int32_t utc_offset_minutes_at(int64_t unix_ms)
{
    return page_utc_offset((double)unix_ms);
}

static Buffer *new_reply(void)
{
    buffer_clear(&reply);
    return &reply;
}

EXPORT(void *, allocate, size_t size)
{
    return memory_new(size);
}

EXPORT(void, release, void *memory)
{
    memory_free(memory);
}

/* Why the latest call that returned false failed. */
EXPORT(const char *, error, void)
{
    return error.message;
}

/* ---- Starting and running ---- */

EXPORT(bool, start, uint32_t entropy_high, uint32_t entropy_low, const char *language, const char *system_language,
       bool touch, bool reduced_motion, bool high_contrast, bool lacks_fullscreen, bool is_ios)
{
    AppOptions options = {
        .entropy = (uint64_t)entropy_high << 32 | entropy_low,
        .language = language,
        .system_language = system_language,
        .high_contrast = high_contrast,
        .touch = touch,
        .utc_offset_minutes_at = utc_offset_minutes_at,
        .reduced_motion = reduced_motion,
        .traits = {.has_address = true, .lacks_fullscreen = lacks_fullscreen, .is_ios = is_ios},
    };
    return app_start(&options, &error);
}

EXPORT(bool, open, const char *game, const char *pack, const char *level, const char *seed, bool leaves_run_waiting)
{
    AppRequest request = {
        .game = game, .pack_id = pack, .level = level, .seed = seed, .leaves_run_waiting = leaves_run_waiting};
    return app_open(&request, &error) == APP_OPENED;
}

EXPORT(const char *, place, void)
{
    AppPlace place = app_place();
    Json json = {.out = new_reply()};
    json_open_object(&json, NULL);
    json_int(&json, "depth", place.depth);
    json_text(&json, "game", place.game.text);
    json_text(&json, "pack", place.pack.text);
    json_text(&json, "level", place.level.text);
    json_bool(&json, "inRun", place.in_run);
    json_close_object(&json);
    return buffer_text(&reply);
}

EXPORT(void, go_back, void)
{
    app_go_back();
}

EXPORT(void, resize, int width, int height, float density)
{
    app_resize((Viewport){width, height, density});
}

EXPORT(bool, event, DeviceEventType type, int32_t code, int32_t id, float x, float y, double steady_ms)
{
    return app_event(&(DeviceEvent){type, code, id, x, y, steady_ms});
}

EXPORT(void, name_key, Scancode key, const char *name)
{
    app_name_key(key, name);
}

EXPORT(void, reserve_key, Scancode key)
{
    app_reserve_key(key);
}

EXPORT(bool, typing, void)
{
    return app_typing();
}

EXPORT(const Frame *, frame, double steady_ms, double unix_ms, int32_t utc_offset_minutes)
{
    return app_frame((AppTime){steady_ms, (int64_t)unix_ms, utc_offset_minutes});
}

EXPORT(const char *, describe, void)
{
    app_describe(new_reply());
    return buffer_text(&reply);
}

EXPORT(const char *, take_speech, void)
{
    return app_take_speech(new_reply()) ? buffer_text(&reply) : NULL;
}

EXPORT(bool, wants_fullscreen, void)
{
    return app_wants_fullscreen();
}

EXPORT(void, note_fullscreen, bool fullscreen)
{
    app_note_fullscreen(fullscreen);
}

EXPORT(const char *, text_field, void)
{
    return app_describe_text_field(new_reply()) ? buffer_text(&reply) : NULL;
}

EXPORT(void, set_text, const char *text)
{
    app_set_text(text);
}

/* NULL, or {"type", "name", "text"}. */
EXPORT(const char *, take_host_request, void)
{
    const HostRequest *request = host_request_take();
    if (request == NULL)
        return NULL;
    Json json = {.out = new_reply()};
    json_open_object(&json, NULL);
    json_int(&json, "type", request->type);
    json_text(&json, "name", request->name.text);
    json_text(&json, "text", request->type == REQUEST_SAVE_FILE ? "" : buffer_text(&request->text));
    json_close_object(&json);
    requested_file = buffer_bytes(&request->text);
    return buffer_text(&reply);
}

EXPORT(const unsigned char *, requested_file, void)
{
    return requested_file.data;
}

EXPORT(size_t, requested_file_size, void)
{
    return requested_file.size;
}

EXPORT(void, release_requested_file, void)
{
    host_request_free();
}

EXPORT(void, open_file, const char *name, const unsigned char *data, size_t size)
{
    app_open_file(name, (Bytes){data, size}, &error);
}

EXPORT(void, paste, const char *text)
{
    app_paste(text);
}

EXPORT(void, supply_qr, const char *modules)
{
    app_supply_qr(modules);
}

EXPORT(void, report, HostReport report, const char *detail)
{
    app_report(report, detail);
}

EXPORT(void, set_date, double unix_ms, int32_t utc_offset_minutes)
{
    app_set_date((AppTime){0, (int64_t)unix_ms, utc_offset_minutes});
}

/* A path, or NULL. */
EXPORT(const char *, take_wanted_asset, void)
{
    const Asset *asset = app_take_wanted_asset();
    return asset != NULL ? asset->path : NULL;
}

/* The core keeps `data`. */
EXPORT(void, supply_asset, const char *path, const unsigned char *data, size_t size)
{
    app_supply_asset(asset_find(path), (Bytes){data, size});
}

/* ---- Sound ---- */

EXPORT(bool, audio_commands_due, double unix_ms)
{
    return audio_commands_due(unix_ms);
}

EXPORT(bool, audio_is_timed, void)
{
    return audio_is_timed();
}

EXPORT(const AudioCommands *, take_audio_commands, void)
{
    return audio_take_commands();
}

/* ---- Textures ---- */

EXPORT(int, sheet_count, void)
{
    return SHEET_COUNT;
}

EXPORT(const char *, sheet_name, int sheet)
{
    return sheets[sheet].name;
}

EXPORT(void, set_graphics, int surface_side_max, float refresh_ms)
{
    app_set_graphics(
        (Graphics){.surface_side_max = surface_side_max, .stacks_planes = true, .refresh_ms = refresh_ms});
}

EXPORT(void, sheet_ready, int sheet, bool ready)
{
    app_sheet_ready(sheet, ready);
}

EXPORT(void, textures_lost, void)
{
    app_textures_lost();
}

/* ---- Saving ---- */

static bool load_fact(const char *text, bool unsaved)
{
    Ini ini;
    if (!ini_parse(&ini, "saved progress", bytes_of(text), &error))
        return false;
    Fact fact;
    bool read = ini.section_count == 1 ? fact_read(&fact, &ini, &ini.sections[0], &error)
                                       : fail(&error, "a saved record holds one fact, not %d", ini.section_count);
    if (read && unsaved)
        app_recover_fact(&fact);
    else if (read)
        app_load_fact(&fact);
    ini_free(&ini);
    return read;
}

/* `texts` has a NUL after each. Returns how many couldn't be read. */
EXPORT(int, load_facts, const char *texts, size_t size, bool unsaved)
{
    int unread = 0;
    for (const char *text = texts; text <= texts + size; text += strlen(text) + 1)
        unread += !load_fact(text, unsaved);
    return unread;
}

EXPORT(int, unsaved_count, void)
{
    return app_unsaved_count();
}

/* The record to store, as JSON: {"key": "run ID", "time": 0, "text": "[run ID]\n..."}.
 * A removed file also has "removes": true, and a word or a merge has "earliestWins": true. */
EXPORT(const char *, unsaved_record, int index)
{
    const Fact *fact = app_unsaved_fact(index);
    Buffer text = {0};
    fact_write(fact, &text);
    Json json = {.out = new_reply()};
    json_open_object(&json, NULL);
    json_text(&json, "key", label("%s %s", fact_schemas[fact->kind].name, fact->id).text);
    json_int(&json, "time", fact->time);
    json_text(&json, "text", buffer_text(&text));
    if (fact_is_removal(fact))
        json_bool(&json, "removes", true);
    else if (fact_schemas[fact->kind].earliest_wins)
        json_bool(&json, "earliestWins", true);
    json_close_object(&json);
    buffer_free(&text);
    return buffer_text(&reply);
}

EXPORT(void, facts_saved, int count)
{
    app_facts_saved(count);
}

EXPORT(void, storage_problem, StorageProblem problem, const char *detail)
{
    app_storage_problem(problem, detail);
}

/* ---- Replays ---- */

/* The result as JSON, or NULL for a replay that fails. */
EXPORT(const char *, verify, const char *replay)
{
    Run *run = memory_new(sizeof *run);
    bool verified = replay_verify(run, "replay", bytes_of(replay), &error);
    if (verified)
        replay_result_json(run, new_reply());
    memory_free(run);
    return verified ? buffer_text(&reply) : NULL;
}
