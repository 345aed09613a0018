#include "arcade/replay/share_code.h"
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_try_as_code((Bytes){data, size}, SHARE_CODE_PREFIX, ".", try_code);
    return 0;
}
