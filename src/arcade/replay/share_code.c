#include "arcade/replay/share_code.h"

#include <string.h>

#include "arcade/replay/replay.h"
#include "arcade/replay/replay_inputs.h"
#include "base/base64.h"
#include "base/zlib.h"

enum {
    FRAME_BYTES_MAX = 64 << 10, /* of all but the inputs; an hour's hashes take 12 KB */
    TRIES_MAX = 32,             /* of the prefixes in one text */
};

bool share_code_write(const Recording *recording, const Run *run, Buffer *out, Error *error)
{
    Buffer frame = {0}, deflated = {0};
    if (!replay_write_without_inputs(recording, run, &frame, error))
        return false;
    zlib_deflate(buffer_bytes(&frame), &deflated);
    buffer_add_text(out, SHARE_CODE_PREFIX);
    base64_encode(buffer_bytes(&deflated), out);
    buffer_add_text(out, ".");
    replay_inputs_pack(recording, out);
    buffer_free(&frame);
    buffer_free(&deflated);
    return true;
}

static int hex_value(char digit)
{
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    if (digit >= 'a' && digit <= 'f')
        return digit - 'a' + 10;
    if (digit >= 'A' && digit <= 'F')
        return digit - 'A' + 10;
    return -1;
}

/* A code has no space, no ">" and nothing beyond ASCII. */
void share_code_unwrap(const char *text, Buffer *out)
{
    while (*text != '\0') {
        unsigned char byte = (unsigned char)*text++;
        for (; byte == '%' && hex_value(text[0]) >= 0 && hex_value(text[1]) >= 0; text += 2)
            byte = (unsigned char)(hex_value(text[0]) * 16 + hex_value(text[1]));
        if (byte > ' ' && byte < 0x7F && byte != '>')
            buffer_add(out, &byte, 1);
    }
}

/* Adds the two halves of the code that follows a prefix. False if it is no code, or its first half is damaged. */
static bool unpack(const char *code, Buffer *frame, Buffer *inputs)
{
    Buffer digits = {0}, deflated = {0};
    buffer_add(&digits, code, strspn(code, BASE64_DIGITS));
    const char *dot = code + digits.size;
    bool inflated = *dot == '.' && base64_decode(digits.data, &deflated) &&
                    zlib_inflate(buffer_bytes(&deflated), FRAME_BYTES_MAX, frame);
    if (inflated) {
        /* With the spaces gone, the words of a message may follow the inputs directly. */
        buffer_clear(&digits);
        buffer_add(&digits, dot + 1, strspn(dot + 1, BASE64_DIGITS));
        buffer_add(inputs, digits.data, (size_t)int_min((int)replay_inputs_length(digits.data), digits.size));
    }
    buffer_free(&digits);
    buffer_free(&deflated);
    return inflated;
}

static bool read_first_code(Recording *recording, Run *run, const char *name, const char *text, Error *error)
{
    const char *prefix = strstr(text, SHARE_CODE_PREFIX);
    if (prefix == NULL)
        return fail(error, "%s: this is no challenge, replay, export or level pack", name);
    Buffer frame = {0}, inputs = {0};
    bool found = false;
    for (int tries = 0; !found && prefix != NULL && tries < TRIES_MAX; tries++) {
        const char *code = prefix + strlen(SHARE_CODE_PREFIX);
        found = unpack(code, &frame, &inputs);
        prefix = strstr(code, SHARE_CODE_PREFIX);
    }
    bool read = false;
    if (found)
        read = replay_read_with_inputs(recording, run, name, buffer_bytes(&frame), buffer_text(&inputs), error);
    else
        fail(error, "%s: the challenge is damaged or cut short", name);
    buffer_free(&frame);
    buffer_free(&inputs);
    return read;
}

bool share_code_read(Recording *recording, Run *run, const char *name, const char *text, Error *error)
{
    if (strlen(text) > REPLAY_BYTES_MAX)
        return fail(error, "%s: a challenge may be at most %d MB", name, REPLAY_BYTES_MAX >> 20);
    Buffer unwrapped = {0};
    share_code_unwrap(text, &unwrapped);
    bool read = read_first_code(recording, run, name, buffer_text(&unwrapped), error);
    buffer_free(&unwrapped);
    return read;
}
