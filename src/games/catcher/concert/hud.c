#include "games/catcher/concert/hud.h"

#include "games/catcher/bar_view.h"
#include "games/catcher/concert/backdrops.h"
#include "ui/widgets.h"

enum { PIPS = 16, TAUGHT_CATCHES = 5 };

/* A stage's grid says the rest. */
static Label prompt(const Concert *game)
{
    if (game->caught >= TAUGHT_CATCHES && game->streak + game->best_streak > 0)
        return label_of("");
    if (input_state.using == USING_TOUCH)
        return label_of(tr("catcher.prompt.tap"));
    if (input_state.using == USING_MOUSE)
        return label_of(tr("catcher.prompt.click"));
    return tr_fill("catcher.prompt.press", binding_key_name(&catcher_controls[0]),
                   binding_key_name(&catcher_controls[1]));
}

void concert_fill_hud(const Concert *game, Hud *hud)
{
    hud->life = (Gauge){tr("hud.lives"), game->lives, int_max(game->lives, game->level.lives), SPRITE_HEART,
                        SPRITE_HEART_EMPTY};
    hud->progress = (Gauge){tr("hud.chain"), game->streak};
    hud->multiplier = game->chain.multiplier;
    hud->prompt = prompt(game);
    hud->prompt_high = true;
}

static int lit_pips(const Concert *game)
{
    if (!concert_in_fever(game))
        return game->fever_charge * PIPS / game->level.fever;
    int32_t length = game->level.fever_measures * game->reader.measure_eighths;
    return int_min(((game->fever_end - game->eighth) * PIPS + length - 1) / length, PIPS);
}

static void draw_pips(Rect rect, int lit, bool in_fever)
{
    shape_round(rect, 5, COLOUR_INK);
    rect = rect_inset(rect, 3, 2.5F);
    for (int i = 0; i < PIPS; i++) {
        Colour colour = in_fever ? CONCERT_GOLD : colour_mix(CATCHER_ACCENT, CONCERT_GOLD, (float)i / PIPS);
        shape_rect(rect_column(rect, i, PIPS, 2), i < lit ? colour : COLOUR_EDGE);
    }
}

void concert_draw_fever_meter(const Concert *game, Rect rect)
{
    if (game->level.fever == 0)
        return;
    sprite_fit(SPRITE_CATCHER_STAGE_FEVER_FLAME, rect_inset(cut_left(&rect, 16, 3), -3, -6), WHITE);
    draw_pips(rect, lit_pips(game), concert_in_fever(game));
}

typedef struct {
    Rect panel;
    int32_t lit, in_fever, charge, full;
} FeverCard;

static void paint_fever_card(const void *look)
{
    const FeverCard *card = look;
    Rect rest = rect_inset(card->panel, 14, 14);
    panel_draw(card->panel);
    if (card->in_fever)
        shape_round_outline(card->panel, PANEL_RADIUS, 3, CONCERT_GOLD);
    sprite_fit(SPRITE_CATCHER_STAGE_FEVER_FLAME, cut_left(&rest, 36, 8), WHITE);
    Rect heading = cut_top(&rest, 18, 8);
    Label figure = card->in_fever ? label("×2") : label("%d / %d", card->charge, card->full);
    Colour colour = card->in_fever ? CONCERT_GOLD : COLOUR_TEXT;
    cut_right(&heading, DRAW_TEXT(figure.text, heading, TEXT_SMALL, colour, ALIGN_RIGHT, .bold = true), 4);
    caption_draw(tr("catcher.fever"), heading, card->in_fever ? CONCERT_GOLD : COLOUR_MUTED, ALIGN_LEFT);
    draw_pips(rest, card->lit, card->in_fever);
}

void concert_draw_overlay(const Scene *scene, const Overlay *overlay)
{
    const Concert *game = scene->state;
    catcher_draw_thumb_buttons(overlay->field, game->bars, tr("catcher.hud.tap"), tr("catcher.hud.tap"));
    if (display.shape != SHAPE_WIDE || game->level.fever == 0)
        return;
    Rect room = overlay->card;
    FeverCard card = {cut_top(&room, 72, 0), lit_pips(game), concert_in_fever(game), game->fever_charge,
                      game->level.fever};
    DRAW_STILL(paint_fever_card, card);
}
