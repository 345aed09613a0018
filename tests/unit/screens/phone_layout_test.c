/* What phones must show of the maps and the results without any scrolling. */
#include "support/test.h"

#include <string.h>

#include "screens/common/labels.h"
#include "screens/map/map_view.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/selection.h"
#include "support/driver.h"

static const char *wanted;
static int whole_sightings;

static void note_line(const TextLine *line)
{
    whole_sightings += str_equal(line->text.text, wanted) && !line->cut && line->seen.h >= line->ink.h - 0.5F &&
                       line->seen.w >= line->ink.w - 0.5F;
}

static void assert_shown_whole(const char *text)
{
    wanted = text;
    whole_sightings = 0;
    text_watch(note_line);
    draw_begin(display.width, display.height, display.scale);
    screen_current()->draw();
    draw_end();
    text_watch(NULL);
    if (whole_sightings == 0)
        fail_test("\"%s\" is not shown whole on %s at %dx%d", text, app_title(), display.width, display.height);
}

static void open_map(const Pack *pack)
{
    selection_set(pack, 0);
    screen_show(SCREEN_HOME);
    screen_show(SCREEN_MAP);
    driver_wait(0.5);
}

TEST(every_map_has_its_title_on_an_upright_phone)
{
    for (int width = 360; width <= 390; width += 30) {
        driver_start(width, 800);
        for (int i = 0; i < 2 * packs_count(); i++) {
            driver_choose_language(i % 2 == 0 ? "en" : "ru");
            open_map(packs_at(i / 2));
            assert_shown_whole(game_text(packs_at(i / 2)->game, "name"));
        }
    }
}

static bool shows_a_whole_node(void)
{
    for (int i = 0; i < focus_widget_count(); i++) {
        const Widget *widget = &focus_widget(i)->widget;
        if (widget->id >= WIDGET_FIRST_NODE && widget->rect.y > display.button_height &&
            rect_bottom(widget->rect) < display.rect.h - display.button_height)
            return true;
    }
    return false;
}

TEST(no_map_scrolls_past_its_levels_on_a_phone_on_its_side)
{
    driver_start(800, 360);
    for (int i = 0; i < 2 * packs_count(); i++) {
        open_map(packs_at(i / 2));
        driver_send(DEVICE_WHEEL, 0, 0, (Vec){0, i % 2 == 0 ? 500 : -500});
        driver_wait(1.5);
        assert_true(shows_a_whole_node());
    }
}

TEST(results_show_every_goal_on_a_phone_on_its_side)
{
    const char *const levels[][2] = {{"turret", "1"}, {"aliens", "1-1"}};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        driver_open(levels[i][0], levels[i][1]);
        app_resize((Viewport){800, 360, 1});
        driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
        driver_wait(5);
        assert_string_equal(driver_screen(), "results");
        for (int star = 0; star < STARS; star++)
            assert_shown_whole(goal_label(selection_pack()->rules, selection_level()->goals[star], i == 1).text);
    }
}
