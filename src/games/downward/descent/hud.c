#include "games/downward/descent/hud.h"

#include "engine/pair_play.h"
#include "engine/thumb_buttons.h"
#include "games/downward/descent/art.h"
#include "games/downward/descent/boss_view.h"
#include "games/downward/descent/course.h"
#include "games/downward/descent/rows.h"
#include "games/downward/descent/scoring.h"
#include "ui/widgets.h"

extern const PairPlay downward_pair;

enum { CONTROL_LEFT, CONTROL_RIGHT, CONTROL_DIVE = 4 };
enum {
    CHAIN_CELLS = 10,
    STEERING_ROWS = 6,
    DIVE_HINT_ROWS = 6,
    FLOOR_ROWS = 6,
    LESSON_BLOCKS = 4,
    HURRY_SECONDS = 10
};

static bool has_block_to_dive_through(const Descent *game)
{
    for (int32_t row = game->deepest_row; row < game->deepest_row + DIVE_HINT_ROWS; row++) {
        if (descent_row(game, row)->brittle != 0)
            return true;
    }
    return false;
}

/* A stage's grid says the rest. */
static Label prompt(const Descent *game, const Binding *controls)
{
    bool points = input_state.using == USING_TOUCH || input_state.using == USING_MOUSE;
    if (game->blocks < LESSON_BLOCKS && has_block_to_dive_through(game)) {
        if (points)
            return label_of(
                tr(input_state.using == USING_TOUCH ? "downward.prompt.swipe" : "downward.prompt.click"));
        return tr_fill("downward.prompt.dive", binding_key_name(&controls[CONTROL_DIVE]), "");
    }
    if (descent_depth(game) >= STEERING_ROWS)
        return label_of("");
    if (points)
        return label_of(tr("downward.prompt.halves"));
    return tr_fill("downward.prompt.keys", binding_key_name(&controls[CONTROL_LEFT]),
                   binding_key_name(&controls[CONTROL_RIGHT]));
}

static Gauge hearts_gauge(const Descent *game, int index)
{
    Label name = label("downward.hud.hearts_%d", game->miner_count > 1 ? index + 1 : 0);
    return (Gauge){tr(name.text), game->miners[index].hearts, game->level.hearts, SPRITE_HEART, SPRITE_HEART_EMPTY};
}

void descent_fill_hud(const Descent *game, const Binding *controls, Hud *hud)
{
    const BossPart *boss = &game->fight.boss.parts[0];
    hud->life = hearts_gauge(game, 0);
    if (game->miner_count > 1)
        hud->second = hearts_gauge(game, 1);
    hud->progress = (Gauge){tr("downward.stat.depth"), descent_depth(game), game->cursor.length};
    if (game->fight.boss.beat != BOSS_ABSENT)
        hud->progress =
            (Gauge){descent_boss_name(game->fight.kind), boss->full_health - boss->health, boss->full_health};
    hud->prompt = prompt(game, controls);
    /* The view keeps a miner in its upper half, until it stops at a boss or the floor. */
    hud->prompt_high =
        game->fight.boss.beat != BOSS_ABSENT || descent_depth(game) + FLOOR_ROWS > game->cursor.length;
    hud->prompt_low = !hud->prompt_high;
}

static int32_t seconds_left(const Descent *game)
{
    return int_max(descent_ticks_left(game) + TICKS_PER_SECOND - 1, 0) / TICKS_PER_SECOND;
}

static void draw_time(const Descent *game, Rect rect, float size, Align align)
{
    int32_t left = seconds_left(game);
    DRAW_TEXT(label("%d:%02d", left / 60, left % 60).text, rect, size,
              left <= HURRY_SECONDS ? COLOUR_WARNING : COLOUR_TEXT, align, .bold = true);
}

/* Cuts a card off `room`, with a caption at each end, and returns what is left inside it. */
static Rect open_card(Rect *room, float height, const char *left, const char *right)
{
    Rect card = cut_top(room, height, by_shape(14, 8, 8));
    panel_draw(card);
    card = rect_inset(card, by_shape(18, 13, 13), by_shape(13, 8, 8));
    Rect captions = cut_top(&card, 16, 2);
    caption_draw(left, rect_column(captions, 0, 2, 0), COLOUR_MUTED, ALIGN_LEFT);
    caption_draw(right, rect_column(captions, 1, 2, 0), COLOUR_MUTED, ALIGN_RIGHT);
    return card;
}

/* Returns whether it has shown the time. */
static bool draw_cards(const Descent *game, Rect room, bool with_time)
{
    float chain_height = by_shape(98, 74, 0), time_height = by_shape(74, 58, 0), figure = by_shape(24, 18, 0);
    if (room.h >= chain_height) {
        Rect card = open_card(&room, chain_height, tr("hud.chain"), tr("downward.hud.banks"));
        Colour colour = game->chain > 0 ? descent_chain_colour(int_max(game->chain, 5)) : COLOUR_SOFT;
        cells_draw(cut_bottom(&card, by_shape(10, 8, 0), 4), int_min(game->chain, CHAIN_CELLS), CHAIN_CELLS,
                   colour);
        DRAW_TEXT(label("×%d", game->chain).text, rect_column(card, 0, 2, 0), figure * 1.3F, colour, .bold = true);
        DRAW_TEXT(label("+%s", tr_number(descent_chain_worth(game)).text).text, rect_column(card, 1, 2, 0), figure,
                  COLOUR_TEXT, ALIGN_RIGHT, .bold = true);
    }
    if (!with_time || room.h < time_height)
        return false;
    Rect card = open_card(&room, time_height, tr("downward.part.time"), tr("downward.stat.gems"));
    draw_time(game, rect_column(card, 0, 2, 0), figure, ALIGN_LEFT);
    DRAW_TEXT(tr_number(game->gems).text, rect_column(card, 1, 2, 0), figure, DESCENT_GEM_PINK, ALIGN_RIGHT,
              .bold = true);
    return true;
}

static void draw_thumb_buttons(const Descent *game, Rect field)
{
    ThumbButton pads[2 * DOWNWARD_MINERS_MAX];
    for (int i = 0; i < COUNT_OF(pads); i++) {
        int32_t steer = game->miners[i / 2].body.steer;
        bool is_left = i % 2 == 0;
        const char *text = tr(is_left ? "play.hold_left" : "play.hold_right");
        pads[i] = (ThumbButton){game->shares_input ? text : "", SPRITE_CHEVRON, is_left ? TURN / 2 : 0,
                                game->shares_input ? DOWNWARD_ACCENT : downward_pair.colours[i / 2],
                                is_left ? steer < 0 : steer > 0};
    }
    if (game->shares_input)
        thumb_buttons_draw(field, pads);
    else
        thumb_buttons_draw_for_pair(field, pads);
}

void descent_draw_overlay(const Scene *scene, const Overlay *overlay)
{
    const Descent *game = scene->state;
    draw_thumb_buttons(game, overlay->field);
    Rect room = overlay->card;
    if (display.shape == SHAPE_WIDE)
        room.h = rect_bottom(overlay->foot) - room.y;
    else
        room.h -= CELL; /* which a thumb's pad takes */
    bool has_shown_time = display.shape != SHAPE_TALL && draw_cards(game, room, !overlay->has_clock);
    if (!has_shown_time && !overlay->has_clock) {
        Rect pill = rect_around(vec_move(rect_at(overlay->open, 1, 0), -42, 24), 68, 26);
        shape_round(pill, pill.h / 2, COLOUR_RAISED);
        draw_time(game, pill, TEXT_BODY, ALIGN_CENTRE);
    }
}
