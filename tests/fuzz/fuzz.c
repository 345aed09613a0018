#include "fuzz.h"

#include <stdlib.h>

#include "arcade/run/bot_driver.h"
#include "base/base64.h"
#include "base/zlib.h"
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/play/play_flow.h"
#include "screens/replay/replay_screen.h"
#include "screens/words/moves.h"
#include "session/current_run.h"
#include "session/open_replay.h"
#include "session/selection.h"

static AppTime now;

void fuzz_start(size_t size)
{
    static const Viewport viewports[] = {{1280, 720, 1}, {360, 640, 1}, {640, 360, 1}};
    Error error;
    app_stop();
    if (!app_start(&(AppOptions){.entropy = 1, .language = size % 2 == 0 ? "en" : "ru"}, &error))
        abort();
    now = (AppTime){.unix_ms = 1800000000000};
    app_set_date(now);
    app_resize(viewports[size % COUNT_OF(viewports)]);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
        app_sheet_ready(sheet, true);
}

void fuzz_draw(void)
{
    now.steady_ms += 16;
    app_event(&(DeviceEvent){DEVICE_SHOWN});
    app_frame(now);
}

void fuzz_play_on(uint32_t seed)
{
    static BotDriver bot_driver;
    Random random = {seed};
    Input input = {0};
    bot_driver_start(&bot_driver, SKILL_EXPERT, seed);
    for (int tick = 1; tick <= 900 && !run_over(&current_run()->view.run); tick++) {
        if (seed % 2 == 0)
            input = bot_driver_input(&bot_driver, &current_run()->view.run);
        else if (random_chance(&random, 10))
            input = (Input){(uint16_t)(random.state >> 16), (int16_t)(random.state >> 32)};
        play_tick(input);
        if (tick % 300 == 0)
            fuzz_draw();
    }
    play_pause();
    fuzz_draw();
}

void fuzz_use_replay(void)
{
    fuzz_draw();
    app_watch();
    replay_screen_seek(open_replay()->recording.input_count / 2);
    fuzz_draw();
    play_race_open_replay();
    fuzz_play_on(1);
}

void fuzz_use_pack(uint32_t seed)
{
    fuzz_draw();
    dialog_open(DIALOG_PACKS, WIDGET_CLOSE);
    fuzz_draw();
    for (int i = 0; i < int_min(selection_pack()->level_count, 2); i++) {
        selection_set_level((int)((seed + (uint32_t)i) % (uint32_t)selection_pack()->level_count));
        screen_show(SCREEN_BRIEFING);
        fuzz_draw();
        selection_game()->mode->start_level();
        if (selection_game()->action != NULL) {
            fuzz_play_on(seed);
        } else if (puzzle()->board.answer_count > 0) {
            puzzle_entry()->word = puzzle()->board.answers[0].word;
            words_submit();
        }
        fuzz_draw();
    }
}

void fuzz_use_facts(void)
{
    const ScreenId dialogs[] = {DIALOG_PLAYERS, DIALOG_RECENT, DIALOG_CALENDAR, DIALOG_BINDINGS};
    app_open(&(AppRequest){0}, &(Error){""});
    fuzz_draw();
    screen_show(SCREEN_DAILY);
    fuzz_draw();
    for (int i = 0; i < COUNT_OF(dialogs) + registry_count; i++) {
        selection_set_game(&registry[i % registry_count]);
        screen_show(SCREEN_MAP);
        dialog_open(i < COUNT_OF(dialogs) ? dialogs[i] : DIALOG_RECORDS, WIDGET_CLOSE);
        fuzz_draw();
    }
}

void fuzz_try_as_code(Bytes input, const char *prefix, const char *suffix,
                      void (*try_code)(const char *text, size_t size))
{
    Buffer text = {0}, deflated = {0};
    buffer_add(&text, input.data, input.size);
    try_code(text.data, input.size);
    if (input.size > 0) {
        buffer_clear(&text);
        buffer_add_text(&text, prefix);
        zlib_deflate(input, &deflated);
        base64_encode(buffer_bytes(&deflated), &text);
        buffer_add_text(&text, suffix);
        try_code(text.data, input.size);
    }
    buffer_free(&text);
    buffer_free(&deflated);
}
