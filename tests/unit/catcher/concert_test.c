/* The rules of Catcher's stages, one by one. */
#include "support/test.h"

#include "arcade/run/bot_driver.h"
#include "audio/commands.h"
#include "games/catcher/concert/fight.h"
#include "games/catcher/concert/music.h"
#include "support/play.h"

enum { LEFT = CATCHER_LEFT, RIGHT = CATCHER_RIGHT, BOTH = LEFT | RIGHT, FIRST_TICK = 60, EIGHTH = 15 };

static Run run;
static const Concert *const game = (const Concert *)&run.state;
static int16_t lag;

static RunSetup setup_of(const char *keys, const char *rows)
{
    Buffer text = {0};
    buffer_format(&text, "tempo = 120\nflight = 1\npoints = 10\n%s\n[grid test]\n%s\n", keys, rows);
    RunSetup setup = play_setup(&catcher_rules, buffer_text(&text), 1);
    buffer_free(&text);
    return setup;
}

static void start(const char *keys, const char *rows)
{
    RunSetup setup = setup_of(keys, rows);
    run_start(&run, &setup);
    lag = 0;
}

static int at_row(int row)
{
    return FIRST_TICK + EIGHTH * row;
}

/* Gives the buttons in every tick before `tick`. */
static void hold_until(int buttons, int tick)
{
    while (run.ticks + 1 < tick && !run_over(&run))
        run_tick(&run, (Input){(uint16_t)buttons, lag});
}

static void tap(int buttons, int tick)
{
    hold_until(0, tick);
    hold_until(buttons, tick + 2);
}

static void tap_rows(int buttons, int first, int last)
{
    for (int row = first; row <= last; row++)
        tap(buttons, at_row(row));
}

static void finish(void)
{
    hold_until(0, INT32_MAX);
}

TEST(a_press_is_perfect_within_3_ticks_and_good_within_7)
{
    for (int late = -9; late <= 9; late++) {
        start("", "o.");
        tap(LEFT, at_row(0) + late);
        finish();
        assert_int_equal(run.status.score, int_abs(late) <= 3 ? 30 : int_abs(late) <= 7 ? 20 : 0);
        assert_int_equal(game->lives, int_abs(late) <= 7 ? 10 : 9);
        assert_int_equal(game->timings[CONCERT_WINDOW_MAX + late], int_abs(late) <= 7);
    }
}

TEST(a_bar_that_is_merely_held_scores_once_and_builds_no_chain)
{
    start("chain_step = 1\nfever = 1", "o. x4");
    hold_until(LEFT, INT32_MAX);
    assert_int_equal(run.status.outcome, OUTCOME_WON);
    assert_int_equal(run.status.score, 40);
    assert_int_equal(game->chain.best + game->best_streak + game->fevers, 1);
}

TEST(a_finger_that_is_still_down_from_the_last_ball_can_press_for_the_next)
{
    start("", "o. x2");
    hold_until(0, at_row(0));
    hold_until(LEFT, at_row(1) + 1);
    tap(LEFT, at_row(1) + 2);
    assert_int_equal(game->perfects, 2);
}

TEST(mashing_counts_only_as_holding)
{
    start("", "o. x8");
    for (int tick = 3; !run_over(&run); tick += 6)
        tap(LEFT, tick);
    assert_int_equal(game->caught, 8);
    assert_int_equal(game->best_streak, 0);
}

TEST(the_players_lag_moves_the_windows_and_has_a_limit)
{
    const int16_t lags[] = {-12, 6, CONCERT_LAG_MAX, 1000};
    for (int i = 0; i < COUNT_OF(lags); i++) {
        start("", "o.");
        lag = lags[i];
        tap(LEFT, at_row(0) + int_min(lag, CONCERT_LAG_MAX));
        assert_int_equal(game->timings[CONCERT_WINDOW_MAX], 1);
    }
}

TEST(the_chain_grows_with_timed_catches_and_a_miss_or_a_stray_press_halves_it)
{
    start("chain_step = 2", "o. x14\n.. x2\no.\n.. x8");
    tap_rows(LEFT, 0, 13);
    assert_int_equal(game->chain.multiplier, 8);
    hold_until(0, at_row(18));
    assert_int_equal(game->chain.multiplier, 4);
    tap(RIGHT, at_row(20));
    assert_int_equal(game->chain.multiplier, 2);
    assert_int_equal(game->lives, 9);
}

TEST(a_near_miss_and_a_tap_in_the_count_in_cost_no_more_of_the_chain)
{
    start("chain_step = 1", "o. x3\n.. x3\no.\n.. x4");
    tap(LEFT, 10);
    tap_rows(LEFT, 0, 2);
    tap(LEFT, at_row(6) + 9);
    assert_int_equal(game->chain.multiplier, 2);
}

TEST(sixteen_perfects_double_the_points_for_four_measures)
{
    start("fever = 16", "o. x60");
    tap_rows(LEFT, 0, 14);
    assert_false(concert_in_fever(game));
    tap_rows(LEFT, 15, 59);
    assert_int_equal(game->fevers, 1);
    assert_int_equal(run.status.breakdown.parts[CONCERT_POINTS_FEVER], 32 * 30);
    assert_int_equal(game->fever_charge, 12);
}

TEST(a_run_of_catches_brings_back_a_lost_life_and_no_more)
{
    start("heal = 3", "o.\n..\no. x9");
    tap_rows(LEFT, 2, 3);
    assert_int_equal(game->lives, 9);
    tap_rows(LEFT, 4, 10);
    assert_int_equal(game->lives, 10);
}

TEST(an_extra_life_may_be_caught_or_let_go)
{
    start("", "+.\n..\n+.");
    tap(LEFT, at_row(0));
    finish();
    assert_int_equal(game->lives, 11);
    assert_int_equal(run.status.stats[CATCHER_STAT_MISTAKES], 0);
}

TEST(a_comet_pays_for_its_length_if_it_is_held_to_near_its_end)
{
    for (int early = 0; early <= 9; early++) {
        start("", "o.\n|. x4");
        hold_until(0, at_row(0));
        hold_until(LEFT, at_row(4) - early);
        finish();
        assert_int_equal(game->comets, early <= 7);
        assert_int_equal(run.status.score, early <= 7 ? 70 : 30);
        assert_int_equal(game->lives, 10);
    }
}

TEST(a_bouncer_lands_again_on_the_other_bar_even_after_the_last_row)
{
    start("", "b.\n..\n.b");
    tap(LEFT, at_row(0));
    tap(RIGHT, at_row(2));
    tap(LEFT, at_row(4));
    finish();
    assert_int_equal(game->perfects, 3);
    assert_int_equal(game->bounces, 2);
    assert_int_equal(game->misses, 0);
}

TEST(a_cracked_ball_needs_a_second_press_in_time)
{
    for (int gap = 20; gap <= 22; gap++) {
        start("", "c.");
        tap(LEFT, at_row(0));
        tap(LEFT, at_row(0) + gap);
        finish();
        assert_int_equal(game->cracked, gap <= 21);
        assert_int_equal(game->misses, gap > 21);
    }
}

TEST(traps_cost_lives_when_pressed_for_or_held_under_and_nothing_when_let_through)
{
    const char *const rows[] = {"d.", "f.", "x."};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        start("", rows[i]);
        assert_true(i == 2 || game->balls[0].colour != game->bars[0].colour);
        tap(RIGHT, at_row(0));
        finish();
        assert_int_equal(game->lives, 10);
        start("", rows[i]);
        tap(LEFT, at_row(0) + 6);
        assert_int_equal(game->lives, i == 2 ? 8 : 9);
        start("lives = 1", rows[i]);
        hold_until(LEFT, INT32_MAX);
        assert_string_equal(run.status.ending, "wrong");
    }
}

TEST(a_finger_that_is_slow_to_lift_after_a_catch_is_spared_the_next_trap)
{
    start("", "o.\nx.\nx.");
    hold_until(0, at_row(0));
    hold_until(LEFT, INT32_MAX);
    assert_int_equal(game->wrong, 1);
}

TEST(a_shifter_becomes_its_bars_symbol_and_a_fake_stops_being_it)
{
    start("colours = 5", "sf");
    const ConcertBall *shifter = &game->balls[0], *fake = &game->balls[1];
    assert_true(shifter->first_colour != CATCHER_HEART && shifter->colour == CATCHER_HEART);
    assert_true(fake->first_colour == CATCHER_STAR && fake->colour != CATCHER_STAR);
}

TEST(bars_swap_and_change_on_their_row_and_later_balls_match_them)
{
    start("", "=.\noo\n*.\noo");
    hold_until(0, at_row(0));
    assert_int_equal(game->bars[0].colour, CATCHER_HEART);
    tap(BOTH, at_row(1));
    assert_true(game->bars[0].colour == CATCHER_STAR && game->bars[1].colour == CATCHER_HEART);
    tap(BOTH, at_row(3));
    assert_true(game->bars[0].colour != CATCHER_STAR && game->bars[0].colour != game->bars[1].colour);
    assert_int_equal(game->balls[game->ball_count - 2].colour, game->bars[0].colour);
    assert_int_equal(game->perfects, 4);
}

TEST(a_call_asks_for_nothing_and_an_echo_is_a_ball)
{
    start("chain_step = 1", "o.\n..\n?. x2\n..\ne.");
    tap(LEFT, at_row(0));
    tap(LEFT, at_row(2));
    tap(LEFT, at_row(5));
    assert_int_equal(game->caught, 2);
    assert_int_equal(game->streak, 2);
}

TEST(a_tempo_word_changes_the_rows_length_from_its_row_on)
{
    start("", "o.\no. bpm90\no. bpm150\no. bpm100\no.");
    const int ticks[] = {60, 75, 95, 107, 125};
    for (int i = 0; i < COUNT_OF(ticks); i++)
        tap(LEFT, ticks[i]);
    assert_int_equal(game->timings[CONCERT_WINDOW_MAX], 5);
}

TEST(clear_rests_for_a_measure_which_is_shorter_in_a_waltz)
{
    start("", "o.\no. clear x2");
    tap(LEFT, at_row(0));
    tap_rows(LEFT, 9, 10);
    assert_int_equal(game->perfects, 3);
    start("band = waltz", "o.\no. clear");
    tap(LEFT, at_row(7));
    assert_int_equal(game->perfects, 1);
}

TEST(every_path_brings_its_ball_on_the_beat_even_in_the_fullest_grid)
{
    const char *const paths[] = {"arc", "rain", "fountain", "spiral", "orbit", "veiled"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        RunSetup setup =
            play_setup(&catcher_rules, label("flight = 2.4\n[grid test]\noo bpm150 %s x99", paths[i]).text, 1);
        run_start(&run, &setup);
        lag = CONCERT_LAG_MAX;
        int first = game->balls[0].arrival_tick;
        assert_true(game->balls[0].launch_tick >= 0);
        for (int row = 0; row < 99; row++)
            tap(BOTH, first + 12 * row + lag);
        assert_int_equal(game->timings[CONCERT_WINDOW_MAX], 2 * 99);
    }
}

TEST(a_prompt_shows_as_its_rows_ball_is_launched)
{
    start("", ".. x8\no. say \"Now\"\n.. x40");
    hold_until(0, at_row(8) - SECOND);
    assert_int_equal(run.status.saying, 0);
    hold_until(0, at_row(8) - SECOND + 1);
    assert_int_equal(run.status.saying, 1);
    hold_until(0, at_row(8) + GRID_SAYING_TICKS);
    assert_int_equal(run.status.saying, 0);
}

TEST(only_perfects_hit_a_boss_and_they_hit_harder_while_it_is_open)
{
    start("boss_health = 20", "O. tell\no. attack\no.\no. open\n.. x8");
    tap(LEFT, at_row(1));
    tap(LEFT, at_row(2) + 5);
    tap(LEFT, at_row(3));
    finish();
    assert_int_equal(game->fight.boss.parts[0].health, 16);
    assert_int_equal(run.status.outcome, OUTCOME_LOST);
    assert_string_equal(run.status.ending, "outplayed");
}

TEST(a_verses_part_cannot_be_hurt_before_its_verse_and_a_beaten_boss_does_no_harm)
{
    start("boss_health = 2", "S.\no. x8\no. clear x3\n.. x4\no. x4");
    tap_rows(LEFT, 1, 8);
    hold_until(0, at_row(8) + 10);
    assert_true(concert_boss_is_dazed(game));
    assert_int_equal(game->fight.boss.parts[0].health, 3);
    hold_until(0, at_row(9) + 20); /* the last shots land in the next verse */
    tap_rows(LEFT, 17, 19);
    finish();
    assert_string_equal(run.status.ending, "boss");
    assert_int_equal(game->lives, 10);
    assert_int_equal(game->misses, 4);
}

TEST(the_finish_pays_for_lives_and_for_each_tick_nearer_the_beat)
{
    start("life_points = 100\nsteady_points = 1", "o. x2");
    tap(LEFT, at_row(0));
    tap(LEFT, at_row(1) + 2);
    finish();
    assert_int_equal(run.status.breakdown.parts[CONCERT_POINTS_FINISH], 1000 + 7 + 5);
}

TEST(in_a_pair_any_button_of_a_player_arms_their_own_bar_with_their_own_lag)
{
    RunSetup setup = setup_of("", "oo");
    setup.players = 2;
    run_start(&run, &setup);
    while (!run_over(&run)) {
        int tick = run.ticks + 1;
        run_tick_all(&run, (Inputs){{{tick == at_row(0) ? RIGHT : 0}, {tick == at_row(0) + 9 ? BOTH : 0, 9}}});
        assert_int_equal(game->bars[0].armed, tick == at_row(0));
        assert_int_equal(game->bars[1].armed, tick == at_row(0) + 9);
    }
    assert_int_equal(game->perfects, 2);
    assert_int_equal(run_players(&run), 2);
}

static CuedNote cued_note(int eighth)
{
    SongCue cue = {0};
    concert_cue_song(game, run.ticks, &cue, &(float){0});
    for (int i = cue.note_count - 1; i >= 0; i--) {
        if (cue.notes[i].eighth == (float)eighth)
            return cue.notes[i];
    }
    fail_test("no note is cued on eighth %d", eighth);
    return (CuedNote){0};
}

TEST(a_catch_plays_its_rows_note_in_the_levels_key_and_a_miss_plays_none)
{
    start("key = 2", "o. A4\no. E5");
    hold_until(0, at_row(0));
    assert_true(cued_note(0).gain == 0);
    tap(LEFT, at_row(0) + 5);
    assert_true(cued_note(0).gain == 1 && cued_note(0).semitones == 2);
    hold_until(0, at_row(1) + 9);
    assert_true(cued_note(1).gain == 0 && cued_note(1).semitones == 9);
}

TEST(after_a_perfect_the_next_note_starts_on_trust_and_is_cut_if_no_perfect_follows)
{
    start("", "o. x2");
    tap(LEFT, at_row(0));
    assert_true(cued_note(1).gain == 1);
    hold_until(0, at_row(1) + 5);
    assert_true(cued_note(1).gain == 0);
}

TEST(a_grid_with_no_notes_gets_a_tune_that_fits_its_chords_returns_and_varies)
{
    RunSetup setup = setup_of("", "o. x64\no. x64\no. x64");
    TuneReader reader = tune_start((const CatcherLevel *)setup.level.values, &setup.grid);
    TuneNote notes[192];
    uint32_t used = 0;
    int differences = 0;
    for (int i = 0; i < COUNT_OF(notes); i++) {
        TuneStep step = tune_next(&reader, &setup.grid);
        assert_true(tune_in_chord(step.notes[0], step.chord));
        used |= 1U << (notes[i] = step.notes[0]);
        differences += i >= 64 && i < 128 && notes[i] != notes[i - 64];
    }
    assert_memory_equal(notes, notes + 128, 64 * sizeof *notes);
    assert_true(differences > 8 && __builtin_popcount(used) >= 6);
}

TEST(an_editors_row_sounds_the_note_that_a_catch_would_play)
{
    RunSetup setup = setup_of("key = -2", ".. x3\no. E5 clear\n..\nx.");
    audio_take_commands();
    for (int row = -1; row <= 4; row++)
        concert_sound_row(setup.level.values, &setup.grid, row);
    const AudioCommands *commands = audio_take_commands();
    assert_int_equal(commands->play_count, 2);
    assert_string_equal(commands->plays[0].name, "catcher.note");
    assert_true(commands->plays[0].voicing.semitones == 5);
    assert_string_equal(commands->plays[1].name, "catcher.dud");
}
