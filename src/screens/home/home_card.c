#include "screens/home/home_card.h"

#include "screens/common/card_face.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/common/screen_stack.h"
#include "screens/home/attract_mode.h"
#include "session/selection.h"
#include "session/waiting_runs.h"
#include "ui/widgets.h"

static const float CARD_BORDER = 6, COVER_RADIUS = 11;

static void draw_card_text(const GameEntry *game, Rect rest)
{
    const GameLook *look = game->look;
    bool wide = display.shape == SHAPE_WIDE;
    int stars_most = selection_totals_of(game).stars_most;
    DRAW_TEXT(game_text(look->id, "name"), cut_top(&rest, wide ? 32 : 24, 0), by_shape(26, 16, 19), COLOUR_TEXT,
              .bold = true);
    if (wide)
        DRAW_TEXT(game_text(look->id, "tagline"), cut_top(&rest, 22, 8), TEXT_SMALL, COLOUR_MUTED);
    Rect row = cut_top(&rest, 24, wide ? 8 : 2);
    sprite_fit(SPRITE_STAR, cut_left(&row, wide ? 24 : 18, 4), WHITE);
    cut_left(
        &row,
        DRAW_TEXT(tr_number(selection_totals_of(game).stars).text, row, wide ? 19 : 15, COLOUR_TEXT, .bold = true),
        3);
    cut_left(&row, DRAW_TEXT(label("/ %d", stars_most).text, row, TEXT_CAPTION, COLOUR_MUTED), 6);
    Label best = tr_number(selection_totals_of(game).best);
    TextStyle best_style = {wide ? 17 : 15, look->accent, ALIGN_RIGHT, .bold = true};
    TextStyle word_style = {TEXT_CAPTION, COLOUR_MUTED, ALIGN_RIGHT};
    if (selection_totals_of(game).best > 0 && text_width(best.text, best_style) <= row.w) {
        cut_right(&row, text_draw(best.text, row, best_style), 5);
        const char *word = tr(game->mode->best_name);
        if (text_width(word, word_style) <= row.w)
            text_draw(word, row, word_style);
    }
    meter_draw(cut_top(&rest, wide ? 8 : 6, 0),
               (float)selection_totals_of(game).stars / (float)int_max(stars_most, 1), look->accent);
}

/* Returns the room on a card for its picture, and leaves that for its words in `text`. */
static Rect cut_cover(Rect card, Rect *text)
{
    Rect cover = rect_inset(card, CARD_BORDER, CARD_BORDER);
    *text = cut_bottom(&cover, by_shape(114, 62, 62), by_shape(12, 6, 6));
    return cover;
}

typedef struct {
    const GameLook *look;
    Vec size;
} CardFace;

static void paint_card_face(const void *look)
{
    const CardFace *face = look;
    Rect card = {0, 0, face->size.x, face->size.y}, text, cover = cut_cover(card, &text);
    panel_draw(card);
    card_paint_cover(face->look, cover, COVER_RADIUS, COLOUR_PANEL_TOP);
}

static void draw_picture(const GameEntry *game, Rect rect, Rect cover)
{
    CardFace face = {.look = game->look, .size = {rect.w, rect.h}};
    DRAW_CARD_FACE(rect, CARD_BORDER, paint_card_face, face);
    draw_push();
    draw_clip(cover);
    bool demo = attract_mode_draw(game, cover);
    draw_pop();
    if (demo)
        shape_round_mask(cover, COVER_RADIUS, COLOUR_PANEL_TOP);
    if (!selection_pack_of(game)->built_in) {
        Rect tag = {cover.x + 6, cover.y + 6, cover.w - 12, 26};
        pill_draw(tag);
        DRAW_TEXT(selection_pack_of(game)->name, rect_inset(tag, 8, 0), TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE,
                  .bold = true, .may_cut = true);
    }
}

/* It marks the card that Enter opens, whatever the device, so that home always has a main button. The first card's
 * has its word for a newcomer, and where that card has a row to itself. */
static void draw_play_badge(int index, Rect cover)
{
    bool has_word = index == 0 && cover.w > 200 && (display.shape == SHAPE_TALL || selection_all_stars() == 0);
    float height = by_shape(56, 44, 48), width = has_word ? 130 : height;
    Rect badge = {rect_right(cover) - width - 10, rect_bottom(cover) - height * 0.7F, width, height};
    button_draw_look(
        (Button){0, badge, tr("menu.play"), SPRITE_ICON_PLAY, registry[index].look->accent, .icon_only = !has_word},
        (WidgetState){0});
}

void home_card_draw(int index, Rect rect)
{
    const GameEntry *game = &registry[index];
    const GameLook *look = game->look;
    Label stars = stars_label(selection_totals_of(game).stars, selection_totals_of(game).stars_most);
    WidgetState state = focus_add(
        (Widget){HOME_FIRST_CARD + index, rect, label("%s, %s", game_text(look->id, "name"), stars.text).text});
    bool lifted = state.focused || state.hovered;
    float arrival = ease_out(screen_tween(0.04F * (float)index, 0.35F));
    rect = rect_move(rect, 0, 24 * (1 - arrival) + (state.pressed ? 2.0F : lifted ? -6.0F : 0));

    if (lifted)
        DRAW_SPRITE(SPRITE_GLOW, rect_centre(rect), .stretch = {rect.w / 30, rect.h / 36},
                    .tint = colour_fade(look->accent, 0.55F));
    Rect text, cover = cut_cover(rect, &text);
    draw_picture(game, rect, cover);
    draw_card_text(game, rect_inset(text, by_shape(12, 4, 6), 0));

    if (lifted || focus_get() == HOME_FIRST_CARD + index)
        draw_play_badge(index, cover);
    /* Keys and pads find a waiting run at its level, in the Daily, and under Replays. */
    if (waiting_run_find(look->id, NULL, NULL) != NULL)
        BUTTON(HOME_FIRST_CONTINUE + index,
               ((Rect){cover.x + 6, cover.y + (selection_pack_of(game)->built_in ? 6.0F : 38.0F),
                       lesser(cover.w - 12, 170), TOUCH_SIZE}),
               tr("home.continue"), cover.w > 150 ? SPRITE_ICON_PAUSE : SPRITE_NONE, .pointer_only = true,
               .name = label("%s: %s", tr("home.continue"), game_text(look->id, "name")).text);
    if (state.focused)
        focus_ring_draw(rect, PANEL_RADIUS);
}
