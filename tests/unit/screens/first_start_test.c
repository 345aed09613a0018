/* What a newcomer meets: one button at home, and hints that neither mislead nor hide the game. */
#include "support/test.h"

#include <string.h>

#include "app/redraw.h"
#include "games/downward/descent/art.h"
#include "screens/play/play_scene.h"
#include "session/current_run.h"
#include "support/driver.h"

static const char *wanted;
static Rect sightings[8];
static int sighting_count;

static void note_line(const TextLine *line)
{
    if (str_equal(line->text.text, wanted) && sighting_count < COUNT_OF(sightings))
        sightings[sighting_count++] = line->ink;
}

/* How many lines on the screen say just that. */
static int sight(const char *text)
{
    wanted = text;
    sighting_count = 0;
    text_watch(note_line);
    app_mark_changed();
    driver_frame(0);
    text_watch(NULL);
    return sighting_count;
}

static int play_buttons_on(const char *widget)
{
    Rect rect = driver_widget(widget);
    int count = 0;
    for (int i = sight("Play") - 1; i >= 0; i--)
        count += rect_contains(rect, rect_centre(sightings[i]));
    return count;
}

TEST(home_has_one_play_button_until_the_first_star_and_it_is_on_a_game)
{
    for (Using using = USING_MOUSE; using <= USING_PAD; using ++) {
        driver_start(390, 844);
        input_state.using = using;
        driver_wait(0.6);
        assert_int_equal(play_buttons_on("Turret"), 1);
        app_resize((Viewport){1280, 720, 1});
        driver_wait(0.1);
        assert_int_equal(play_buttons_on("Turret"), 1);
        assert_int_equal(play_buttons_on("Catcher") + play_buttons_on("Daily"), 0);
    }
    driver_award("turret", "1", 1, 100);
    assert_int_equal(play_buttons_on("Daily"), 1);
}

TEST(a_legend_lists_only_the_keys_that_work_in_the_run)
{
    driver_open("downward", "1-1");
    input_state.using = USING_KEYS;
    assert_contains(driver_text(), "← → Walk ↓ Dive");
    driver_open("downward", "1");
    input_state.using = USING_KEYS;
    assert_contains(driver_text(), "← → Walk");
    assert_null(strstr(driver_text(), "Dive"));
    assert_null(strstr(driver_text(), "Player 2"));
    input_state.using = USING_MOUSE;
    assert_null(strstr(driver_text(), "dives"));
    driver_open("downward", "1-1");
    assert_contains(driver_text(), "dives");
}

TEST(a_hint_at_a_stages_start_is_clear_of_the_miner)
{
    for (int i = 0; i < 18; i++) {
        driver_open("downward", label("%d-%d", i / 6 + 1, i % 6 + 1).text);
        app_resize((Viewport){390, 844, 1});
        input_state.using = USING_TOUCH;
        assert_int_equal(sight("Tap to start"), 1);
        const Descent *game = (const Descent *)&current_run()->view.run.state;
        Rect field = play_field();
        float feet = descent_pixels(game->miners[0].body.at.y - game->view_y) / DOWNWARD_HEIGHT;
        /* Below him, as he only rises until the player moves. */
        assert_between(sightings[0].y, rect_at(field, 0, feet).y + 100, rect_bottom(field));
    }
}
