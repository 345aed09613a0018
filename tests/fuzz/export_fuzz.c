#include "arcade/save/import.h"
#include "fuzz.h"

/* The checksum would keep nearly every mutation out, so the facts are also read one by one, as a store gives them,
 * and then exported and imported again. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FactSet facts = {0};
    Error error;
    Ini ini;
    Import import;
    import_read(&import, &facts, "fuzz", (Bytes){data, size}, &error);
    import_free(&import);
    if (ini_parse(&ini, "fuzz", (Bytes){data, size}, &error)) {
        for (int i = 0; i < ini.section_count; i++) {
            Fact fact;
            if (fact_read(&fact, &ini, &ini.sections[i], &error))
                fact_set_join(&facts, &fact);
        }
        ini_free(&ini);
    }
    if (facts.count > 0) {
        Buffer text = {0};
        export_write(&facts, NULL, &text, &error);
        fuzz_start(size);
        if (!app_open_file("fuzz", buffer_bytes(&text), &error))
            __builtin_trap(); /* our own export doesn't import */
        fuzz_use_facts();
        buffer_free(&text);
    }
    fact_set_free(&facts);
    return 0;
}
