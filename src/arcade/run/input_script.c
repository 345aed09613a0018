#include "arcade/run/input_script.h"

#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"

#define BLANKS " \t\xC2\xA0" /* the last two bytes are a no-break space */

static const struct {
    const char *name;
    int32_t low, high;
} fields[] = {{"TICKS", 1, INT32_MAX}, {"BUTTONS", 0, UINT16_MAX}, {"AIM", INT16_MIN, INT16_MAX}};

void input_script_add(InputScript *script, int32_t ticks, Input input)
{
    script->steps = memory_reserve(script->steps, &script->capacity, script->count + 1, sizeof *script->steps);
    script->steps[script->count++] = (HeldInput){.ticks = ticks, .input = input};
}

static bool read_line(InputScript *script, const char *line, Error *error)
{
    int64_t numbers[COUNT_OF(fields)];
    const char *at = line;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        int length = (int)strcspn(at, BLANKS);
        if (length == 0)
            return fail(error, "expected three whole numbers, TICKS BUTTONS AIM, not \"%s\"", line);
        Label word = label("%.*s", length, at);
        if (!str_to_int(word.text, &numbers[i]) || numbers[i] < fields[i].low || numbers[i] > fields[i].high)
            return fail(error, "%s must be a whole number from %d to %d, not \"%s\"; a line is TICKS BUTTONS AIM",
                        fields[i].name, fields[i].low, fields[i].high, word.text);
        at += length + strspn(at + length, BLANKS);
    }
    if (*at != '\0')
        return fail(error, "expected three whole numbers, TICKS BUTTONS AIM, not \"%s\"", line);
    input_script_add(script, (int32_t)numbers[0],
                     (Input){.buttons = (uint16_t)numbers[1], .aim = (int16_t)numbers[2]});
    return true;
}

static bool read_lines(InputScript *script, const char *file, char *text, Error *error)
{
    for (int number = 1; text != NULL; number++) {
        char *line = text + strspn(text, BLANKS);
        text = strchr(line, '\n');
        if (text != NULL)
            *text++ = '\0';
        line[strcspn(line, ";#")] = '\0';
        if (line[0] != '\0' && !read_line(script, line, error))
            return error_locate(error, file, number);
    }
    return script->count > 0 || fail(error, "%s: there are no inputs; each line is TICKS BUTTONS AIM", file);
}

bool input_script_read(InputScript *script, const char *file, Bytes bytes, Error *error)
{
    *script = (InputScript){0};
    if (bytes.size > INPUT_SCRIPT_BYTES_MAX)
        return fail(error, "%s: a file of inputs may be at most %d MB", file, INPUT_SCRIPT_BYTES_MAX >> 20);
    Buffer text = {0};
    bool read = encoding_read(file, bytes, &text, error) && read_lines(script, file, text.data, error);
    buffer_free(&text);
    if (!read)
        input_script_free(script);
    return read;
}

Input input_script_next(InputScript *script)
{
    const HeldInput *held = &script->steps[script->step];
    if (++script->step_ticks == held->ticks) {
        script->step = (script->step + 1) % script->count;
        script->step_ticks = 0;
    }
    return held->input;
}

void input_script_rewind(InputScript *script)
{
    script->step = script->step_ticks = 0;
}

void input_script_free(InputScript *script)
{
    memory_free(script->steps);
    *script = (InputScript){0};
}
