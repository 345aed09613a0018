#include "screens/together/cup_parts.h"

#include "screens/common/control_hints.h"
#include "screens/common/cup_turn.h"
#include "screens/common/labels.h"
#include "screens/common/medals.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "session/packs.h"
#include "session/run_options.h"
#include "session/settings.h"

enum { RAYS = 16, CONFETTI = 28, MEDALS = 3 };

void cup_begin(void)
{
    Cup cup = *current_cup();
    cup_start(&cup, run_options_seed(), settings_language()->code);
    current_cup_save(&cup);
    screen_sound("go");
    screen_fade_to(SCREEN_CUP);
}

const GameEntry *cup_game(int round)
{
    return &registry[cup_round_game(current_cup(), round)];
}

const Pack *cup_pack(int round)
{
    const GameEntry *game = cup_game(round);
    const Pack *adventure = packs_adventure_of(game->look->id);
    return adventure != NULL ? adventure : packs_builtin(game, current_cup()->language);
}

static void draw_bead(Rect rect, int round, float opacity)
{
    const GameLook *look = cup_game(round)->look;
    float radius = lesser(rect.w, rect.h) / 2;
    shape_disc(rect_centre(rect), radius, colour_mix(COLOUR_PANEL, look->accent, 0.35F * opacity));
    sprite_fit(look->icon, rect_around(rect_centre(rect), radius * 1.5F, radius * 1.5F),
               colour_fade(WHITE, opacity));
}

void cup_draw_rounds(Rect rect)
{
    int present = cup_round(current_cup());
    float step = rect.w / CUP_ROUNDS, radius = rect.h * 0.42F;
    for (int round = 0; round < CUP_ROUNDS; round++) {
        Vec at = rect_centre(rect_column(rect, round, CUP_ROUNDS, 0));
        if (round + 1 < CUP_ROUNDS)
            shape_line(at, vec_move(at, step, 0), 3, round < present ? COLOUR_STAR : COLOUR_EDGE);
        draw_bead(rect_around(at, 2 * radius, 2 * radius), round, round <= present ? 1 : 0.45F);
        if (round == present)
            shape_ring(at, radius + 3, 2.5F, WHITE);
        if (round < present) {
            Vec tick = vec_move(at, radius * 0.7F, radius * 0.7F);
            shape_disc(tick, 8, COLOUR_GOOD);
            sprite_fit(SPRITE_ICON_CHECK, rect_around(tick, 11, 11), COLOUR_INK);
        }
    }
}

/* ---- The standings ---- */

static const float ROUND_WIDTH = 54;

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
    if (is_placed && place <= MEDALS)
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
            draw_bead(cut_right(&heading, ROUND_WIDTH, 0), round, round <= cup_round(current_cup()) ? 1 : 0.35F);
        DRAW_TEXT(tr("cup.standings"), heading, 24, COLOUR_TEXT, .bold = true);
    }
    rest.h = lesser(rest.h, (by_shape(84, 56, 56) + gap) * (float)order.count);
    for (int i = 0; i < order.count; i++)
        draw_row(rect_row(rest, i, order.count, gap), order.items[i]);
}

/* ---- Passing the device, and the podium ---- */

static void draw_spotlight(Rect panel, Rect lit, Vec centre, bool with_confetti)
{
    float seconds = display_ambient_seconds(), scale = lit.w / 240;
    shape_round_gradient(panel, PANEL_RADIUS, display.high_contrast ? COLOUR_INK : RGB(0x3F2585), COLOUR_PANEL);
    shape_round_outline(panel, PANEL_RADIUS, 1.5F, COLOUR_EDGE);
    draw_push();
    draw_clip(rect_inset(panel, 4, 4));
    for (int i = 0; i < RAYS; i++) {
        float angle = (float)i * TURN / RAYS + seconds * 0.1F;
        DRAW_SPRITE(SPRITE_RAY, vec_toward(centre, angle, 64 * scale), scale, .angle = angle,
                    .tint = colour_fade(WHITE, 0.16F));
    }
    float burst = ease_out(screen_tween(0.1F, 1));
    for (int i = 0; i < CONFETTI && with_confetti; i++) {
        float side = (i % 2 == 0 ? 1.0F : -1.0F) * mix(0.24F, 0.5F, noise(i, 1));
        DRAW_SPRITE(i % 3 == 0 ? SPRITE_SPARK : SPRITE_PENTAGON,
                    vec_mix(centre, rect_at(lit, 0.5F + side, noise(i, 2) * 0.7F), burst),
                    mix(0.16F, 0.36F, noise(i, 3)), .angle = noise(i, 4) * TURN + seconds,
                    .tint = registry[i % registry_count].look->accent);
    }
    draw_pop();
}

static void draw_face(Vec centre, float size, int player, float appears_at)
{
    size *= ease_pop(screen_tween(appears_at, 0.4F));
    shape_disc(centre, size * 0.53F, COLOUR_TEXT);
    sprite_fit(cup_avatar(player), rect_around(centre, size, size), WHITE);
}

static void draw_round_card(Rect tile, CupTurn turn)
{
    const GameLook *look = cup_game(turn.round)->look;
    tile_draw(tile);
    tile = rect_inset(tile, 6, 6);
    together_draw_cover(cut_left(&tile, lesser(tile.h * 1.5F, tile.w * 0.32F), by_shape(16, 10, 10)), look,
                        COLOUR_RAISED);
    tile = rect_around(rect_centre(tile), tile.w, by_shape(96, 68, 72));
    Label round = turn.round == CUP_ROUNDS - 1 ? label_of(tr("cup.final")) : tr_count("cup.round", turn.round + 1);
    caption_draw(round.text, rect_row(tile, 0, 3, 0), look->accent, ALIGN_LEFT);
    DRAW_TEXT(game_text(look->id, "name"), rect_row(tile, 1, 3, 0), by_shape(28, 19, 20), COLOUR_TEXT,
              .bold = true);
    Label goal = turn.to_beat > 0 ? tr_count("cup.to_beat", turn.to_beat) : tr_count("cup.goal", CUP_TURN_SECONDS);
    DRAW_TEXT(goal.text, rect_row(tile, 2, 3, 0), by_shape(TEXT_BODY, TEXT_SMALL, TEXT_SMALL),
              turn.to_beat > 0 ? COLOUR_STAR : COLOUR_SOFT, .bold = turn.to_beat > 0);
}

static void draw_queue(Rect row, const CupOrder *queue)
{
    cut_left(&row, DRAW_TEXT(tr("cup.then"), row, TEXT_CAPTION, COLOUR_SOFT, .caps = true), 12);
    for (int i = 1; i < queue->count && row.w >= row.h; i++)
        sprite_fit(cup_avatar(queue->items[i]), cut_left(&row, row.h, row.h / 5), WHITE);
}

void cup_draw_pass(Rect panel, Rect rest)
{
    CupTurn turn = current_cup_next_turn();
    CupOrder queue = cup_queue(current_cup());
    float gap = by_shape(12, 6, 8);
    Rect hints = cut_bottom(&rest, by_shape(56, 72, 72), gap), card = cut_bottom(&rest, by_shape(124, 80, 84), gap);
    bool is_roomy = rest.h >= 170;
    Rect then = cut_bottom(&rest, is_roomy ? by_shape(38, 28, 28) : 22, 2), face;
    if (is_roomy) {
        face = cut_top(&rest, rest.h - by_shape(56, 42, 42), 0);
    } else {
        face = cut_left(&rest, rest.h + then.h, 12);
        face.h = face.w;
        cut_left(&then, face.w, 12);
    }
    draw_spotlight(panel, (Rect){panel.x, panel.y, panel.w, card.y - panel.y}, rect_centre(face), is_roomy);
    draw_face(rect_centre(face), lesser(face.h * 0.92F, 170), turn.player, 0);
    DRAW_TEXT(tr_fill("cup.pass_to", cup_player_name(turn.player), "").text, rest, by_shape(42, 24, 28),
              COLOUR_TEXT, is_roomy ? ALIGN_CENTRE : ALIGN_LEFT, .bold = true, .may_cut = true);
    if (queue.count > 1)
        draw_queue(then, &queue);
    draw_round_card(card, turn);
    control_hints_draw(hints, cup_game(turn.round), input_state.using);
}

Label cup_verdict(void)
{
    CupOrder order = cup_standings(current_cup(), CUP_ROUNDS);
    if (cup_place(current_cup(), order.items[1], CUP_ROUNDS) == 1)
        return label_of(tr("cup.shared"));
    return tr_fill("cup.wins", cup_player_name(order.items[0]), "");
}

/* Everyone with a medal has a step, whose height is their place's. The first stands in the middle. */
void cup_draw_podium(Rect panel, Rect rest)
{
    static const Colour colours[MEDALS] = {COLOUR_STAR, RGB(0xC8D0F8), RGB(0xE89A62)};
    const Cup *cup = current_cup();
    CupOrder order = cup_standings(cup, CUP_ROUNDS);
    int count = 0;
    while (count < cup_count_playing(cup) && cup_place(cup, order.items[count], CUP_ROUNDS) <= MEDALS)
        count++;
    draw_spotlight(panel, rest, rect_at(rest, 0.5F, 0.42F), true);
    DRAW_TEXT(cup_verdict().text, cut_top(&rest, by_shape(64, 34, 44), 4), by_shape(42, 24, 28), COLOUR_TEXT,
              ALIGN_CENTRE, .bold = true, .may_cut = true);
    float width = lesser(rest.w / (float)count, 150), size = lesser(width * 0.8F, rest.h * 0.3F);
    rest = rect_around(rect_centre(rest), width * (float)count, rest.h);
    for (int i = 0; i < count; i++) {
        int player = order.items[i], place = cup_place(cup, player, CUP_ROUNDS);
        Rect column = rect_column(rest, count / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2), count, 4);
        Rect step = cut_bottom(&column, rest.h * (0.5F - 0.1F * (float)place), 6);
        shape_round_gradient(step, 8, colours[place - 1], colour_mix(colours[place - 1], COLOUR_INK, 0.25F));
        DRAW_TEXT(tr_number(place).text, step, lesser(size * 0.55F, 56), COLOUR_INK, ALIGN_CENTRE, .bold = true);
        draw_face(rect_centre(cut_bottom(&column, size, 4)), size, player, 0.35F * (float)(MEDALS - place));
        if (place == 1)
            sprite_fit(SPRITE_TOGETHER_TROPHY, cut_bottom(&column, lesser(column.h, size), 0), WHITE);
    }
}
