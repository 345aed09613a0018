/* The tap-along calibration: it finds how late the player's presses come, for the stages that are songs. */
#include "audio/audio.h"
#include "base/median.h"
#include "screens/common/dialog.h"
#include "session/settings.h"

enum { PAD = 1, EARLIER, LATER, TAPS = 12, STEP_MS = 10, BEAT_MS = 600, PATIENCE_BEATS = 10 };

/* Taps whose middle half lies further apart than this were not along with the beat. */
enum { SPREAD_MS_MAX = 120 };

typedef enum { WAITING, LISTENING, DONE, UNEVEN } Phase;

static struct {
    Phase phase;
    float beats, tapped_beats; /* since it began to listen: now, and at the latest tap */
    int32_t lags_ms[TAPS];
    int tap_count;
} calibration;

static void enter(void)
{
    calibration.phase = WAITING;
    calibration.tap_count = 0;
    focus_set(PAD);
}

/* The median, so that the first taps and a slip count for nothing. */
static void finish(void)
{
    int32_t *lags = calibration.lags_ms;
    sort_numbers(lags, TAPS);
    calibration.phase = lags[TAPS * 3 / 4 - 1] - lags[TAPS / 4] <= SPREAD_MS_MAX ? DONE : UNEVEN;
    if (calibration.phase == DONE)
        settings_choose("lag", (lags[TAPS / 2 - 1] + lags[TAPS / 2]) / 2);
    screen_sound(calibration.phase == DONE ? "toggle" : "back");
}

static void tap(float after_frame_seconds)
{
    if (calibration.phase != LISTENING) {
        /* A tap that was meant as one more must not start it over. */
        if (calibration.phase != WAITING && calibration.beats - calibration.tapped_beats < 2)
            return;
        calibration.phase = LISTENING;
        calibration.beats = calibration.tapped_beats = -1;
        calibration.tap_count = 0;
        return;
    }
    float beats = calibration.beats + after_frame_seconds * 1000 / BEAT_MS;
    calibration.tapped_beats = beats;
    calibration.lags_ms[calibration.tap_count++] = (int32_t)lroundf((beats - roundf(beats)) * BEAT_MS);
    if (calibration.tap_count == TAPS)
        finish();
}

/* It counts as the key or finger goes down, which a control's own press does not. */
static bool is_tap(const UiEvent *event)
{
    if (event->type == DEVICE_POINTER_DOWN)
        return focus_widget_at(event->at) == PAD;
    if (event->command == COMMAND_CONFIRM)
        return focus_get() == PAD;
    if (event->type == DEVICE_PAD_DOWN)
        return event->code == PAD_LEFT_BUMPER || event->code == PAD_RIGHT_BUMPER;
    return event->type == DEVICE_KEY_DOWN && !event->repeat && event->code >= SCAN_A && event->code < SCAN_1 &&
           event->code != SCAN_M;
}

static bool event(const UiEvent *event)
{
    if (!is_tap(event))
        return dialog_event(event);
    tap(event->after_frame_seconds);
    return true;
}

static void press(int widget)
{
    if (widget == PAD)
        return;
    settings_choose("lag", settings()->lag + (widget == LATER ? STEP_MS : -STEP_MS));
    screen_sound("toggle");
}

static void update(float seconds)
{
    dialog_update(seconds);
    if (calibration.phase == WAITING || calibration.beats - calibration.tapped_beats > PATIENCE_BEATS) {
        calibration.phase = calibration.phase == LISTENING ? WAITING : calibration.phase;
        return;
    }
    calibration.beats += seconds * 1000 / BEAT_MS;
    display_animate();
}

static Label news(void)
{
    static const char *const names[] = {
        [WAITING] = "start", [LISTENING] = "tap", [DONE] = "done", [UNEVEN] = "uneven"};
    return label_of(tr_named("calibration.%s", names[calibration.phase]));
}

static void draw_pad(Rect pad)
{
    focus_add((Widget){PAD, pad, tr("calibration.pad")});
    tile_draw(pad);
    if (focus_get() == PAD && input_state.using >= USING_KEYS)
        focus_ring_draw(pad, BUTTON_RADIUS);
    pad = rect_inset(pad, 12, 10);
    DRAW_TEXT(news().text, cut_bottom(&pad, 22, 6), TEXT_BODY, COLOUR_TEXT, ALIGN_CENTRE, .bold = true);
    cells_draw(rect_inset(cut_bottom(&pad, 8, 6), pad.w / 5, 0), calibration.tap_count, TAPS, COLOUR_STAR);
    float into_beat = calibration.beats - floorf(calibration.beats), radius = pad.h / 5;
    bool listens = calibration.phase == LISTENING;
    shape_disc(rect_centre(pad), radius,
               colour_mix(COLOUR_CHOSEN, COLOUR_STAR, listens ? ramp(into_beat, 0.25F, 0) : 0));
    if (listens)
        shape_ring(rect_centre(pad), mix(pad.h / 2, radius, into_beat), 3, colour_fade(WHITE, 3 * into_beat));
}

static void draw_body(Rect *rest)
{
    draw_pad(cut_top(rest, by_shape(220, 140, 220), 8));
    Rect row = dialog_row(rest);
    stepper_draw(EARLIER, cut_right(&row, 2 * row.h + 92, 6), tr("calibration.lag"),
                 tr_count("calibration.ms", settings()->lag).text);
    DRAW_TEXT(tr("calibration.lag"), rect_inset(row, 10, 0), TEXT_BODY, COLOUR_TEXT);
    dialog_text(rest, tr("calibration.note"), COLOUR_MUTED);
}

static void draw(void)
{
    dialog_draw(tr("calibration.title"), 520, draw_body);
}

static Music music(void)
{
    static SongCue cue;
    cue = (SongCue){.eighth = 2 * calibration.beats,
                    .eighths_a_second = calibration.phase == LISTENING ? 2000.0F / BEAT_MS : 0};
    return (Music){.song = "band-metronome", .cue = &cue};
}

const Screen calibration_dialog = {
    .name = "calibration",
    .enter = enter,
    .event = event,
    .press = press,
    .update = update,
    .draw = draw,
    .music = music,
    .news = news,
    .speaks_on_focus = true,
};
