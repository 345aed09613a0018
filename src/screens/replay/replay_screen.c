
#include "screens/replay/replay_screen.h"

#include "audio/audio.h"
#include "games/registry.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/play/hud.h"
#include "screens/play/run_music.h"
#include "screens/replay/replay_dialog.h"
#include "session/current_run.h"
#include "session/open_replay.h"

enum { LEAVE = 1, PLAY, SEEK, SPEED, SNAPSHOTS = 32, STEP_TICKS = 5 * TICKS_PER_SECOND, USUAL_SPEED = 1 };

static const struct {
    float factor;
    const char *name;
} speeds[] = {{0.5F, "×0.5"}, {1, "×1"}, {2, "×2"}, {4, "×4"}};

static struct {
    RunView view;
    Run snapshots[SNAPSHOTS]; /* at even steps, so that a seek replays only a short stretch */
    int32_t snapshot_ticks;
    ScreenId came_from;
    bool paused, dragging;
    int speed;
} watch;

static int32_t length(void)
{
    return open_replay()->recording.input_count;
}

int32_t replay_screen_ticks(void)
{
    return watch.view.run.ticks;
}

void replay_screen_seek(int32_t tick)
{
    tick = int_clamp(tick, 0, length());
    Run *run = &watch.view.run;
    *run = watch.snapshots[tick / watch.snapshot_ticks];
    while (run->ticks < tick)
        run_tick_all(run, recording_inputs(&open_replay()->recording, run->ticks));
    run_view_settle(&watch.view);
}

static void enter(void)
{
    if (screen_previous_id() != SCREEN_REPLAY)
        watch.came_from = screen_previous_id();
    watch.paused = watch.dragging = false;
    watch.speed = USUAL_SPEED;
    watch.snapshot_ticks = length() / SNAPSHOTS + 1;
    run_view_start(&watch.view, action_game_of(open_replay()->recording.setup.rules),
                   &open_replay()->recording.setup);
    for (int32_t tick = 0; tick <= length(); tick++) {
        if (tick % watch.snapshot_ticks == 0)
            watch.snapshots[tick / watch.snapshot_ticks] = watch.view.run;
        if (tick < length())
            run_tick_all(&watch.view.run, recording_inputs(&open_replay()->recording, tick));
    }
    replay_screen_seek(0);

    focus_set(PLAY);
}

void replay_screen_leave(void)
{
    audio_stop();
    if (watch.came_from == SCREEN_PAUSE)
        current_run_settle_view();
    else
        run_view_settle(&watch.view);
    screen_fade_to(watch.came_from);
}

static void press(int widget)
{
    if (widget == LEAVE) {
        replay_screen_leave();
        replay_dialog_open();
    } else if (widget == SPEED) {
        watch.speed = (watch.speed + 1) % COUNT_OF(speeds);
    } else if (widget == PLAY && watch.paused && replay_screen_ticks() == length()) {
        replay_screen_seek(0);
        watch.paused = false;
    } else if (widget == PLAY) {
        watch.paused = !watch.paused;
    }
}

static bool drag(const UiEvent *event)
{
    const ListedWidget *bar = focus_find(SEEK);
    if (event->type == DEVICE_POINTER_DOWN)
        watch.dragging = focus_widget_at(event->at) == SEEK;
    if (!watch.dragging || bar == NULL ||
        (event->type != DEVICE_POINTER_DOWN && event->type != DEVICE_POINTER_MOVE)) {
        watch.dragging = false;
        return false;
    }
    Rect track = rect_inset(bar->widget.rect, 10, 0);
    replay_screen_seek((int32_t)(ramp(event->at.x, track.x, rect_right(track)) * (float)length()));
    return true;
}

/* Left and right seek, and up and down move the focus. */
static bool event(const UiEvent *event)
{
    if (event->command == COMMAND_BACK || event->command == COMMAND_PAUSE)
        press(event->command == COMMAND_BACK ? LEAVE : PLAY);
    else if (event->command == COMMAND_LEFT || event->command == COMMAND_RIGHT)
        replay_screen_seek(replay_screen_ticks() + (event->command == COMMAND_LEFT ? -STEP_TICKS : STEP_TICKS));
    else if (event->command == COMMAND_UP || event->command == COMMAND_DOWN)
        focus_event(
            &(UiEvent){event->type, .command = event->command == COMMAND_UP ? COMMAND_PREVIOUS : COMMAND_NEXT});
    else
        return drag(event);
    return true;
}

static void update(float seconds)
{
    if (watch.paused || watch.dragging)
        return;
    display_animate();
    float factor = speeds[watch.speed].factor;
    int ticks = clock_advance(&watch.view.clock, seconds * lesser(factor, 1) * run_pace(&watch.view.run) / 100.0) *
                (int)greater(factor, 1);
    for (; ticks > 0 && !watch.paused; ticks--) {
        bool at_end = replay_screen_ticks() == length();
        watch.paused = at_end && (!run_over(&watch.view.run) || watch.view.age_ticks > length() + TICKS_PER_SECOND);
        if (!watch.paused)
            run_view_tick(&watch.view, at_end ? (Inputs){0}
                                              : recording_inputs(&open_replay()->recording, replay_screen_ticks()));
    }
}

static void draw_seek_bar(Rect rect)
{
    Label time = label("%s / %s", duration_label(replay_screen_ticks()).text, duration_label(length()).text);
    focus_add((Widget){SEEK, rect, tr_fill("watch.seek", time.text, "").text, .pointer_only = true});
    rect = rect_inset(rect, 10, 0);
    DRAW_TEXT(time.text, cut_top(&rect, 18, 0), TEXT_CAPTION, COLOUR_MUTED, ALIGN_CENTRE);
    float share = (float)replay_screen_ticks() / (float)int_max(length(), 1);
    meter_draw(rect_around(rect_centre(rect), rect.w, 8), share, watch.view.game->look.accent);
    shape_disc(rect_at(rect, share, 0.5F), 9, COLOUR_TEXT);
}

static void draw(void)
{
    Rect room = display.rect, bar = cut_bottom(&room, by_shape(68, 54, 62), 0);
    HudLayout layout = hud_layout(watch.view.game, room);
    layout.watching = true;
    run_view_draw(&watch.view, NULL, layout.field);
    hud_draw(&watch.view, &layout, open_replay()->result.status.score, "");
    draw_layer();
    focus_clear_widgets();
    shape_rect(bar, COLOUR_PANEL);
    bar = rect_around(rect_centre(bar), bar.w - 2 * display.margin, 46);
    BUTTON(LEAVE, cut_left(&bar, 46, 6), tr("menu.back"), SPRITE_ICON_BACK, .icon_only = true);
    BUTTON(PLAY, cut_left(&bar, 46, 0), tr(watch.paused ? "menu.play" : "play.pause"),
           watch.paused ? SPRITE_ICON_PLAY : SPRITE_ICON_PAUSE, watch.view.game->look.accent, true);
    Rect sound = cut_right(&bar, 46, 6);
    BUTTON(SPEED, cut_right(&bar, 56, 0), speeds[watch.speed].name);
    screen_draw_sound_button(sound, 0, false);
    draw_seek_bar(bar);
}

static Label place(void)
{
    RunOrigin origin = run_origin_of(&open_replay()->recording.setup);
    return label("%s · %s", run_origin_full_label(&origin.table).text, tr("replay.title"));
}

static Music music(void)
{
    return watch.paused ? (Music){0} : run_music(&watch.view, watch.dragging ? 0 : speeds[watch.speed].factor);
}

static ShownRun shown_run(void)
{
    return (ShownRun){.run = &watch.view.run};
}

const Screen replay_screen = {
    .name = "watch",
    .enter = enter,
    .event = event,
    .press = press,
    .update = update,
    .draw = draw,
    .place = place,
    .speaks_on_focus = true,
    .music = music,
    .shown_run = shown_run,
};
