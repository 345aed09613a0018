/* Finds a Tour whose first act two thumbs can win, and prints how, as JSON. tests/browser/tour.test.js plays it.
 *
 * The expert keeps to Catcher and Downward and to their two lowest buttons, which touches can give. It gives up the
 * first stage, and takes the first perk of each offer. Each touch costs the test a frame, so the Tour with the
 * fewest is taken, and a miner changes its mind only now and then. */
#include <stdio.h>

#include "base/json.h"
#include "support/tours.h"

enum { SEEDS = 60, THUMB_BUTTONS = 3, MINER_TICKS = 10 };

/* TOUR_DOORS if there is none. */
static int door_for_thumbs(const Tour *tour)
{
    int door = 0;
    while (door < TOUR_DOORS && !str_equal(tour_door(tour, door).game->rules->id, "catcher") &&
           !str_equal(tour_door(tour, door).game->rules->id, "downward"))
        door++;
    return door;
}

/* Writes each input that differs from the one before. */
static void play(Run *run, Json *json)
{
    static BotDriver bot_driver;
    bot_driver_start(&bot_driver, SKILL_EXPERT, run->setup.seed);
    json_open_array(json, "changes");
    for (uint16_t held = 0; !run_over(run);) {
        Input input = {.buttons = bot_driver_input(&bot_driver, run).buttons & THUMB_BUTTONS};
        if (str_equal(run->setup.rules->id, "downward") && run->ticks % MINER_TICKS != 0)
            input.buttons = held;
        if (input.buttons != held) {
            json_open_object(json, NULL);
            json_int(json, "tick", run->ticks);
            json_int(json, "buttons", input.buttons);
            json_close_object(json);
        }
        held = input.buttons;
        run_tick(run, input);
    }
    json_close_array(json);
}

static bool win_stage(Tour *tour, Json *json)
{
    static Run run;
    if (tour_phase(tour) == TOUR_PICKING)
        tour_take(tour, 0);
    int door = door_for_thumbs(tour);
    if (door == TOUR_DOORS)
        return false;
    const Pack *adventure = tours_adventure(tour_door(tour, door).game->rules);
    tour_enter(tour, door);
    RunSetup setup = tour_setup(tour, adventure);
    run_start(&run, &setup);
    json_open_object(json, NULL);
    json_int(json, "door", door);
    play(&run, json);
    tour_finish(tour, &run);
    json_int(json, "score", tour_score(tour));
    json_close_object(json);
    return run.status.outcome == OUTCOME_WON;
}

static bool win_first_act(uint32_t seed, Json *json)
{
    Tour tour = {{seed, 1, tour_first_perks()}};
    tour_enter(&tour, 0);
    tour.attempts[0].outcome = OUTCOME_LOST;
    json_open_object(json, NULL);
    json_int(json, "seed", seed);
    json_open_array(json, "stages");
    while (tour_stages_won(&tour) < TOUR_ACT_STAGES) {
        if (!win_stage(&tour, json))
            return false;
    }
    json_close_array(json);
    json_close_object(json);
    return true;
}

int main(void)
{
    Buffer shortest = {0}, text = {0};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        buffer_clear(&text);
        if (win_first_act(seed, &(Json){.out = &text}) && (shortest.size == 0 || text.size < shortest.size)) {
            buffer_clear(&shortest);
            buffer_add_text(&shortest, text.data);
        }
    }
    if (shortest.size > 0)
        return puts(shortest.data) == EOF;
    fputs("two thumbs win the first act of no Tour\n", stderr);
    return 1;
}
