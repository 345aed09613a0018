#include "app/app.h"
#include "arcade/create/stage_code.h"
#include "fuzz.h"
#include "screens/common/dialog.h"
#include "screens/play/play_flow.h"

static void press(int widget)
{
    screen_current()->press(widget);
    fuzz_draw();
}

static void try_code(const char *text, size_t size)
{
    enum { PLAY = 1, KEEP = 3, REMIX = 4 }; /* of the dialog that a stage opens */
    StageCode code;
    Pack pack;
    Error error;
    bool read = stage_code_read(&code, "fuzz", bytes_of(text), &error) &&
                pack_read(&pack, NULL, "fuzz", buffer_bytes(&code.pack), &error);
    stage_code_free(&code);
    if (!read)
        return;
    pack_free(&pack);
    fuzz_start(size);
    app_paste(text);
    fuzz_draw();
    if (screen_current_id() == DIALOG_SENT_STAGE)
        press(PLAY);
    if (!play_is_trial() || screen_current_id() != SCREEN_PLAY)
        return;
    fuzz_play_on((uint32_t)size);
    play_leave();
    press(KEEP);
    press(REMIX);
    dialog_open(DIALOG_STAGE_SETTINGS, WIDGET_CLOSE);
    fuzz_draw();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_try_as_code((Bytes){data, size}, STAGE_CODE_PREFIX, "", try_code);
    return 0;
}
