/* Plays Catcher's songs through the whole arcade, as a host with a real audio device would, and measures when the
 * beats and the notes are heard in the rendered sound. */
#include "support/test.h"

#include <math.h>
#include <string.h>

#include "audio/synth.h"
#include "games/catcher/concert/concert.h"
#include "games/catcher/params.h"
#include "screens/play/play_flow.h"
#include "screens/replay/replay_dialog.h"
#include "screens/replay/replay_screen.h"
#include "session/current_run.h"
#include "session/settings.h"
#include "support/driver.h"

enum { RATE = 48000, BUFFER_FRAMES_MAX = 1920, MOMENTS_MAX = 2048, UNHEARD_MS = 150, NOTES = 0, BEATS = 1 };

static const double TOLERANCE_MS = 15, TICK_MS = 1000.0 / TICKS_PER_SECOND, START_MS = 1000;
static const double JITTER_MS = 3; /* of the host's word on when sound will be heard */

/* In place of every band: the tune clicks on the left and the beats on the right, so that each is found exactly. */
static const char click_band[] = "[song]\nband = yes\nform = a\n[part lead]\npan = -1\ndecay = 0.02\n"
                                 "[part beat]\npan = 1\ndecay = 0.02\nnotes = x x x x\n[section a]\nchords = C\n";

typedef struct {
    double ms[MOMENTS_MAX];
    int count;
} Moments;

typedef struct {
    const char *stage;
    double frames_a_second;
    int buffer_frames;  /* each is asked for as the one before begins to be heard */
    double clock_error; /* of the audio device, as a share */
    int speed;          /* percent */
    int error_ticks;    /* the player's presses are spread this far to either side of the beat */
    int lag_ms;         /* and are all this late, as the settings say */
} Conditions;

static struct {
    Conditions conditions;
    double now_ms, mixed_ms; /* the latest frame, and when the next buffer will be asked for */
    double loud_ms[2];
    Moments heard[2], due[2]; /* notes and beats */
    double blind_to_ms;       /* nothing before this is judged */
    double ticks;             /* the run's clock at the latest frame, */
    int32_t eighth;           /* and the latest eighth whose time is known */
    uint32_t pressed;         /* the serial of the latest ball pressed for */
    double up_ms[CATCHER_SIDES];
    bool is_down[CATCHER_SIDES];
} host;

static void note(Moments *moments, double ms)
{
    assert_true(moments->count < MOMENTS_MAX);
    moments->ms[moments->count++] = ms;
}

static double buffer_ms(void)
{
    return 1000.0 * host.conditions.buffer_frames / RATE * (1 + host.conditions.clock_error);
}

static void mix_until(double ms)
{
    static float samples[BUFFER_FRAMES_MAX][2];
    for (int frames = host.conditions.buffer_frames; host.mixed_ms <= ms; host.mixed_ms += buffer_ms()) {
        synth_mix(samples[0], frames, RATE);
        for (int i = 0; i < frames; i++) {
            double heard_ms = host.mixed_ms + buffer_ms() * (1 + (double)i / frames);
            for (int side = 0; side < 2; side++) {
                if (fabsf(samples[i][side]) < 0.004F)
                    continue;
                if (heard_ms - host.loud_ms[side] > 20)
                    note(&host.heard[side], heard_ms);
                host.loud_ms[side] = heard_ms;
            }
        }
    }
}

static void obey(double ms)
{
    mix_until(ms);
    if (!audio_commands_due(ms))
        return;
    synth_set_heard_ms(host.mixed_ms + buffer_ms() + JITTER_MS * (2 * noise((int)ms, 2) - 1));
    synth_obey(audio_take_commands());
}

static void send_key(DeviceEventType type, Scancode key, double ms)
{
    app_event(&(DeviceEvent){type, (int32_t)key, .steady_ms = ms});
    obey(ms);
}

static const Concert *concert(void)
{
    return (const Concert *)&screen_base()->shown_run().run->state;
}

static double ms_a_tick(void)
{
    return TICK_MS * 100 / host.conditions.speed;
}

/* The next ball that the player has not pressed for, or NULL. */
static const ConcertBall *next_ball(void)
{
    const Concert *game = concert();
    for (const ConcertBall *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (ball->serial > host.pressed && concert_is_wanted(ball->cell))
            return ball;
    }
    return NULL;
}

static double press_ms(const ConcertBall *ball)
{
    double error_ticks = host.conditions.error_ticks * (2 * noise(ball->eighth, 1) - 1) - 0.001;
    return host.now_ms + (ball->arrival_tick + error_ticks - host.ticks) * ms_a_tick() + host.conditions.lag_ms;
}

/* Presses and lifts between this frame and the next, each at its own moment and in order. */
static void move_fingers(double until_ms)
{
    const Scancode keys[] = {SCAN_F, SCAN_J};
    for (;;) {
        const ConcertBall *ball = next_ball();
        double ms = ball != NULL ? press_ms(ball) : INFINITY;
        int lifting = -1;
        for (int side = 0; side < CATCHER_SIDES; side++) {
            if (host.is_down[side] && (host.up_ms[side] <= ms || (ball != NULL && ball->side == side))) {
                ms = fmin(ms, host.up_ms[side]);
                lifting = side;
            }
        }
        if (ms > until_ms || (lifting < 0 && ball == NULL))
            return;
        int side = lifting >= 0 ? lifting : ball->side;
        host.is_down[side] = lifting < 0;
        if (lifting < 0) {
            host.pressed = ball->serial;
            host.up_ms[side] = ms + (ball->end_tick - ball->arrival_tick + 3.3) * ms_a_tick();
        }
        send_key(lifting < 0 ? DEVICE_KEY_DOWN : DEVICE_KEY_UP, keys[side], ms);
    }
}

/* Notes when each eighth that the run's clock has just passed fell, on the clock of the frames. */
static void note_due_moments(double ticks)
{
    const Concert *game = concert();
    host.ticks = ticks;
    for (; host.eighth < game->eighth; host.eighth++) {
        int32_t eighth = host.eighth + 1;
        double ms = host.now_ms - (ticks - concert_eighth(game, eighth)->tick) * ms_a_tick();
        if (eighth % 2 == 0)
            note(&host.due[BEATS], ms);
        bool has_note = false;
        for (int i = 0; i < game->ball_count; i++)
            has_note |= game->balls[i].eighth == eighth && !concert_is_trap(game->balls[i].cell);
        if (has_note)
            note(&host.due[NOTES], ms);
    }
}

static void frame_after(double ms)
{
    bool is_playing = screen_current_id() == SCREEN_PLAY && play_phase() == PLAY_RUNNING;
    if (is_playing)
        move_fingers(host.now_ms + ms);
    host.now_ms += ms;
    app_frame((AppTime){host.now_ms, 1800000000000 + (int64_t)host.now_ms});
    obey(host.now_ms + 3); /* a frame takes a while */
    if (is_playing)
        note_due_moments(current_run()->view.age_ticks + run_view_ticks_owed(&current_run()->view));
}

static void play_for(double seconds)
{
    for (double end_ms = host.now_ms + seconds * 1000; host.now_ms < end_ms;) {
        if (screen_current_id() == SCREEN_PLAY && run_over(&current_run()->view.run))
            return;
        frame_after(1000 / host.conditions.frames_a_second);
    }
}

static void forget_moments(void)
{
    for (int side = 0; side < 2; side++)
        host.heard[side].count = host.due[side].count = 0;
}

/* Opens the stage with clicks for a band and no effects, and starts it. */
static void start(Conditions conditions)
{
    for (int i = 0; i < CATCHER_BAND_COUNT; i++)
        asset_find(label("music/band-%s.ini", catcher_band_names[i]).text)->bytes = bytes_of(click_band);
    driver_open("catcher", conditions.stage);
    driver_choose("effects", 0);
    driver_choose("music", 100);
    driver_choose("speed", conditions.speed);
    driver_choose("lag", conditions.lag_ms);
    screen_show(SCREEN_PLAY);
    memset(&host, 0, sizeof host);
    host.conditions = conditions;
    host.now_ms = host.mixed_ms = START_MS;
    host.eighth = concert()->eighth;
    play_for(3); /* for the menu's song to die away */
    send_key(DEVICE_KEY_DOWN, SCAN_ENTER, host.now_ms);
    send_key(DEVICE_KEY_UP, SCAN_ENTER, host.now_ms);
    frame_after(0); /* a frame that wakes the arcade counts no time */
    forget_moments();
}

static double ms_to_nearest(const Moments *moments, double ms)
{
    double nearest = INFINITY;
    for (int i = 0; i < moments->count; i++)
        nearest = fmin(nearest, fabs(moments->ms[i] - ms));
    return nearest;
}

/* The latest moments are yet to be heard. */
static bool is_judged(double ms)
{
    return ms > host.blind_to_ms && ms < host.now_ms - UNHEARD_MS;
}

/* The furthest that a judged moment of either list is from the other list. Each list's first `skipped` are left
 * out. */
static double worst_ms(int side, int skipped, int *count)
{
    const Moments *lists[] = {&host.heard[side], &host.due[side]};
    double worst = 0;
    for (int list = 0; list < 2; list++) {
        *count = 0;
        for (int i = skipped; i < lists[list]->count; i++) {
            *count += is_judged(lists[list]->ms[i]);
            if (is_judged(lists[list]->ms[i]))
                worst = fmax(worst, ms_to_nearest(lists[1 - list], lists[list]->ms[i]));
        }
    }
    return worst;
}

/* Every beat and note since the last check was heard on its tick, and nothing else was heard. The song's first note
 * follows no Perfect, so it waits for its press. */
static void check_heard(const char *what, int least_beats)
{
    int beat_count = 0, note_count = 0;
    double beats = worst_ms(BEATS, 0, &beat_count), notes = worst_ms(NOTES, 1, &note_count);
    print_message("%-32s %3d beats within %4.1f ms, %3d notes within %4.1f ms\n", what, beat_count, beats,
                  note_count, notes);
    assert_true(beat_count >= least_beats && note_count >= least_beats / 3);
    assert_between(beats, 0, TOLERANCE_MS);
    assert_between(notes, 0, TOLERANCE_MS);
    host.blind_to_ms = host.now_ms - UNHEARD_MS;
}

static const Conditions USUAL = {.stage = "1-4", .frames_a_second = 60, .buffer_frames = 512, .speed = 100};

TEST(beats_and_notes_are_heard_on_their_ticks_from_start_to_end)
{
    const struct {
        const char *what;
        Conditions conditions;
    } cases[] = {
        {"as usual", USUAL},
        {"40 ms buffers at 30 frames", {"1-4", 30, 1920, 0, 100}},
        {"a clock 1% fast", {"1-4", 60, 512, -0.01, 100}},
        {"a clock 1% slow", {"1-4", 60, 512, 0.01, 100}},
        {"half speed", {"1-4", 30, 512, 0, 50}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start(cases[i].conditions);
        play_for(200);
        assert_int_equal(current_run()->view.run.status.outcome, OUTCOME_WON);
        check_heard(cases[i].what, 115);
    }
}

TEST(they_follow_changes_of_tempo)
{
    const char *pack = "[pack]\nformat = 2\nid = tempos\ngame = catcher\n[level a]\n[grid a]\n"
                       "o. x8\n.o bpm150 x9\no. bpm90 x7\n.o bpm120 x8\no. bpm100 x8\n.o bpm150 x8\n";
    start(USUAL);
    assert_int_equal(
        app_open(&(AppRequest){.level = "a", .pack_file = "tempos.ini", .pack = bytes_of(pack)}, &(Error){""}),
        APP_OPENED);
    host.eighth = concert()->eighth;
    host.pressed = 0;
    play_for(1);
    send_key(DEVICE_KEY_DOWN, SCAN_ENTER, host.now_ms);
    frame_after(0);
    forget_moments();
    play_for(60);
    check_heard("through five changes of tempo", 24);
}

/* Sound that was mixed before a surprise is heard whatever follows, so judging starts again after that. */
static void look_away(void)
{
    host.blind_to_ms = host.now_ms + 2 * buffer_ms() + 1000 / host.conditions.frames_a_second + TOLERANCE_MS;
}

TEST(they_are_on_their_ticks_again_after_a_stall_or_a_pause_wherever_it_falls)
{
    start(USUAL);
    play_for(3);
    for (int i = 0; i < 8; i++) {
        frame_after(200);
        host.ticks = current_run()->view.age_ticks + run_view_ticks_owed(&current_run()->view);
        look_away();
        play_for(3.07);
        check_heard("after a 200 ms stall", 5);
    }
    for (int i = 0; i < 4; i++) {
        send_key(DEVICE_KEY_DOWN, SCAN_P, host.now_ms);
        send_key(DEVICE_KEY_UP, SCAN_P, host.now_ms);
        assert_string_equal(driver_screen(), "pause");
        look_away(); /* so nothing may be heard in the pause or the countdown */
        play_for(1);
        play_resume();
        send_key(DEVICE_KEY_UP, SCAN_P, host.now_ms);
        play_for(4.37);
        check_heard("after a pause", 5);
    }
}

/* A replay's clock is not open to view, so this counts its ticks from the frames, as it does. */
static void watch_for(double seconds)
{
    for (int i = 0; i < (int)(seconds * 50); i++) {
        frame_after(20);
        note_due_moments(host.ticks + 20 / TICK_MS);
        assert_between(host.ticks - replay_screen_ticks(), -0.01, 1.01);
    }
}

TEST(they_are_on_their_ticks_again_after_a_seek)
{
    start(USUAL);
    play_for(200);
    assert_true(replay_dialog_load(&current_run()->result));
    app_watch();
    play_for(2);
    const int32_t ticks[] = {1500, 400, 2013, 2300, 2290, 707};
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        replay_screen_seek(ticks[i]);
        host.ticks = ticks[i];
        host.eighth = concert()->eighth;
        look_away();
        watch_for(4);
        check_heard("after a seek", 7);
    }
}

static uint64_t hash_of_play(Conditions conditions)
{
    start(conditions);
    play_for(200);
    const Concert *game = concert();
    assert_true(game->perfects > 20 && game->caught - game->perfects > 20);
    return run_hash(&current_run()->view.run);
}

TEST(the_same_presses_get_the_same_grades_at_any_frame_rate)
{
    Conditions conditions = USUAL;
    conditions.error_ticks = 6;
    conditions.frames_a_second = 144;
    uint64_t hash = hash_of_play(conditions);
    const double rates[] = {30, 17.3};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        conditions.frames_a_second = rates[i];
        assert_int_equal(hash_of_play(conditions), hash);
    }
}

TEST(a_calibrated_lag_is_allowed_for_and_the_replay_carries_it)
{
    Conditions conditions = USUAL;
    conditions.frames_a_second = 30;
    conditions.lag_ms = 150;
    start(conditions);
    play_for(200);
    uint64_t hash = run_hash(&current_run()->view.run);
    assert_int_equal(current_run()->view.run.status.stats[CATCHER_STAT_PERFECT], 100);
    driver_choose("lag", 0);
    assert_true(replay_dialog_load(&current_run()->result));
    app_watch();
    replay_screen_seek(INT32_MAX);
    assert_int_equal(run_hash(screen_base()->shown_run().run), hash);
}
