/* Where a pair takes its devices and chooses a game. */
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/common/screen_sounds.h"
#include "screens/together/join_cards.h"
#include "screens/together/together_frame.h"
#include "session/packs.h"
#include "session/pair.h"
#include "session/selection.h"

enum { MAP = JOIN_WIDGETS_END, FIRST_GAME };

static bool takes_pairs(const GameEntry *game)
{
    return packs_adventure_of(game->look->id) != NULL && game->action != NULL && game->action->pair != NULL;
}

/* Its Adventure, at the stage that the player has come to. */
static void choose(const GameEntry *game)
{
    selection_set(packs_adventure_of(game->look->id), 0);
    selection_set_level(selection_progress()->current);
    game->mode->open_map(selection_pack());
}

static void enter(void)
{
    const GameEntry *game = takes_pairs(selection_game()) ? selection_game() : registry;
    while (!takes_pairs(game))
        game++;
    choose(game);
    join_cards_enter();
}

static void press(int widget)
{
    if (join_cards_press(widget))
        return;
    if (widget >= TOGETHER_BACK) {
        together_press(widget);
    } else if (widget >= FIRST_GAME) {
        screen_sound("toggle");
        choose(&registry[widget - FIRST_GAME]);
    } else if (widget == MAP) {
        pair_set_on(true);
        screen_sound("press");
        screen_fade_to(SCREEN_MAP);
    } else {
        pair_set_on(true);
        selection_game()->mode->start_level();
    }
}

static void draw_game(Rect card, const GameEntry *game)
{
    const GameLook *look = game->look;
    const char *name = game_text(look->id, "name");
    bool is_chosen = game == selection_game();
    WidgetState state =
        focus_add((Widget){FIRST_GAME + (int)(game - registry), card, choice_name(name, is_chosen).text});
    Colour base = is_chosen || state.hovered ? COLOUR_RAISED : COLOUR_PANEL;
    shape_round(card, BUTTON_RADIUS, base);
    shape_round_outline(card, BUTTON_RADIUS, is_chosen ? 3 : 1.5F, is_chosen ? look->accent : COLOUR_EDGE);
    Rect rest = rect_inset(card, 6, 6);
    bool has_cover = card.h > 80;
    if (has_cover)
        together_draw_cover(cut_top(&rest, rest.h - by_shape(36, 24, 24), 2), look, base);
    else
        sprite_fit(look->icon, cut_left(&rest, 28, 4), WHITE);
    DRAW_TEXT(name, rest, by_shape(20, TEXT_SMALL, 15), is_chosen ? look->accent : COLOUR_TEXT,
              has_cover ? ALIGN_CENTRE : ALIGN_LEFT, .bold = true);
    if (state.focused)
        focus_ring_draw(card, BUTTON_RADIUS);
}

/* In one row, or in two on an upright phone. */
static void draw_games(Rect rect, float gap)
{
    int count = 0, shown = 0, rows = display.shape == SHAPE_TALL ? 2 : 1;
    for (int i = 0; i < registry_count; i++)
        count += takes_pairs(&registry[i]);
    int columns = (count + rows - 1) / rows;
    for (int i = 0; i < registry_count; i++) {
        if (!takes_pairs(&registry[i]))
            continue;
        draw_game(rect_column(rect_row(rect, shown / columns, rows, gap), shown % columns, columns, gap),
                  &registry[i]);
        shown++;
    }
}

static void draw(void)
{
    float gap = by_shape(20, 8, 8);
    Rect rest = together_draw_tabs(TOGETHER_PAIR), buttons = cut_bottom(&rest, by_shape(64, 46, 56), gap * 0.6F);
    draw_games(cut_top(&rest, greater(rest.h - by_shape(290, 186, 350), TOUCH_SIZE), gap), gap);
    join_cards_draw(rest, selection_game()->action);
    buttons = rect_around(rect_centre(buttons), lesser(buttons.w, 760), buttons.h);
    bool narrow = buttons.w < 500;
    BUTTON(MAP, cut_left(&buttons, narrow ? buttons.h : buttons.w * 0.38F, gap), tr("menu.map"), SPRITE_ICON_MAP,
           .icon_only = narrow);
    BUTTON(JOIN_PLAY, buttons, tr_fill("pair.play_stage", selection_level()->id, "").text, SPRITE_ICON_PLAY,
           selection_game()->look->accent, .disabled = !pair_has_joined());
}

static Label place(void)
{
    return label_of(tr("home.together"));
}

const Screen join_screen = {
    .name = "together",
    .enter = enter,
    .back = TOGETHER_BACK,
    .event = join_cards_event,
    .press = press,
    .draw = draw,
    .place = place,
    .news = join_cards_news,
};
