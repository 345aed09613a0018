#include "screens/play/pair_panels.h"

#include "engine/pair_play.h"
#include "gfx/still.h"
#include "screens/common/control_hints.h"
#include "session/pair.h"
#include "ui/widgets.h"

static Label player_label(int player)
{
    return tr_count("pair.player", player + 1);
}

void pair_draw_player(Rect row, const Game *game, int player, const char *note)
{
    Rect piece = cut_left(&row, row.h, 8);
    shape_disc(rect_centre(piece), piece.h / 2, colour_mix(COLOUR_INK, game->pair->colours[player], 0.3F));
    sprite_fit(game->pair->pieces[player], rect_inset(piece, piece.h * 0.06F, piece.h * 0.06F), WHITE);
    bool large = row.h > 60;
    if (note != NULL)
        DRAW_TEXT(note, cut_bottom(&row, row.h * 0.45F, 0), large ? TEXT_BODY : TEXT_CAPTION, COLOUR_SOFT);
    DRAW_TEXT(player_label(player).text, row, large ? TEXT_TITLE : TEXT_BODY, game->pair->colours[player],
              .bold = true);
}

typedef struct {
    const Game *game;
    Rect panel;
    Controller controllers[RUN_PLAYERS_MAX];
} ControlsCard;

static void paint_controls(const void *look)
{
    const ControlsCard *card = look;
    panel_draw(card->panel);
    for (int player = 0; player < RUN_PLAYERS_MAX; player++) {
        Rect rest = rect_row(rect_inset(card->panel, 14, 12), player, RUN_PLAYERS_MAX, 6);
        pair_draw_player(cut_top(&rest, 28, 5), card->game, player, NULL);
        if (card->controllers[player] != CONTROLLER_NONE)
            control_hints_draw_for_pair(rest, card->game, controller_kind(card->controllers[player]), player);
    }
}

void pair_draw_controls(Rect column, const Game *game)
{
    const float least = 200, most = 264;
    if (column.h < least)
        return;
    ControlsCard card = {.game = game,
                         .panel = cut_bottom(&column, lesser(column.h, most), 0),
                         .controllers = {pair_controller(0), pair_controller(1)}};
    DRAW_STILL(paint_controls, card);
}

void pair_draw_halves(const Game *game)
{
    Rect rest = display.rect, foot = cut_bottom(&rest, 5, 0);
    for (int player = 0; player < RUN_PLAYERS_MAX; player++) {
        if (pair_controller(player) == CONTROLLER_TOUCH)
            shape_rect(rect_column(foot, player, RUN_PLAYERS_MAX, 6), game->pair->colours[player]);
    }
}

/* Each one's count at its end of a bar, which is shared between them in that proportion. */
static void draw_figure(Rect row, const Game *game, const Run *run, int figure)
{
    const PairPlay *pair = game->pair;
    int32_t first = pair->part(&run->state, 0).figures[figure], second = pair->part(&run->state, 1).figures[figure];
    Rect bar = cut_bottom(&row, 6, 2);
    float share = first + second > 0 ? clamp((float)first / (float)(first + second), 0.03F, 0.97F) : 0.5F;
    shape_round(cut_left(&bar, (bar.w - 3) * share, 3), 3, pair->colours[0]);
    shape_round(bar, 3, pair->colours[1]);
    float size = by_shape(TEXT_HEADING, TEXT_BODY, TEXT_BUTTON);
    DRAW_TEXT(tr_number(first).text, cut_left(&row, 64, 0), size, COLOUR_TEXT, .bold = true);
    DRAW_TEXT(tr_number(second).text, cut_right(&row, 64, 0), size, COLOUR_TEXT, ALIGN_RIGHT, .bold = true);
    DRAW_TEXT(tr_named("%s.pair.figure_%d", game->look.id, figure + 1), row, TEXT_SMALL, COLOUR_SOFT, ALIGN_CENTRE);
}

void pair_draw_figures(Rect panel, const Game *game, const Run *run)
{
    panel_draw(panel);
    Rect rest = rect_inset(panel, by_shape(22, 14, 14), by_shape(16, 12, 12)),
         names = cut_top(&rest, rest.h * 0.3F, 6);
    names = rect_around(rect_centre(names), names.w, lesser(names.h, 48));
    pair_draw_player(rect_column(names, 0, 2, 0), game, 0, NULL);
    float width = names.h + 10 + text_width(player_label(1).text, (TextStyle){.size = TEXT_BODY, .bold = true});
    pair_draw_player(cut_right(&names, width, 0), game, 1, NULL);
    for (int figure = 0; figure < PAIR_FIGURES; figure++)
        draw_figure(rect_row(rest, figure, PAIR_FIGURES, 6), game, run, figure);
}
