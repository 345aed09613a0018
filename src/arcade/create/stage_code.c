#include "arcade/create/stage_code.h"

#include <string.h>

#include "arcade/replay/replay_inputs.h"
#include "arcade/replay/share_code.h"
#include "arcade/run/pack_writer.h"
#include "arcade/save/players.h"
#include "base/base64.h"
#include "base/encoding.h"
#include "base/zlib.h"

/* The first digit of any zlib stream tells a code from other text that has the prefix. */
#define CODE_START STAGE_CODE_PREFIX "e"

enum { NOTE_BYTES_MAX = 1024, FRAME_BYTES_MAX = NOTE_BYTES_MAX + PACK_BYTES_MAX, TRIES_MAX = 32 };

static const Param note_params[] = {
    SWITCH_PARAM(StageNote, won, false, ""),
    WHOLE_PARAM(StageNote, score, "", 0, 0, INT32_MAX, ""),
    WHOLE_PARAM(StageNote, seed, "", 0, INT32_MIN, INT32_MAX, ""),
    WHOLE_PARAM(StageNote, speed, "", 100, 1, 100, ""),
    {"option_1", PARAM_WHOLE, offsetof(StageNote, options.values[0]), "", .high = UINT8_MAX},
    {"option_2", PARAM_WHOLE, offsetof(StageNote, options.values[1]), "", .high = UINT8_MAX},
};
static const ParamTable note_table = PARAM_TABLE(note_params);
_Static_assert(OPTIONS_MAX == 2, "a note has a key for each option");

/* ---- Writing ---- */

void stage_code_set_pack(StageCode *code, const Pack *pack, const Level *level)
{
    Pack part = *pack;
    if (level != NULL) {
        part.levels = (Level *)level;
        part.level_count = 1;
        str_copy(part.name, sizeof part.name, part.id); /* which leaves it out */
    }
    buffer_clear(&code->pack);
    pack_write(&part, &code->pack);
}

void stage_code_set_win(StageCode *code, const Recording *recording, const Run *run)
{
    code->note = (StageNote){.won = true,
                             .score = run->status.score,
                             .seed = (int32_t)run->setup.seed,
                             .speed = recording->speed,
                             .options = run->setup.options};
    str_copy(code->note.player, PLAYER_NAME_MAX, recording->player);
    buffer_clear(&code->inputs);
    replay_inputs_pack(recording, &code->inputs);
}

static void write_note(const StageNote *note, Buffer *out)
{
    buffer_format(out, "[note]\nformat = %d\n", STAGE_CODE_FORMAT);
    if (note->player[0] != '\0')
        ini_write(out, "player", note->player);
    for (const Param *param = note_params; note->won && param < note_params + note_table.count; param++) {
        if (param_get(param, note) != param->fallback)
            params_write((ParamTable){.params = param, .count = 1}, note, out);
    }
}

void stage_code_write(const StageCode *code, bool with_run, Buffer *out)
{
    Buffer frame = {0}, deflated = {0};
    write_note(&code->note, &frame);
    buffer_add(&frame, "", 1);
    buffer_add_text(&frame, buffer_text(&code->pack));
    zlib_deflate(buffer_bytes(&frame), &deflated);
    buffer_add_text(out, STAGE_CODE_PREFIX);
    base64_encode(buffer_bytes(&deflated), out);
    if (with_run && code->inputs.size > 0) {
        buffer_add_text(out, ".");
        buffer_add_text(out, code->inputs.data);
    }
    /* Chat programs leave a last - or _ out of a link. Each part marks its own end, so a letter may follow. */
    if (strchr("-_", out->data[out->size - 1]) != NULL)
        buffer_add_text(out, "A");
    buffer_free(&frame);
    buffer_free(&deflated);
}

/* ---- Reading ---- */

static bool unwrap(const char *name, Bytes bytes, Buffer *out, Error *error)
{
    if (bytes.size > STAGE_CODE_BYTES_MAX)
        return fail(error, "%s: a stage's code may be at most %d MB", name, STAGE_CODE_BYTES_MAX >> 20);
    Buffer text = {0};
    bool read = encoding_read(name, bytes, &text, error);
    if (read)
        share_code_unwrap(buffer_text(&text), out);
    buffer_free(&text);
    return read;
}

bool stage_code_is_in(Bytes bytes)
{
    enum { START_BYTES = 4096 }; /* of a text that is too large, so that it is refused for what it is */
    Buffer text = {0};
    if (bytes.size > STAGE_CODE_BYTES_MAX)
        bytes.size = START_BYTES;
    bool has_code = unwrap("", bytes, &text, &(Error){""}) && strstr(buffer_text(&text), CODE_START) != NULL;
    if (has_code)
        str_lower(text.data);
    has_code = has_code && strstr(text.data, "[pack]") == NULL;
    buffer_free(&text);
    return has_code;
}

/* Inflates the stream that some digits start with. Returns how many of them it takes, or 0 if it is damaged. With
 * the spaces gone, the words of a message may follow it directly. */
static size_t inflate_digits(const char *text, Buffer *frame)
{
    Buffer digits = {0}, deflated = {0};
    size_t count = strspn(text, BASE64_DIGITS);
    buffer_add(&digits, text, count);
    while (digits.size % 4 != 0) /* any four digits are three bytes */
        buffer_add_text(&digits, "A");
    base64_decode(digits.data, &deflated);
    Bytes stream = buffer_bytes(&deflated);
    stream.size = zlib_stream_size(stream, FRAME_BYTES_MAX);
    size_t taken = zlib_inflate(stream, FRAME_BYTES_MAX, frame) ? (stream.size * 4 + 2) / 3 : 0;
    buffer_free(&digits);
    buffer_free(&deflated);
    return taken <= count ? taken : count;
}

/* A run that is cut short is left out, and the stage can still be played. */
static void take_inputs(const char *text, Buffer *inputs)
{
    if (text[0] != '.')
        return;
    Buffer digits = {0};
    buffer_add(&digits, text + 1, strspn(text + 1, BASE64_DIGITS));
    buffer_add(inputs, digits.data, (size_t)int_min((int)replay_inputs_length(digits.data), digits.size));
    buffer_free(&digits);
}

/* Keys that this version doesn't know are passed over. */
static bool read_note_keys(StageNote *note, const Ini *ini, Error *error)
{
    const IniSection *section = ini_section(ini, "note");
    if (section == NULL)
        return ini_fail(ini, 0, error, "the stage's code is damaged: it has no [note]");
    if (!ini_check_format(ini, section, STAGE_CODE_FORMAT, error))
        return false;
    params_reset(note_table, note);
    for (int i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        const Param *param = params_find(note_table, entry->key);
        if (str_equal(entry->key, "player") && player_read_name(note->player, entry->value) != NAME_FINE)
            note->player[0] = '\0';
        if (param != NULL && !param_parse(param, entry->value, note, error))
            return error_locate(error, ini->file, 0);
    }
    return true;
}

static bool read_frame(StageCode *code, const char *name, const Buffer *frame, Error *error)
{
    Ini ini;
    Bytes note = bytes_of(buffer_text(frame));
    if (!ini_parse(&ini, name, note, error))
        return false;
    bool read = read_note_keys(&code->note, &ini, error);
    ini_free(&ini);
    if (read && note.size < (size_t)frame->size)
        buffer_add(&code->pack, frame->data + note.size + 1, (size_t)frame->size - note.size - 1);
    return read;
}

bool stage_code_read(StageCode *code, const char *name, Bytes bytes, Error *error)
{
    Buffer text = {0}, frame = {0};
    *code = (StageCode){0};
    if (!unwrap(name, bytes, &text, error))
        return false;
    const char *at = buffer_text(&text);
    size_t taken = 0;
    for (int tries = 0; taken == 0 && tries < TRIES_MAX && (at = strstr(at, CODE_START)) != NULL; tries++) {
        at += strlen(STAGE_CODE_PREFIX);
        taken = inflate_digits(at, &frame);
    }
    bool read = false;
    if (taken > 0) {
        read = read_frame(code, name, &frame, error);
        take_inputs(at + taken, &code->inputs);
    } else {
        fail(error, "%s: the stage is damaged or cut short, or is larger than %d KB", name, PACK_BYTES_MAX / 1024);
    }
    buffer_free(&text);
    buffer_free(&frame);
    return read;
}

bool stage_code_play(const StageCode *code, const Pack *pack, Recording *recording, Run *run)
{
    if (!code->note.won || code->inputs.size == 0 || pack->rules == NULL || pack->level_count != 1)
        return false;
    RunSetup setup = run_setup(pack->rules, &pack->levels[0], (uint32_t)code->note.seed);
    for (int i = 0; i < pack->rules->option_params.count; i++)
        setup.options.values[i] = int_min(code->note.options.values[i], pack->rules->option_params.params[i].high);
    recording_start(recording, run, &setup);
    if (!replay_inputs_unpack(recording, code->inputs.data))
        return false;

    /* The inputs are recorded again over themselves, which gives the recording its checkpoints. */
    int32_t count = recording->input_count;
    recording->input_count = 0;
    while (run->ticks < count && !run_over(run))
        recording_tick(recording, run, recording->inputs[run->ticks]);
    recording->speed = code->note.speed;
    str_copy(recording->player, sizeof recording->player, code->note.player);
    return run->status.outcome == OUTCOME_WON && run->status.score == code->note.score;
}

void stage_code_free(StageCode *code)
{
    buffer_free(&code->pack);
    buffer_free(&code->inputs);
    *code = (StageCode){0};
}
