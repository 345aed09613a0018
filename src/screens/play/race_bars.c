#include "screens/play/race_bars.h"

#include "session/session.h"
#include "ui/widgets.h"

const char *race_name(const Replay *replay)
{
    const char *name = replay->recording.player;
    return name[0] == '\0'                             ? tr("race.rival")
           : str_equal(name, session.player_name.text) ? tr("race.earlier")
                                                       : name;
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
    int32_t own = play.view.run.status.score;
    float most = (float)int_max(int_max(play.rival.result.status.score, own), 1);
    Rect panel = {rect_centre(field).x - 135, greater(field.y, 0) + 4, 270, 46};
    shape_round(panel, 12, colour_fade(COLOUR_INK, 0.72F));
    panel = rect_inset(panel, 10, 4);
    draw_lane(rect_row(panel, 0, 2, 0), tr("race.you"), own, most, play.view.game->look.accent);
    draw_lane(rect_row(panel, 1, 2, 0), race_name(&play.rival), play.ghost.run.status.score, most, COLOUR_MUTED);
}

Label race_verdict(void)
{
    int32_t lead = play.view.run.status.score - play.rival.result.status.score;
    return tr_fill(lead > 0   ? "race.won"
                   : lead < 0 ? "race.lost"
                              : "race.tied",
                   race_name(&play.rival), tr_number(int_abs(lead)).text);
}
