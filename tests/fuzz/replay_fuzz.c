#include "arcade/replay/replay.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Run run;
    Error error;
    if (!replay_verify(&run, "fuzz", (Bytes){data, size}, &error))
        return 0;
    fuzz_start(size);
    if (app_open_file("fuzz", (Bytes){data, size}, &error))
        fuzz_use_replay();
    return 0;
}
