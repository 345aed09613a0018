/* Alien Landing over many seeds: the state machine's rates, and what must never happen. */
#include "support/test.h"

#include "arcade/run/bot_driver.h"
#include "games/aliens/aliens.h"
#include "support/play.h"

static Run run;
static Aliens *const game = (Aliens *)run.state.bytes;

/* Lets bots play, and shows `check` each UFO before and after each tick. */
static void watch_ufos(const char *keys,
                       void (*check)(const Aliens *before, const AliensUfo *was, const AliensUfo *ufo))
{
    static BotDriver bot_driver;
    static Aliens before;
    RunSetup setup = play_setup(&aliens_rules, keys, 0);
    for (setup.seed = 0; setup.seed < 300; setup.seed++) {
        run_start(&run, &setup);
        bot_driver_start(&bot_driver, (Skill)(setup.seed % SKILL_COUNT), setup.seed);
        while (!run_over(&run) && run.ticks < 60 * SECOND) {
            before = *game;
            run_tick(&run, bot_driver_input(&bot_driver, &run));
            for (int i = 0; i < ALIENS_UFOS_MAX && !run_over(&run); i++) {
                if (game->ufos[i].serial != 0 && game->ufos[i].serial == before.ufos[i].serial)
                    check(&before, &before.ufos[i], &game->ufos[i]);
            }
        }
    }
}

static struct {
    int decisions, reversals, changes[ALIENS_STATE_COUNT];
} counts[ALIENS_STATE_COUNT];

/* Counts only in open sky, where nothing but chance changes a state or a direction. */
static void count_decision(const Aliens *before, const AliensUfo *was, const AliensUfo *ufo)
{
    (void)before;
    if (ufo->entry_y != 0 || ufo->state == ALIENS_EXPLODE || int_abs(was->at.x - FIXED(240)) > FIXED(160) ||
        was->at.y < FIXED(50) || was->at.y > FIXED(430))
        return;
    bool reversed = ufo->state == was->state && ufo->velocity.x != was->velocity.x;
    if (game->ticks % ALIENS_DECISION_TICKS != 0) {
        assert_true(ufo->state == was->state && !reversed);
        return;
    }
    counts[was->state].decisions++;
    counts[was->state].reversals += reversed;
    counts[was->state].changes[ufo->state]++;
}

TEST(five_percent_of_decisions_change_state_and_ten_percent_reverse)
{
    const double percents[ALIENS_EXPLODE][ALIENS_EXPLODE] = {
        {95, 2.5, 0, 2.5}, {0, 95, 5, 0}, {2.5, 2.5, 95, 0}, {5, 0, 0, 95}};
    watch_ufos("ufos = 9", count_decision);
    for (int from = 0; from < ALIENS_EXPLODE; from++) {
        assert_true(counts[from].decisions > 50000);
        for (int to = 0; to < ALIENS_EXPLODE; to++) {
            double slack = percents[from][to] > 0 ? 0.25 : 0;
            assert_between(100.0 * counts[from].changes[to] / counts[from].decisions, percents[from][to] - slack,
                           percents[from][to] + slack);
        }
        double reversed = from == ALIENS_STANDBY || from == ALIENS_ATTACK ? 10 : 0;
        assert_between(100.0 * counts[from].reversals / counts[from].changes[from], reversed - 0.3, reversed + 0.3);
    }
}

static bool seen[ALIENS_STATE_COUNT][ALIENS_STATE_COUNT];

static void note_transitions(const Aliens *before, const AliensUfo *was, const AliensUfo *ufo)
{
    (void)before;
    assert_true(was->state == ufo->state || play_events(&run, ALIENS_EVENT_CHANGED) > 0);
    for (int i = 0; i < run.events.count; i++) {
        if (run.events.items[i].type == ALIENS_EVENT_CHANGED)
            seen[run.events.items[i].detail][run.events.items[i].value] = true;
    }
}

TEST(the_tables_transitions_all_happen_and_no_other_does)
{
    const bool allowed[ALIENS_STATE_COUNT][ALIENS_STATE_COUNT] = {
        [ALIENS_STANDBY] = {[ALIENS_ATTACK] = true, [ALIENS_LAND] = true, [ALIENS_EXPLODE] = true},
        [ALIENS_ATTACK] = {[ALIENS_RETREAT] = true},
        [ALIENS_RETREAT] = {[ALIENS_ATTACK] = true, [ALIENS_STANDBY] = true, [ALIENS_EXPLODE] = true},
        [ALIENS_LAND] = {[ALIENS_STANDBY] = true, [ALIENS_EXPLODE] = true},
    };
    watch_ufos("ufos = 9\nbombers = 1\narmoured = 1\ncloakers = 1", note_transitions);
    assert_memory_equal(seen, allowed, sizeof allowed);
}

static int passes_beside;

static void check_missiles(const Aliens *before, const AliensUfo *was, const AliensUfo *ufo)
{
    for (int i = 0; i < ALIENS_MISSILES_MAX && ufo->state != ALIENS_EXPLODE && ufo->hit_tick != game->ticks; i++) {
        const AliensMissile *missile = &game->missiles[i];
        if (missile->serial == 0 || missile->serial != before->missiles[i].serial ||
            before->missiles[i].at.y < was->at.y || missile->at.y > ufo->at.y)
            continue;
        passes_beside++;
        assert_true(int_abs(missile->at.x - ufo->at.x) > FIXED(ALIENS_UFO_HALF_WIDTH));
    }
}

TEST(a_missile_never_passes_through_a_ufo_even_at_the_highest_speeds)
{
    watch_ufos("ufos = 9", check_missiles);
    watch_ufos("ufos = 9\nmissiles = 4\nmissile_speed = 3000\nattack_min = 800\nattack_max = 800", check_missiles);
    assert_true(passes_beside > 10000);
}

static int edge_turns;

static void check_edge(const Aliens *before, const AliensUfo *was, const AliensUfo *ufo)
{
    (void)before;
    Fixed from_edge = int_min(ufo->at.x, FIXED(ALIENS_WIDTH) - ufo->at.x) - FIXED(ALIENS_UFO_HALF_WIDTH);
    int inward = ufo->at.x < FIXED(240) ? 1 : -1;
    assert_true(from_edge >= 0);
    if (was->state != ALIENS_EXPLODE && was->velocity.x != 0 && from_edge == 0)
        edge_turns++;
    /* At the edge it faces inward, and near one it never turns outward. */
    if (from_edge == 0 || (from_edge < FIXED(35) && was->velocity.x * inward >= 0))
        assert_true(ufo->velocity.x * inward >= 0);
    if (was->velocity.x * inward > 0)
        assert_int_not_equal(ufo->at.x, was->at.x);
}

TEST(a_ufo_never_sticks_or_jitters_at_an_edge)
{
    watch_ufos("ufos = 9", check_edge);
    assert_true(edge_turns > 1000);
}
