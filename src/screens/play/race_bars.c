#include "screens/play/race_bars.h"

#include "session/current_run.h"
#include "ui/widgets.h"

/* Who played it: a name, or "Rival". */
static const char *race_name(const Replay *replay)
{
    const char *name = replay->recording.player;
    if (replay_is_own(replay))
        return tr("race.earlier");
    return name[0] != '\0' ? name : tr("race.rival");
}

static void draw_lane(Rect row, const char *name, int32_t score, float most, Colour colour)
{
    DRAW_TEXT(name, cut_left(&row, 78, 6), TEXT_CAPTION, COLOUR_TEXT, .bold = true, .may_cut = true);
    DRAW_TEXT(tr_number(score).text, cut_right(&row, 62, 6), TEXT_SMALL, COLOUR_TEXT, ALIGN_RIGHT, .bold = true,
              .may_cut = true);
    meter_draw(rect_around(rect_centre(row), row.w, 8), (float)score / most, colour);
}

void race_bars_draw(Rect field)
{
    int32_t own = current_run()->view.run.status.score;
    float most = (float)int_max(int_max(current_run()->rival.result.status.score, own), 1);
    Rect panel = {rect_centre(field).x - 135, greater(field.y, 0) + 4, 270, 46};
    shape_round(panel, 12, colour_fade(COLOUR_INK, 0.72F));
    panel = rect_inset(panel, 10, 4);
    draw_lane(rect_row(panel, 0, 2, 0), tr("race.you"), own, most, current_run()->view.game->look.accent);
    draw_lane(rect_row(panel, 1, 2, 0), race_name(&current_run()->rival), current_run()->ghost.run.status.score,
              most, COLOUR_MUTED);
}

Label race_verdict(void)
{
    int32_t lead = current_run()->view.run.status.score - current_run()->rival.result.status.score;
    static const char *const verdicts[] = {"race.lost", "race.tied", "race.won"};
    return tr_fill(verdicts[int_sign(lead) + 1], race_name(&current_run()->rival), tr_number(int_abs(lead)).text);
}
