#include "support/together.h"
#include "app/redraw.h"

#include "support/test.h"

#include "screens/common/cup_turn.h"
#include "screens/common/labels.h"
#include "session/packs.h"

bool together_takes_pairs(const GameEntry *game)
{
    return game->action != NULL && packs_adventure_of(game->look->id) != NULL;
}

void together_open(const GameEntry *game)
{
    app_mark_changed();
    driver_click(tr("home.together"));
    driver_wait(0.3);
    driver_click(game_text(game->look->id, "name"));
}

void together_start_cup(int players)
{
    app_mark_changed();
    driver_click(tr("home.together"));
    driver_wait(0.3);
    driver_click(tr("cup.title"));
    for (int player = CUP_PLAYERS_MIN; player < players; player++)
        driver_click(cup_player_name(player));
    driver_click(tr_count("cup.start", players).text);
    driver_wait(0.3);
    assert_string_equal(driver_screen(), "cup");
}

int32_t together_play_turn(Skill skill)
{
    driver_hesitate();
    driver_key(SCAN_ENTER);
    const CupTurn *turn = current_cup_turn();
    assert_non_null(turn);
    driver_frame(0);
    if (str_equal(driver_screen(), "play"))
        driver_let_bot_play(skill, CUP_TURN_SECONDS * TICKS_PER_SECOND);
    else
        driver_solve_words((int)skill);
    /* The time passes in long frames, most of them undrawn. */
    for (int step = 0; !turn->is_over; step++) {
        assert_true(step < 100);
        screen_update(1);
    }
    int32_t score = turn->score;
    screen_update(2);
    driver_frame(300);
    assert_string_equal(driver_screen(), "cup");
    return score;
}
