#include "arcade/run/pack.h"
#include "fuzz.h"
#include "session/kept_packs.h"
#include "session/packs.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Mistakes mistakes;
    Pack pack;
    pack_check(&pack, "fuzz", (Bytes){data, size}, &mistakes);
    bool valid = mistakes.count == 0;
    mistakes_free(&mistakes);
    pack_free(&pack);
    if (!valid)
        return 0;
    fuzz_start(size);
    if (!kept_packs_add("fuzz", (Bytes){data, size}, &(Error){""}))
        __builtin_trap(); /* `check` has passed a pack that doesn't load */
    fuzz_use_pack((uint32_t)size);
    return 0;
}
