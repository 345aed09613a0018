#include "arcade/replay/share_code.h"

#include <string.h>

#include "arcade/replay/replay.h"
#include "base/base64.h"
#include "base/zlib.h"

#define INPUTS_HEADER "\n[inputs]\n"
#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

enum { FRAME_BYTES_MAX = 64 << 10 }; /* of all but the inputs; an hour's hashes take 12 KB */

bool share_code_write(const Recording *recording, const Run *run, Buffer *out, Error *error)
{
    Buffer file = {0}, frame = {0}, deflated = {0};
    if (!replay_write(recording, run, &file, error))
        return false;
    const char *inputs = strstr(file.data, INPUTS_HEADER) + strlen(INPUTS_HEADER), *end = strstr(inputs, "\n[");
    buffer_add(&frame, file.data, (size_t)(inputs - file.data));
    buffer_add_text(&frame, end);
    zlib_deflate(buffer_bytes(&frame), &deflated);
    buffer_add_text(out, SHARE_CODE_PREFIX);
    base64_encode(buffer_bytes(&deflated), out);
    buffer_add_text(out, ".");
    for (const char *line = inputs; line < end; line = strchr(line, '\n') + 1) {
        line = strchr(line, '=') + 2;
        buffer_add(out, line, strspn(line, BASE64_DIGITS));
    }
    buffer_free(&file);
    buffer_free(&frame);
    buffer_free(&deflated);
    return true;
}

/* Adds the replay file that a code stands for. */
static bool unpack(const char *code, Buffer *file)
{
    Buffer digits = {0}, deflated = {0}, frame = {0};
    buffer_add(&digits, code, strspn(code, BASE64_DIGITS));
    const char *dot = code + digits.size;
    bool inflated = *dot == '.' && base64_decode(digits.data, &deflated) &&
                    zlib_inflate(buffer_bytes(&deflated), FRAME_BYTES_MAX, &frame);
    const char *header = inflated ? strstr(buffer_text(&frame), INPUTS_HEADER) : NULL;
    if (header != NULL) {
        buffer_add(file, frame.data, (size_t)(header - frame.data));
        buffer_add_text(file, INPUTS_HEADER "1 = ");
        buffer_add(file, dot + 1, strspn(dot + 1, BASE64_DIGITS));
        buffer_add_text(file, header + strlen(INPUTS_HEADER));
    }
    buffer_free(&digits);
    buffer_free(&deflated);
    buffer_free(&frame);
    return header != NULL;
}

bool share_code_read(Recording *recording, Run *run, const char *name, const char *text, Error *error)
{
    const char *code = strstr(text, SHARE_CODE_PREFIX);
    if (code == NULL)
        return fail(error, "%s: this is no challenge, replay, export or level pack", name);
    if (strlen(code) > REPLAY_BYTES_MAX)
        return fail(error, "%s: a challenge may be at most %d MB", name, REPLAY_BYTES_MAX >> 20);
    Buffer file = {0};
    bool read = unpack(code + strlen(SHARE_CODE_PREFIX), &file)
                    ? replay_read(recording, run, name, buffer_bytes(&file), error)
                    : fail(error, "%s: the challenge is damaged or cut short", name);
    buffer_free(&file);
    return read;
}
