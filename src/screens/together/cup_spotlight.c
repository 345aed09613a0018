#include "screens/together/cup_spotlight.h"

#include "screens/common/control_hints.h"
#include "screens/common/cup_turn.h"
#include "screens/common/labels.h"
#include "screens/common/screen_stack.h"
#include "screens/together/cup_parts.h"
#include "ui/widgets.h"

enum { RAYS = 16, CONFETTI = 28 };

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
    static const Colour colours[CUP_MEDALS] = {COLOUR_STAR, RGB(0xC8D0F8), RGB(0xE89A62)};
    const Cup *cup = current_cup();
    CupOrder order = cup_standings(cup, CUP_ROUNDS);
    int count = 0;
    while (count < cup_count_playing(cup) && cup_place(cup, order.items[count], CUP_ROUNDS) <= CUP_MEDALS)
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
        draw_face(rect_centre(cut_bottom(&column, size, 4)), size, player, 0.35F * (float)(CUP_MEDALS - place));
        if (place == 1)
            sprite_fit(SPRITE_TOGETHER_TROPHY, cut_bottom(&column, lesser(column.h, size), 0), WHITE);
    }
}
