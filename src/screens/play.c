#include "screens/play.h"

#include "audio/audio.h"
#include "games/effects.h"
#include "screens/hud.h"
#include "screens/screen.h"
#include "screens/session.h"
#include "screens/wording.h"
#include "screens/words/puzzle.h"

enum { COUNTDOWN_FROM = 3, OUTRO_TICKS = 80 };

static const float COUNT_SECONDS = 0.45F;

static const char *const start_prompts[] = {[USING_MOUSE] = "play.start.mouse",
                                            [USING_TOUCH] = "play.start.touch",
                                            [USING_KEYS] = "play.start.keys",
                                            [USING_PAD] = "play.start.pad"};

Play play;

static void begin(const RunSetup *setup)
{
    const Game *game = session.cabinet->game;
    const Fact *best = NULL;
    play = (Play){0};
    stage_start(&play.stage, game, setup);
    play.had_best = progress_top_runs(&session.ledger, &session.cabinet->pack, &setup->level,
                                      run_players(&play.stage.run), &best, 1) > 0;
    if (play.had_best)
        play.old_best = best->run;
    controls_start(&play.controls, game);
}

void play_start(void)
{
    if (session.cabinet->game == NULL) {
        puzzle_start_level();
        return;
    }
    RunSetup setup = session_setup();
    begin(&setup);
    audio_stop();
    play.waiting = session.cabinet->game->space_starts;
    screen_sound(play.waiting ? "press" : "go");
    screen_fade_to(&play_screen);
}

void play_show_still(const RunSetup *setup, const Input *inputs, int32_t input_count)
{
    Error unknown;
    session.cabinet = session_cabinet(setup->rules->id);
    const Level *level = pack_level(&session.cabinet->pack, setup->level.id, &unknown);
    session.level = level != NULL ? (int)(level - session.cabinet->pack.levels) : 0;
    begin(setup);
    for (int i = 0; i < input_count; i++)
        stage_tick(&play.stage, inputs[i]);
    play.still = true;
    audio_stop();
    screen_show(&play_screen);
}

static void save_result(void)
{
    const Run *run = &play.stage.run;
    Fact fact = {.kind = FACT_RUN,
                 .run = {.seed = run->setup.seed,
                         .ticks = run->ticks,
                         .score = run->status.score,
                         .won = run->status.outcome == OUTCOME_WON,
                         .stars = run_stars(run),
                         .players = run_players(run)}};
    str_copy(fact.run.game, ID_MAX, run->setup.rules->id);
    str_copy(fact.run.pack, ID_MAX, session.cabinet->pack.id);
    str_copy(fact.run.level, ID_MAX, run->setup.level.id);
    curve_write(&play.curve, &fact.run);
    play.result = session_save(fact);
    play.saved = true;
}

void play_abandon(void)
{
    const Run *run = &play.stage.run;
    if (!play.saved && run->setup.level.kind == LEVEL_CLASSIC && run->status.score > 0)
        save_result();
}

void play_resume(void)
{
    play.countdown_seconds = play.waiting ? 0 : COUNTDOWN_FROM * COUNT_SECONDS;
    screen_sound("count");
    screen_show(&play_screen);
}

Rect play_field(void)
{
    return hud_layout(play.stage.game).field;
}

static void pause_play(void)
{
    /* What is held now may be let go unseen. Keys count again as soon as they are down. */
    controls_start(&play.controls, play.stage.game);
    audio_stop();
    screen_show(run_over(&play.stage.run) ? &results_screen : &pause_screen);
}

static bool asks_for_pause(const UiEvent *event)
{
    if (event->type != DEVICE_KEY_DOWN || event->command == COMMAND_PAUSE)
        return event->command == COMMAND_PAUSE;
    return event->command == COMMAND_BACK ||
           (play.stage.game->space_starts && event->code == SCAN_SPACE && !event->repeat);
}

static bool event(const UiEvent *event)
{
    bool interrupted =
        event->type == DEVICE_FOCUS_LOST || event->type == DEVICE_HIDDEN || event->type == DEVICE_PAD_GONE;
    if (event->type == DEVICE_POINTER_DOWN && focus_widget_at(event->at) != WIDGET_NONE)
        return false;
    bool control = controls_event(&play.controls, event, play_field());
    bool pressed =
        (control && !event->repeat) || event->command == COMMAND_CONFIRM || event->type == DEVICE_POINTER_DOWN;
    if (play.waiting && pressed) {
        play.waiting = false;
        controls_drop_taps(&play.controls);
        screen_sound("go");
        return true;
    }
    if (control)
        return true;
    bool asked = asks_for_pause(event);
    if (interrupted || asked)
        pause_play();
    if (asked)
        screen_sound("pause");
    return event->command != COMMAND_NONE;
}

static void press(int widget)
{
    if (widget >= WIDGET_GAME_BUTTONS) {
        controls_press(&play.controls, (uint16_t)(widget - WIDGET_GAME_BUTTONS));
        return;
    }
    pause_play();
    screen_sound("pause");
}

static int count_shown(void)
{
    return (int)ceilf(play.countdown_seconds / COUNT_SECONDS);
}

static void count_down(float seconds)
{
    int before = count_shown();
    play.countdown_seconds = greater(play.countdown_seconds - seconds, 0);
    controls_drop_taps(&play.controls);
    if (count_shown() != before)
        screen_sound(count_shown() > 0 ? "count" : "resume");
}

void play_tick(Input input)
{
    const Run *run = &play.stage.run;
    play.waiting = false;
    stage_tick(&play.stage, input);
    if (play.saved)
        return;
    curve_record(&play.curve, run->ticks, run->status.score);
    /* Saved at once: the window may be closed before the results are up. */
    if (run_over(run)) {
        save_result();
        screen_sound(run->status.outcome == OUTCOME_WON ? "win" : "lose");
    }
}

static void update(float seconds)
{
    if (play.still || play.waiting)
        return;
    display_animate();
    if (play.countdown_seconds > 0) {
        count_down(seconds);
        return;
    }
    for (int ticks = clock_advance(&play.stage.clock, seconds); ticks > 0; ticks--)
        play_tick(controls_take(&play.controls, &play.stage.run.state));
    if (play.stage.age_ticks - play.stage.run.ticks >= OUTRO_TICKS)
        screen_fade_to(&results_screen);
}

void play_draw_scene(void)
{
    HudLayout layout = hud_layout(play.stage.game);
    stage_draw(&play.stage, layout.field);
    hud_draw(&play.stage, &layout, play.had_best ? play.old_best.score : 0,
             play.waiting ? tr(start_prompts[devices.using]) : NULL);
}

static void draw(void)
{
    play_draw_scene();
    if (play.countdown_seconds <= 0)
        return;
    float age = (float)count_shown() - play.countdown_seconds / COUNT_SECONDS;
    draw_layer();
    shape_rect(display.rect, colour_fade(COLOUR_INK, 0.12F * (float)count_shown()));
    DRAW_TEXT(tr_number(count_shown()).text, rect_around(rect_at(play_field(), 0.5F, 0.3F), 200, 120), 96, WHITE,
              ALIGN_CENTRE, .bold = true, .bottom = play.stage.game->look.accent, .outline = COLOUR_INK,
              .zoom = display.reduced_motion ? 1 : ease_pop(ramp(age, 0, 0.4F)));
}

Label play_place(const char *state)
{
    return label("%s · %s%s%s", game_text(session.cabinet->look->id, "name"),
                 level_label(&session.cabinet->pack, session.level).text, state != NULL ? " · " : "",
                 state != NULL ? state : "");
}

static Label place(void)
{
    return play_place(NULL);
}

const Screen play_screen = {"play", NULL, event, press, update, draw, place};
