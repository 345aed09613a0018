/* Double-taps every control of every screen on an upright phone, and compares the outcome with that of one tap. The
 * screens are found by tapping, so a new one is covered by itself. */
#include "support/test.h"

#include "arcade/save/records.h"
#include "arcade/tour/tour_code.h"
#include "screens/common/notice.h"
#include "screens/create/rating_panel.h"
#include "screens/words/puzzle.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/driver.h"
#include "support/tour_driver.h"

enum { PATH_MAX_TAPS = 8, PLACES_MAX = 400 };

/* A screen, as the way to it: a start, and the controls to tap from there. */
typedef struct {
    void (*start)(void);
    int taps[PATH_MAX_TAPS];
    int tap_count;
    Label name;
} Place;

static Place places[PLACES_MAX];
static int place_count;

/* In few frames, as there are thousands of these. */
static void pass(double seconds)
{
    for (int i = 0; i < (int)(seconds * 10 + 0.5); i++)
        driver_frame(100);
}

static void on_phone(void)
{
    app_resize((Viewport){390, 844, 1});
    pass(2);
}

static void at_home(void)
{
    driver_start(390, 844);
    current_player_play_as("Bob");
    current_player_play_as("Ann");
    driver_award("turret", "1", 7, 1000);
    on_phone();
}

static void after_a_win(void)
{
    driver_open("catcher", "1");
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    on_phone();
    pass(1);
}

static void in_a_daily(void)
{
    driver_start(1280, 720);
    driver_click("Daily");
    driver_click("Turret");
    driver_let_bot_play(SKILL_EXPERT, 300);
    on_phone();
}

static void with_a_run_waiting(void)
{
    driver_open("aliens", "1");
    driver_let_bot_play(SKILL_EXPERT, 300);
    driver_key(SCAN_ESCAPE);
    driver_click("Finish later");
    on_phone();
}

static void with_a_perk_to_pick(void)
{
    at_home();
    tour_driver_show((TourTerms){1, 1}, "A");
    pass(1);
}

static void with_tours_over_and_under_way(void)
{
    at_home();
    tour_driver_show((TourTerms){1, 1}, "AxBxx");
    tour_driver_show((TourTerms){1, 1}, "A?");
    screen_show(SCREEN_TOUR_START);
    pass(1);
}

static void in_a_tours_stage(void)
{
    with_a_perk_to_pick();
    tour_driver_enter(0, 0);
    driver_key(SCAN_ESCAPE);
    pass(1);
}

static void sent_a_tour(void)
{
    at_home();
    app_paste(tour_code_write(&(Tour){{1, 1}}).text);
    pass(1);
}

static void rich_in_words(void)
{
    driver_open("words", "1");
    driver_solve_words(puzzle()->board.counted);
    on_phone();
}

static void under_a_notice(void)
{
    rich_in_words();
    app_storage_problem(STORAGE_UNAVAILABLE, "");
    pass(0.1);
}

/* Scrolls to the control if need be. False if it can't be brought into sight. */
static bool find(int id, Vec *at)
{
    const ListedWidget *listed = focus_find(id);
    if (listed != NULL && listed->shown.h < listed->widget.rect.h / 2) {
        input_state.using = USING_KEYS;
        focus_set(id);
        driver_send(DEVICE_SHOWN, 0, 0, (Vec){0, 0});
        pass(1);
        listed = focus_find(id);
    }
    if (listed == NULL || focus_widget_at(rect_centre(listed->shown)) != id)
        return false;
    *at = vec_scale(rect_centre(listed->shown), display.scale);
    return true;
}

static bool tap(int id, bool twice)
{
    Vec at;
    if (!find(id, &at))
        return false;
    driver_tap(POINTER_FINGER, at);
    pass(0.3);
    if (twice)
        driver_tap(POINTER_FINGER, at);
    pass(0.5);
    return true;
}

static void go_to(const Place *place)
{
    place->start();
    for (int i = 0; i < place->tap_count; i++)
        assert_true(tap(place->taps[i], false));
    /* Or the bots might finish, and enable a button, between the two taps. */
    while (screen_current_id() == DIALOG_STAGE_SETTINGS && !rating_panel_rating()->done)
        pass(0.1);
}

/* All that could be bought, lost or started. Settings are left out: two taps on a switch may rightly undo it. */
static Label outcome(void)
{
    int kept = 0;
    for (int i = 0; i < saves_facts()->count; i++) {
        const Fact *fact = saves_facts()->items[i];
        kept += fact->kind != FACT_SETTING && !fact_is_removal(fact);
    }
    const CurrentRun *play = current_run();
    return label("%s at depth %d, %s level %d, %d facts, %d players, %s playing, run %s at tick %d",
                 driver_screen(), screen_depth(), selection_pack()->game, selection_level_index(), kept,
                 fact_set_players(saves_facts())->count, current_player_id(), play->live ? play->id.text : "none",
                 play->live ? play->view.run.ticks : 0);
}

static void note_place(Place place)
{
    /* A dialog is much the same for every game, but each has its own map, briefing and play. */
    bool by_game =
        screen_depth() == 0 && screen_base_id() != SCREEN_HOME && !str_starts_with(driver_screen(), "tour");
    const char *question = screen_current_id() == DIALOG_CONFIRM ? driver_news() : "";
    place.name = label("%s %s %.20s", driver_screen(), by_game ? selection_pack()->game : "", question);
    for (int i = 0; i < place_count && place.tap_count > 0; i++) {
        if (str_equal(places[i].name.text, place.name.text))
            return;
    }
    assert_true(place_count < PLACES_MAX);
    places[place_count++] = place;
}

/* Returns how many controls it tapped, and adds to `faults`. */
static int try_controls(const Place *place, int *faults)
{
    int ids[WIDGETS_MAX], count = 0, tapped = 0;
    go_to(place);
    for (int i = 0; i < focus_widget_count(); i++) {
        if (!focus_widget(i)->widget.inert)
            ids[count++] = focus_widget(i)->widget.id;
    }
    for (int i = 0; i < count; i++) {
        go_to(place);
        Label name = focus_find(ids[i])->name;
        if (!tap(ids[i], false))
            continue;
        tapped++;
        Label once = outcome();
        Place next = *place;
        if (next.tap_count < PATH_MAX_TAPS) {
            next.taps[next.tap_count++] = ids[i];
            note_place(next);
        }
        go_to(place);
        tap(ids[i], true);
        if (!str_equal(outcome().text, once.text)) {
            print_error("\"%s\" on %s:\n  once:  %s\n  twice: %s\n", name.text, place->name.text, once.text,
                        outcome().text);
            ++*faults;
        }
    }
    return tapped;
}

static bool reached(const char *screen)
{
    for (int i = 0; i < place_count; i++) {
        if (str_starts_with(places[i].name.text, label("%s ", screen).text))
            return true;
    }
    return false;
}

TEST(the_second_tap_of_a_double_tap_buys_loses_and_starts_nothing)
{
    void (*const starts[])(void) = {
        at_home,          after_a_win,    in_a_daily,          with_a_run_waiting,
        rich_in_words,    under_a_notice, with_a_perk_to_pick, with_tours_over_and_under_way,
        in_a_tours_stage, sent_a_tour};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        starts[i]();
        note_place((Place){.start = starts[i]});
    }
    int tapped = 0, faults = 0;
    for (int i = 0; i < place_count; i++)
        tapped += try_controls(&places[i], &faults);
    print_message("%d controls on %d screens\n", tapped, place_count);
    assert_int_equal(faults, 0);

    const char *screens[] = {"home",       "map",      "briefing", "play",      "pause",    "results",
                             "watch",      "words",    "menu",     "about",     "controls", "confirm",
                             "daily",      "help",     "packs",    "players",   "replays",  "records",
                             "replay",     "settings", "prompt",   "feats",     "avatars",  "calendar",
                             "tour-start", "tour",     "tour-end", "sent-tour", "perks"};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        if (!reached(screens[i]))
            fail_test("no tap led to the %s screen", screens[i]);
    }
}
