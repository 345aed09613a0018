#include "screens/together/cup_standings.h"

#include "screens/common/cup_turn.h"
#include "screens/common/medals.h"
#include "screens/together/cup_parts.h"
#include "ui/widgets.h"

static const float ROUND_WIDTH = 54, PROGRAMME_HEIGHT_LEAST = 110;

static float total_width(void)
{
    return by_shape(64, 34, 38);
}

/* Points for a finished round, and in the present one the score. */
static void draw_round_cell(Rect cell, int player, int round)
{
    const Cup *cup = current_cup();
    int32_t score = cup->players[player].scores[round];
    bool is_finished = round < cup_round(cup), is_best = score == cup_round_best(cup, round);
    if (score == CUP_UNPLAYED || round > cup_round(cup))
        return;
    Label text = tr_number(is_finished ? cup_points(cup, player, round) : score);
    if (is_finished && display.shape != SHAPE_WIDE)
        text = label("+%d", cup_points(cup, player, round));
    else if (is_finished && is_best)
        shape_disc(rect_centre(cell), 17, colour_fade(COLOUR_STAR, 0.14F));
    DRAW_TEXT(score == CUP_SKIPPED ? "–" : text.text, cell, is_finished ? by_shape(TEXT_BODY, 14, 14) : TEXT_SMALL,
              is_best ? COLOUR_STAR : COLOUR_SOFT, ALIGN_CENTRE, .bold = is_best || !is_finished);
}

static void draw_climb(Rect rest, int climb)
{
    if (climb == 0 || rest.w < 30)
        return;
    Colour colour = climb > 0 ? COLOUR_GOOD : COLOUR_WARNING;
    Vec at = rect_centre(cut_left(&rest, 12, 2));
    float up = climb > 0 ? 5 : -5;
    shape_polygon((const Vec[]){vec_move(at, 0, -up), vec_move(at, up, up), vec_move(at, -up, up)}, 3, colour,
                  colour);
    DRAW_TEXT(tr_number(int_abs(climb)).text, rest, TEXT_CAPTION, colour, .bold = true);
}

/* A narrow table has room for one round: the present one once anyone has played it, and until then the last. */
static int latest_round(void)
{
    const Cup *cup = current_cup();
    int round = cup_round(cup);
    return round == CUP_ROUNDS || (round > 0 && cup_queue(cup).count == cup_count_playing(cup)) ? round - 1 : round;
}

static void draw_row(Rect row, int player)
{
    const Cup *cup = current_cup();
    CupOrder queue = cup_queue(cup);
    int rounds = cup_round(cup), place = cup_place(cup, player, rounds);
    bool has_left = cup->players[player].presence == CUP_LEFT, is_placed = rounds > 0 && !has_left;
    bool is_next = queue.count > 0 && queue.items[0] == player, leads = is_placed && place == 1;
    Colour mark = is_next ? cup_game(rounds)->look->accent : COLOUR_STAR;
    shape_round(row, 10, is_next || leads ? colour_mix(COLOUR_PANEL, mark, 0.16F) : RGB(0x262B56));
    if (is_next || leads)
        shape_round_outline(row, 10, is_next ? 2 : 1.5F, colour_fade(mark, is_next ? 1 : 0.6F));

    float size = lesser(row.h - 6, 50), text_size = clamp(row.h * 0.4F, TEXT_SMALL, by_shape(TEXT_HEADING, 17, 18));
    row = rect_inset(row, by_shape(10, 4, 6), 3);
    Rect rank = cut_left(&row, size * 0.8F, 4);
    if (is_placed && place <= CUP_MEDALS)
        sprite_fit(medal_sprite(STARS + 1 - place), rank, WHITE);
    else if (is_placed)
        DRAW_TEXT(tr_number(place).text, rank, text_size - 1, COLOUR_SOFT, ALIGN_CENTRE, .bold = true);
    sprite_fit(cup_avatar(player), cut_left(&row, size, size / 4), colour_fade(WHITE, has_left ? 0.35F : 1));
    DRAW_TEXT(tr_number(cup_total(cup, player, rounds)).text, cut_right(&row, total_width() - 6, 6),
              text_size * 1.2F, leads ? COLOUR_STAR : COLOUR_TEXT, ALIGN_RIGHT, .bold = true);
    if (display.shape == SHAPE_WIDE) {
        for (int round = CUP_ROUNDS - 1; round >= 0; round--)
            draw_round_cell(cut_right(&row, ROUND_WIDTH, 0), player, round);
    } else {
        draw_round_cell(cut_right(&row, ROUND_WIDTH, 0), player, latest_round());
    }
    cut_left(&row,
             DRAW_TEXT(cup_player_name(player), row, text_size, has_left ? COLOUR_MUTED : COLOUR_TEXT, .bold = true,
                       .may_cut = true),
             8);
    if (is_placed && rounds > 1)
        draw_climb(row, cup_place(cup, player, rounds - 1) - place);
}

/* Each round's game, in the room that a few players leave. Those to come are dim. */
static void draw_programme(Rect room)
{
    for (int round = 0; round < CUP_ROUNDS; round++) {
        Rect cover = rect_column(room, round, CUP_ROUNDS, 6);
        together_draw_cover(cover, cup_game(round)->look, COLOUR_PANEL);
        if (round > cup_round(current_cup()))
            shape_round(cover, 10, colour_fade(COLOUR_PANEL, 0.6F));
    }
}

void cup_draw_standings(Rect panel)
{
    CupOrder order = cup_standings(current_cup(), cup_round(current_cup()));
    float gap = by_shape(6, 3, 3);
    panel_draw(panel);
    Rect rest = rect_inset(panel, by_shape(10, 5, 6), by_shape(10, 5, 6));
    if (display.shape == SHAPE_WIDE) {
        Rect heading = rect_inset(cut_top(&rest, 46, 6), 10, 6);
        caption_draw(tr("cup.points"), cut_right(&heading, total_width(), 0), COLOUR_MUTED, ALIGN_RIGHT);
        for (int round = CUP_ROUNDS - 1; round >= 0; round--)
            cup_draw_bead(cut_right(&heading, ROUND_WIDTH, 0), round,
                          round <= cup_round(current_cup()) ? 1 : 0.35F);
        DRAW_TEXT(tr("cup.standings"), heading, 24, COLOUR_TEXT, .bold = true);
    }
    float height = (by_shape(84, 56, 56) + gap) * (float)order.count;
    if (rest.h - height >= PROGRAMME_HEIGHT_LEAST)
        draw_programme(cut_bottom(&rest, lesser(rest.h - height - gap, rest.w * 0.45F), 2 * gap));
    rest.h = lesser(rest.h, height * 1.4F);
    for (int i = 0; i < order.count; i++)
        draw_row(rect_row(rest, i, order.count, gap), order.items[i]);
}
