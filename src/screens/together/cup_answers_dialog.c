/* The answers of the Cup's round of Words, once everyone has played it. */
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/together/cup_parts.h"

static void draw_body(Rect *rest)
{
    int round = cup_answered_round();
    Buffer text = {0};
    bool has_come = round == CUP_ROUNDS || cup_game(round)->mode->list_answers(
                                               cup_pack(round), cup_round_seed(current_cup(), round), &text);
    dialog_text(rest, has_come ? buffer_text(&text) : tr("loading.busy"), COLOUR_TEXT);
    buffer_free(&text);
}

static void draw(void)
{
    dialog_draw(tr("cup.answers"), 560, draw_body);
}

const Screen cup_answers_dialog = {
    .name = "cup-answers",
    .event = dialog_event,
    .update = dialog_update,
    .draw = draw,
};
