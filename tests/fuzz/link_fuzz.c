#include "arcade/replay/share_code.h"
#include "base/base64.h"
#include "base/zlib.h"
#include "fuzz.h"
#include "session/current_run.h"
#include "session/open_replay.h"

static void try_code(const char *code, size_t size)
{
    if (!open_replay_read_code("fuzz", code, &(Error){""}))
        return;
    fuzz_start(size);
    app_paste(code);
    fuzz_use_replay();
}

/* As it is, and then deflated as a code's first half: its checksum would keep nearly every mutation from the
 * reader. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0}, deflated = {0};
    buffer_add(&text, data, size);
    try_code(text.data, size);
    if (size > 0) {
        buffer_clear(&text);
        buffer_add_text(&text, SHARE_CODE_PREFIX);
        zlib_deflate((Bytes){data, size}, &deflated);
        base64_encode(buffer_bytes(&deflated), &text);
        buffer_add_text(&text, ".");
        try_code(text.data, size);
    }
    buffer_free(&text);
    buffer_free(&deflated);
    return 0;
}
