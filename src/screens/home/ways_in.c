#include "screens/home/ways_in.h"

#include "games/registry.h"
#include "screens/common/daily_flow.h"
#include "screens/common/dialog.h"
#include "screens/common/medals.h"
#include "screens/tour/tour_parts.h"
#include "session/current_cup.h"
#include "session/current_player.h"
#include "session/now.h"
#include "session/own_packs.h"
#include "session/selection.h"

typedef struct {
    const char *name; /* of the string that a screen reader says */
    Colour colour;
    void (*open)(void);
    void (*draw)(Rect inside, Colour colour);
} WayIn;

static const float GAP = 10, TALL_FIRST_HEIGHT = 88, TALL_OTHERS_HEIGHT = 76;

/* An upright phone that is high enough gives the first way a row to itself. */
static bool has_two_rows(void)
{
    return display.shape == SHAPE_TALL && display.rect.h >= 760;
}

static bool is_narrow(void)
{
    return display.shape == SHAPE_TALL && !has_two_rows();
}

/* ---- What they share ---- */

static Rect cut_emblem(Rect *rest)
{
    float size = is_narrow() ? 22 : by_shape(64, 30, 34);
    Rect room = display.shape == SHAPE_TALL ? cut_top(rest, size, is_narrow() ? 0 : 4)
                                            : cut_left(rest, size, by_shape(10, 9, 0));
    return rect_around(rect_centre(room), size, size);
}

static void draw_phone_title(Rect rest, const char *title, Colour colour)
{
    DRAW_TEXT(title, rect_inset(rest, by_shape(0, -4, -8), 0), is_narrow() ? TEXT_SMALL : 15, colour,
              display.shape == SHAPE_TALL ? ALIGN_CENTRE : ALIGN_LEFT, .bold = true);
}

/* `name` is of the title's string. Only a wide screen has room for the note, which is NAME_note if NULL, and the
 * state. */
static void draw_texts(Rect rest, const char *name, const char *note, const char *state, Colour colour)
{
    if (display.shape != SHAPE_WIDE) {
        draw_phone_title(rest, tr(name), COLOUR_TEXT);
        return;
    }
    DRAW_TEXT(tr(name), cut_top(&rest, rest.h * 0.4F, 0), 24, COLOUR_TEXT, .bold = true);
    DRAW_TEXT(note != NULL ? note : tr_named("%s_note", name), cut_top(&rest, rest.h / 2, 0), TEXT_SMALL,
              COLOUR_SOFT);
    rest.w -= 18;
    rest.x += DRAW_TEXT(state, rest, TEXT_BODY - 1, colour, .bold = true) + 4;
    sprite_fit(SPRITE_ICON_CHEVRON_RIGHT, cut_left(&rest, 14, 0), colour);
}

/* ---- The Daily ---- */

static void open_daily(void)
{
    screen_sound("press");
    daily_show(now_today());
}

static void draw_daily_button(Rect play, Colour colour)
{
    shape_round(play, BUTTON_RADIUS, colour_mix(colour, RGB(0x4A1420), 0.5F));
    play.h -= 4;
    shape_round_gradient(play, BUTTON_RADIUS, colour_mix(colour, WHITE, 0.3F), colour);
    if (display.shape == SHAPE_WIDE)
        DRAW_TEXT(tr("menu.play"), rect_move(cut_bottom(&play, 22, 0), 0, -8), TEXT_BODY, COLOUR_INK, ALIGN_CENTRE,
                  .bold = true);
    sprite_fit(SPRITE_ICON_PLAY, rect_around(rect_centre(play), 24, 24), COLOUR_INK);
}

static void draw_daily(Rect rest, Colour colour)
{
    bool wide = display.shape == SHAPE_WIDE;
    int streak = current_player_streak();
    if (is_narrow()) {
        Rect flame = cut_emblem(&rest);
        sprite_fit(SPRITE_FLAME, flame, WHITE);
        Rect beside = {rect_right(flame) + 2, flame.y, 36, flame.h};
        if (streak > 0)
            DRAW_TEXT(tr_number(streak).text, beside, TEXT_SMALL, colour, .bold = true);
        draw_texts(rest, "daily.title", "", "", colour);
        return;
    }
    /* A newcomer's one button is on a game's card. */
    if (streak > 0 || selection_all_stars() > 0)
        draw_daily_button(cut_right(&rest, rest.h, by_shape(16, 8, 8)), colour);
    rest = rect_inset(rest, 0, by_shape(-8, -2, -3));
    Rect flame = cut_left(&rest, by_shape(76, 26, 32), by_shape(14, 8, 10));
    TextStyle streak_style = {by_shape(TEXT_SMALL, TEXT_CAPTION, TEXT_CAPTION), colour,
                              wide ? ALIGN_CENTRE : ALIGN_LEFT, .bold = true, .may_cut = !wide};
    if (wide)
        text_draw_wrapped(streak_label().text, cut_bottom(&flame, 38, 2), streak_style);
    sprite_fit(SPRITE_FLAME, rect_inset(flame, 0, 2), colour_fade(WHITE, streak > 0 ? 1 : 0.55F));
    Rect heading = cut_top(&rest, by_shape(34, 20, 23), 2);
    cut_left(&heading, DRAW_TEXT(tr("daily.title"), heading, by_shape(26, 17, 19), COLOUR_TEXT, .bold = true), 12);
    TextStyle tagline_style = {TEXT_SMALL, COLOUR_SOFT};
    if (!wide)
        text_draw(streak_label().text, heading, streak_style);
    else if (text_width(tr("daily.tagline"), tagline_style) <= heading.w)
        text_draw(tr("daily.tagline"), heading, tagline_style);
    medals_draw_week(rest);
}

/* ---- The Tour ---- */

static void open_tour(void)
{
    const SavedTour *under_way = current_tour_records()->current;
    screen_sound("press");
    if (under_way != NULL)
        current_tour_show(under_way);
    screen_fade_to(under_way != NULL ? SCREEN_TOUR : SCREEN_TOUR_START);
}

static void draw_tour(Rect rest, Colour colour)
{
    const SavedTour *under_way = current_tour_records()->current;
    Rect emblem = cut_emblem(&rest);
    sprite_fit(SPRITE_TOUR_DOOR, rect_inset(emblem, -3, -emblem.h / 16), WHITE);
    sprite_fit(SPRITE_HEART, rect_around(rect_at(emblem, 0.86F, 0.84F), emblem.w * 0.45F, emblem.w * 0.45F), WHITE);
    if (under_way == NULL)
        draw_texts(rest, "home.tour", NULL, tr("home.tour_start"), colour);
    else if (display.shape == SHAPE_WIDE)
        draw_texts(rest, "home.tour", tour_stage_label(&under_way->tour).text, tr("home.continue"), colour);
    else
        draw_phone_title(
            rest, label("%s %d/%d", tr("home.tour"), tour_stages_won(&under_way->tour) + 1, TOUR_STAGES).text,
            colour);
}

/* ---- Together ---- */

static void open_together(void)
{
    screen_sound("press");
    screen_fade_to(current_cup_is_fresh() ? SCREEN_CUP : SCREEN_JOIN);
}

static void draw_together(Rect rest, Colour colour)
{
    sprite_fit(SPRITE_TOGETHER, rect_inset(cut_emblem(&rest), -3, -3), WHITE);
    draw_texts(rest, "home.together", NULL, tr(current_cup_is_fresh() ? "home.cup_waits" : "home.together_start"),
               colour);
}

/* ---- Create ---- */

static void open_create(void)
{
    screen_sound("press");
    screen_fade_to(SCREEN_CREATE);
}

/* A grid of three games' things, and a pencil. */
static void draw_create_emblem(Rect rect, Colour colour)
{
    enum { CELLS = 4 };
    for (int i = 0; i < CELLS; i++) {
        Rect cell = rect_column(rect_row(rect, i / 2, 2, 3), i % 2, 2, 3);
        const Game *game = action_game((i + action_game_count() - 1) % action_game_count());
        shape_round(cell, cell.w / 4, i == CELLS - 1 ? colour : COLOUR_EDGE);
        sprite_fit(i == CELLS - 1 ? SPRITE_ICON_PENCIL : game->look.icon, rect_inset(cell, cell.w / 8, cell.w / 8),
                   i == CELLS - 1 ? COLOUR_INK : WHITE);
    }
}

static void draw_create(Rect rest, Colour colour)
{
    int count = own_packs_level_count();
    Label state = count > 0 ? tr_count("home.stages", count) : label_of(tr("home.create_start"));
    draw_create_emblem(cut_emblem(&rest), colour);
    draw_texts(rest, "home.create", NULL, state.text, colour);
}

/* ---- The row ---- */

static const WayIn ways[] = {
    {"daily.title", COLOUR_STAR, open_daily, draw_daily},
    {"home.tour", TOUR_ACCENT, open_tour, draw_tour},
    {"home.together", RGB(0xFF8FC4), open_together, draw_together},
    {"home.create", RGB(0x35D6C8), open_create, draw_create},
};

float ways_in_height(void)
{
    return has_two_rows() ? TALL_FIRST_HEIGHT + GAP + TALL_OTHERS_HEIGHT : by_shape(112, 58, 58);
}

void ways_in_open(int index)
{
    ways[index].open();
}

bool ways_in_wrap_focus(int first_id, Command command)
{
    int last_id = first_id + COUNT_OF(ways) - 1, from = focus_get();
    if (command == COMMAND_LEFT && from == first_id)
        focus_set(last_id);
    else if (command == COMMAND_RIGHT && from == last_id)
        focus_set(first_id);
    else
        return false;
    screen_sound("focus");
    return true;
}

static void draw_way(int id, const WayIn *way, Rect rect)
{
    WidgetState state = focus_add((Widget){id, rect, tr(way->name)});
    rect = rect_move(rect, 0, state.pressed ? 2 : 0);
    tinted_panel_draw(rect, way->colour, state.hovered);
    way->draw(rect_inset(rect, by_shape(14, 8, 10), by_shape(18, 7, 10)), way->colour);
    if (state.focused)
        focus_ring_draw(rect, PANEL_RADIUS);
}

void ways_in_draw(int first_id, Rect rect)
{
    int others = COUNT_OF(ways) - 1;
    float gap = is_narrow() ? 6 : by_shape(16, 8, GAP), first_share = by_shape(0.38F, 0.37F, 0.25F);
    Rect first = has_two_rows() ? cut_top(&rect, TALL_FIRST_HEIGHT, gap)
                                : cut_left(&rect, (rect.w + gap) * first_share - gap, gap);
    for (int i = 0; i < COUNT_OF(ways); i++)
        draw_way(first_id + i, &ways[i], i == 0 ? first : rect_column(rect, i - 1, others, gap));
}
