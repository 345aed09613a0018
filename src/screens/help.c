/* How to play: a game's rules in a few illustrated lines, and its controls on every device. */
#include "screens/legend.h"
#include "screens/map.h"
#include "screens/play.h"
#include "screens/screen.h"
#include "screens/session.h"
#include "screens/wording.h"
#include "ui/scroll.h"

enum { CLOSE = 1 };

static const float PICTURE_SIZE = 52, GAP = 12;

static Scroll scroll;
static const Screen *opened_from;

static void enter(void)
{
    scroll = (Scroll){0};
    opened_from = screen_previous() == &pause_screen ? &pause_screen : &map_screen;
    focus_set(CLOSE);
}

static void press(int widget)
{
    (void)widget;
    screen_sound("back");
    screen_show(opened_from);
}

static bool event(const UiEvent *event)
{
    if (event->command == COMMAND_BACK) {
        press(CLOSE);
        return true;
    }
    return scroll_event(&scroll, event) || scroll_step(&scroll, event->command);
}

static void update(float seconds)
{
    scroll_update(&scroll, seconds, 0);
}

static void draw_tips(Rect *rest)
{
    const Game *game = session.cabinet->game;
    const TextStyle style = {TEXT_BODY - 1, COLOUR_TEXT};
    caption_draw(tr("help.rules"), cut_top(rest, 20, 8), game->accent, ALIGN_LEFT);
    for (int i = 0; i < game->tip_count; i++) {
        const char *text = tr_named("%s.tip.%d", game->rules->id, i + 1);
        float height = text_wrapped_height(text, rest->w - PICTURE_SIZE - GAP, style);
        Rect row = cut_top(rest, greater(height, PICTURE_SIZE), GAP);
        Rect picture = rect_around(rect_centre(cut_left(&row, PICTURE_SIZE, GAP)), PICTURE_SIZE, PICTURE_SIZE);
        tile_draw(picture);
        sprite_fit(game->tip_pictures[i], rect_inset(picture, 4, 4), WHITE);
        text_draw_wrapped(text, rect_around(rect_centre(row), row.w, height), style);
    }
}

static void draw_controls(Rect *rest)
{
    static const char *const names[] = {"help.mouse", "help.touch", "help.keys", "help.pad"};
    const Game *game = session.cabinet->game;
    for (Using using = USING_MOUSE; using <= USING_PAD; using ++) {
        caption_draw(tr(names[using]), cut_top(rest, 20, 4), game->accent, ALIGN_LEFT);
        legend_draw(game, using, cut_top(rest, legend_height(game, using, rest->w), GAP));
    }
    cut_top(rest, text_draw_wrapped(tr("help.pause"), *rest, (TextStyle){TEXT_SMALL, COLOUR_MUTED}), GAP);
}

static void draw(void)
{
    if (opened_from == &pause_screen)
        play_draw_scene();
    else
        map_draw_behind(display.rect);
    draw_layer();
    focus_clear_widgets();
    shape_rect(display.rect, colour_fade(COLOUR_INK, 0.66F));

    Rect panel = rect_inset(display.rect, greater((display.rect.w - 960) / 2, display.margin), display.margin);
    panel_draw(panel);
    Rect rest = rect_inset(panel, by_shape(28, 16, 16), by_shape(20, 10, 14));
    Rect heading = cut_top(&rest, 48, 8);
    BUTTON(CLOSE, cut_right(&heading, 48, GAP), tr("menu.close"), SPRITE_ICON_CLEAR, .icon_only = true);
    DRAW_TEXT(tr("menu.help"), heading, by_shape(TEXT_TITLE, 24, 26), COLOUR_TEXT, .bold = true);

    scroll.view = rect_inset(rest, -12, 0);
    scroll_begin(&scroll);
    Rect controls = display.shape == SHAPE_TALL ? rest : cut_right(&rest, rest.w * 0.36F, 32);
    float top = rest.y;
    draw_tips(&rest);
    controls.y = display.shape == SHAPE_TALL ? rest.y : controls.y;
    draw_controls(&controls);
    scroll_fit(&scroll, scroll.view, greater(rest.y, controls.y) - top - GAP);
    scroll_end(&scroll);
}

static Label place(void)
{
    return label("%s · %s", game_text(session.cabinet->pack.rules, "name"), tr("menu.help"));
}

const Screen help_screen = {"help", enter, event, press, update, draw, place};
