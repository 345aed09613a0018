#include "support/monkey.h"

#include "support/test.h"

#include "arcade/save/export.h"
#include "audio/synth.h"
#include "screens/common/screen_stack.h"
#include "support/driver.h"
#include "support/scratch.h"

enum { SCREENS_MAX = 32, RESTART_EVERY = 20000 };

static Random chance;
static Buffer last_given; /* a file or a code that the arcade has handed out */

static int below(int limit)
{
    return random_below(&chance, limit);
}

/* Mostly on a control, or it would seldom leave home. */
static Vec some_place(void)
{
    if (focus_widget_count() > 0 && below(4) > 0)
        return vec_scale(rect_centre(focus_widget(below(focus_widget_count()))->widget.rect), display.scale);
    float x = (float)(below(display.width + 200) - 100);
    return (Vec){x, (float)(below(display.height + 200) - 100)};
}

static void answer_request(void)
{
    static const char *const packs[] = {"turret", "catcher", "downward", "aliens", "words"};
    const HostRequest *request = host_request_take();
    Error error;
    if (request == NULL)
        return;
    if (request->type == REQUEST_SAVE_FILE || request->type == REQUEST_SHARE_CODE) {
        buffer_clear(&last_given);
        buffer_add_text(&last_given, request->text.data);
    } else if (request->type == REQUEST_PICK_FILE && below(2) == 0) {
        Buffer pack = scratch_read(label(SOURCE_FOLDER "/tests/packs/%s.ini", packs[below(COUNT_OF(packs))]).text);
        assert_true(app_open_file("pack", buffer_bytes(&pack), &error));
        buffer_free(&pack);
    } else if (request->type == REQUEST_PICK_FILE || request->type == REQUEST_PASTE) {
        app_open_file("given", buffer_bytes(&last_given), &error);
    }
}

/* Returns how many events it sent. */
static int act(void)
{
    static const Scancode keys[] = {SCAN_ENTER, SCAN_ENTER, SCAN_SPACE,  SCAN_LEFT,      SCAN_RIGHT, SCAN_UP,
                                    SCAN_DOWN,  SCAN_TAB,   SCAN_ESCAPE, SCAN_BACKSPACE, SCAN_END};
    int kind = below(1000), code = below(4), id = below(3);
    Vec at = some_place();
    if (kind < 700) {
        driver_send(DEVICE_POINTER_MOVE, code, id, at);
    } else if (kind < 760) {
        driver_tap(code == 0 ? POINTER_FINGER : POINTER_LEFT, at);
        return 2;
    } else if (kind < 800) {
        driver_key(keys[below(COUNT_OF(keys))]);
        return 2;
    } else if (kind < 815) {
        driver_pad((PadButton)below(PAD_BUTTON_COUNT));
        return 2;
    } else if (kind < 830) {
        driver_send(DEVICE_TEXT, code == 0 ? below(0x500) : "aerst"[below(5)], 0, at);
    } else if (kind < 880) {
        driver_send(DEVICE_STICK, 0, id, (Vec){wave((float)kind / 7), wave(at.x)});
    } else if (kind < 950) {
        DeviceEventType type = (DeviceEventType)below(DEVICE_TEXT + 1);
        driver_send(type, code > 0 ? code : below(300) - 20, id, at);
        if (type == DEVICE_HIDDEN)
            driver_send(DEVICE_SHOWN, 0, 0, at);
    } else if (kind < 951) {
        int width = below(code == 0 ? 4000 : 1400);
        app_resize((Viewport){width, below(code == 0 ? 2500 : 900), (float)id + 0.75F});
    } else if (kind < 954 && str_equal(driver_screen(), "play")) {
        driver_let_bot_play((Skill)code, 2000);
        return 0;
    } else {
        const Frame *frame = driver_frame(below(120));
        for (int i = 0; frame != NULL && i < frame->vertex_count; i += 7)
            assert_true(isfinite(frame->vertices[i].x + frame->vertices[i].y));
        return 0;
    }
    return 1;
}

int monkey_run(uint64_t seed, int events)
{
    const Screen *seen[SCREENS_MAX];
    int seen_count = 0;
    chance = (Random){seed};
    driver_start(1280, 720);
    for (int sent = 0, restart_at = RESTART_EVERY; sent < events; sent += act()) {
        answer_request();
        int known = 0;
        while (known < seen_count && seen[known] != screen_current())
            known++;
        if (known == seen_count && seen_count < SCREENS_MAX)
            seen[seen_count++] = screen_current();
        if (sent >= restart_at) {
            restart_at += RESTART_EVERY;
            driver_restart(NULL, NULL);
        }
    }
    assert_string_equal(strings_missing(), "");
    assert_string_equal(synth_missing(), "");
    buffer_free(&last_given);
    return seen_count;
}
