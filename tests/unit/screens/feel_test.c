#include "support/test.h"

#include "audio/synth.h"
#include "engine/effects.h"
#include "screens/play/play_flow.h"
#include "session/current_run.h"
#include "session/settings.h"
#include "support/driver.h"

static uint64_t picture_after(double seconds)
{
    driver_wait(seconds);
    const Frame *frame = driver_frame(0);
    Hash hash = hash_start();
    for (int i = 0; frame != NULL && i < frame->vertex_count; i++)
        HASH_FIELDS(&hash, lroundf(frame->vertices[i].x), lroundf(frame->vertices[i].y));
    return hash.value;
}

TEST(a_heavy_hit_holds_the_picture_while_the_rules_and_the_input_go_on)
{
    driver_open("turret", "1");
    driver_wait(1);
    effect_hurt(5, 10);
    play_tick((Input){0});
    int32_t held_at = current_run()->view.run.ticks;
    play_tick((Input){1});
    assert_ptr_not_equal(run_view_scene(&current_run()->view).state, &current_run()->view.run.state);
    assert_int_equal(current_run()->recording.inputs[held_at].buttons, 1);
    driver_wait(0.1);
    assert_ptr_equal(run_view_scene(&current_run()->view).state, &current_run()->view.run.state);
}

TEST(the_score_counts_up_and_arrives)
{
    driver_open("turret", "1");
    while (current_run()->view.run.status.score == 0)
        driver_let_bot_play(SKILL_EXPERT, 1);
    assert_between(current_run()->view.shown_score, 1, current_run()->view.run.status.score - 1);
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    driver_wait(1);
    assert_int_equal(current_run()->view.shown_score, current_run()->view.run.status.score);
}

TEST(the_focused_card_plays_silently_saves_nothing_and_then_rests)
{
    driver_start(1280, 720);
    driver_choose("music", 0);
    app_facts_saved(app_unsaved_count());
    synth_load(&(Error){""});
    uint64_t first = picture_after(6);
    assert_int_not_equal(picture_after(1), first);
    assert_true(synth_silent());
    driver_wait(14);
    assert_int_equal(driver_wait(1), 0);
    assert_int_equal(app_unsaved_count(), 0);
}

TEST(the_words_card_plays_too_and_then_rests)
{
    driver_start(1280, 720);
    for (int i = 0; i < 4; i++)
        driver_key(SCAN_RIGHT);
    uint64_t first = picture_after(6);
    assert_contains(focus_find(focus_get())->name.text, "Words");
    assert_int_not_equal(picture_after(1), first);
    driver_wait(14);
    assert_int_equal(driver_wait(1), 0);
}
