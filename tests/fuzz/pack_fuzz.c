#include "arcade/run/pack_writer.h"
#include "fuzz.h"
#include "session/kept_packs.h"
#include "session/packs.h"

/* What is written must read, and then write the same. */
static void check_round_trip(const Pack *pack)
{
    Buffer first = {0}, second = {0};
    Pack again;
    pack_write(pack, &first);
    if (!pack_read(&again, NULL, "written", buffer_bytes(&first), &(Error){""}))
        __builtin_trap();
    pack_write(&again, &second);
    if (!str_equal(first.data, second.data))
        __builtin_trap();
    pack_free(&again);
    buffer_free(&first);
    buffer_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Mistakes mistakes;
    Pack pack;
    pack_check(&pack, "fuzz", (Bytes){data, size}, &mistakes);
    bool valid = mistakes.count == 0;
    mistakes_free(&mistakes);
    if (valid)
        check_round_trip(&pack);
    pack_free(&pack);
    if (!valid)
        return 0;
    fuzz_start(size);
    if (!kept_packs_add("fuzz", (Bytes){data, size}, &(Error){""}))
        __builtin_trap(); /* `check` has passed a pack that doesn't load */
    fuzz_use_pack((uint32_t)size);
    return 0;
}
