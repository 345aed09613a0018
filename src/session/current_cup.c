#include "session/current_cup.h"

#include "session/current_feats.h"
#include "session/current_player.h"
#include "session/now.h"
#include "session/saves.h"

#define CUP_FILE "cup"

enum { FRESH_MS = 3 * 60 * 60 * 1000 };

static Cup cup;
static int read_revision;
static CupTurn turn;
static bool has_turn;

void current_cup_reset(void)
{
    read_revision = -1;
    has_turn = false;
}

const Cup *current_cup(void)
{
    if (read_revision != saves_file_revision() && !cup_read(&cup, saves_file(CUP_FILE)))
        cup = cup_new();
    read_revision = saves_file_revision();
    return &cup;
}

void current_cup_save(const Cup *changed)
{
    Buffer text = {0};
    cup_write(changed, &text);
    saves_put_file(CUP_FILE, "", buffer_text(&text));
    buffer_free(&text);
    if (changed->has_started && cup_round(changed) == CUP_ROUNDS && cup_round_best(changed, CUP_ROUNDS - 1) > 0)
        current_feats_note(current_player_id(), "party");
}

bool current_cup_is_fresh(void)
{
    return current_cup()->has_started && cup_round(&cup) < CUP_ROUNDS &&
           now_unix_ms() - fact_set_find(saves_facts(), FACT_FILE, CUP_FILE)->time < FRESH_MS;
}

CupTurn current_cup_next_turn(void)
{
    int player = cup_queue(current_cup()).items[0], round = cup_round(&cup);
    return (CupTurn){.player = player,
                     .round = round,
                     .seed = cup_round_seed(&cup, round),
                     .handicap = (Handicap)cup.players[player].handicap,
                     .to_beat = cup_round_best(&cup, round),
                     .seconds_left = CUP_TURN_SECONDS};
}

void current_cup_begin_turn(CupTurn next)
{
    turn = next;
    has_turn = true;
}

const CupTurn *current_cup_turn(void)
{
    return has_turn ? &turn : NULL;
}

void current_cup_note_turn(float seconds_played, int32_t score)
{
    if (!has_turn || turn.is_over)
        return;
    turn.score = score;
    turn.seconds_left = seconds_played < CUP_TURN_SECONDS ? CUP_TURN_SECONDS - seconds_played : 0;
    if (turn.seconds_left == 0)
        current_cup_end_turn();
}

void current_cup_end_turn(void)
{
    if (!has_turn || turn.is_over)
        return;
    turn.is_over = true;
    /* Another window may have played this turn meanwhile, or begun another Cup. */
    Cup changed = *current_cup();
    int32_t *score = &changed.players[turn.player].scores[turn.round];
    if (changed.has_started && cup_round_seed(&changed, turn.round) == turn.seed && *score == CUP_UNPLAYED) {
        *score = turn.score;
        current_cup_save(&changed);
    }
}

void current_cup_drop_turn(void)
{
    has_turn = false;
}
