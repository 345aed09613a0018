#include "support/tour_driver.h"

#include "support/test.h"

#include <string.h>

#include "app/redraw.h"
#include "screens/common/emblems.h"
#include "screens/common/labels.h"
#include "screens/play/play_flow.h"

void tour_pretend(Tour *tour, const char *attempts)
{
    static const char letters[] = "xCBAS";
    static Run run = {.setup.level = {.grade_b = 200, .grade_a = 300, .grade_s = 400}, .ticks = 3600};
    for (; *attempts != '\0'; attempts++) {
        if (tour_phase(tour) == TOUR_PICKING)
            tour_take(tour, 0);
        if (tour_phase(tour) == TOUR_CHOOSING)
            tour_enter(tour, 0);
        if (*attempts == '?')
            return;
        run.status.score = 100 * (int32_t)(strchr(letters, *attempts) - letters);
        run.status.outcome = *attempts == 'x' ? OUTCOME_LOST : OUTCOME_WON;
        tour_finish(tour, &run);
    }
}

void tour_driver_show(TourTerms terms, const char *attempts)
{
    Tour tour = {terms};
    tour_pretend(&tour, attempts);
    driver_hesitate();
    current_tour_begin(&tour);
    screen_show(SCREEN_TOUR);
    app_mark_changed();
}

void tour_driver_enter(int offer, int door)
{
    assert_string_equal(driver_screen(), "tour");
    const char *game = game_text(tour_door(current_tour(), door).game->rules->id, "name");
    if (tour_phase(current_tour()) == TOUR_PICKING)
        driver_click(label("%s.", modifier_name(tour_offer(current_tour(), offer)->id)).text);
    driver_click(game);
    driver_click(tr_fill("tour.play", game, "").text);
    assert_string_equal(driver_screen(), "play");
}

void tour_driver_finish_stage(Skill skill)
{
    screen_show(SCREEN_PLAY);
    driver_let_bot_play(skill, RUN_TICKS_DEFAULT);
    play_pause();
    app_mark_changed();
    assert_string_equal(driver_screen(), "results");
    driver_wait(0.6);
    driver_click(tr("tour.go_on"));
}

const char *tour_driver_text(void)
{
    static char kept[4096];
    Buffer text = {0};
    tour_write(current_tour(), &text);
    assert_true(str_copy(kept, sizeof kept, text.data));
    buffer_free(&text);
    return kept;
}
