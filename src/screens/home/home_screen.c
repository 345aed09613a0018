/* Home: a card for each game, and under them the other ways in. */
#include "arcade/save/records.h"
#include "screens/common/dialog.h"
#include "screens/common/feat_parts.h"
#include "screens/home/attract_mode.h"
#include "screens/home/home_card.h"
#include "screens/home/ways_in.h"
#include "screens/play/play_flow.h"
#include "session/current_cup.h"
#include "session/current_player.h"
#include "session/now.h"
#include "session/pair.h"
#include "session/saves.h"
#include "session/selection.h"
#include "ui/scroll.h"

enum { PLAYERS = 1, RECORDS, SETTINGS, FIRST_WAY = 20 };

static Scroll scroll;

/* The game played last, or the first. */
static const GameEntry *favourite(void)
{
    const GameEntry *latest = registry;
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        if (selection_totals_of(game).last_played > selection_totals_of(latest).last_played)
            latest = game;
    }
    /* A Daily is in no game's progress. */
    const Fact *run = NULL;
    records_recent(saves_facts(), current_player_id(), now_unix_ms(), &run, 1);
    const GameEntry *of_run = run != NULL ? registry_game(run->run.game) : NULL;
    return of_run != NULL && run->time > selection_totals_of(latest).last_played ? of_run : latest;
}

static void enter(void)
{
    pair_set_on(false);
    current_cup_drop_turn();
    attract_mode_stop();
    attract_mode_wake();
    bool from_game = screen_previous_id() == SCREEN_MAP || screen_previous_id() == SCREEN_BRIEFING;
    focus_set(HOME_FIRST_CARD + (int)((from_game ? selection_game() : favourite()) - registry));
}

static bool event(const UiEvent *event)
{
    if (event->type != DEVICE_FOCUS_LOST && event->type != DEVICE_HIDDEN)
        attract_mode_wake();
    return ways_in_wrap_focus(FIRST_WAY, event->command);
}

static void press(int widget)
{
    static const ScreenId dialogs[] = {[PLAYERS] = DIALOG_PLAYERS,
                                       [RECORDS] = DIALOG_RECORDS,

                                       [SETTINGS] = DIALOG_SETTINGS};
    if (widget >= HOME_FIRST_CONTINUE && widget < HOME_FIRST_CARD) {
        screen_sound("press");
        play_resume_waiting((RunFilter){.game = registry[widget - HOME_FIRST_CONTINUE].look->id});
        return;
    }
    if (widget < HOME_FIRST_CARD) {
        selection_set_game(favourite());
        if (widget >= FIRST_WAY)
            ways_in_open(widget - FIRST_WAY);
        else
            dialog_open(dialogs[widget], WIDGET_CLOSE);
        return;
    }
    selection_set_game(&registry[widget - HOME_FIRST_CARD]);
    screen_sound("press");
    screen_fade_to(SCREEN_MAP);
}

static void update(float seconds)
{
    int pointed = input_state.using == USING_MOUSE && input_state.mouse_inside ? focus_widget_at(input_state.mouse)
                                                                               : WIDGET_NONE;
    if (pointed >= HOME_FIRST_CARD && pointed < HOME_FIRST_CARD + registry_count)
        focus_set(pointed); /* so that Enter opens the card that is lifted */
    int card = focus_get() - HOME_FIRST_CARD;
    attract_mode_update(card >= 0 && card < registry_count ? &registry[card] : NULL, seconds);
}

static void paint_sky(const void *look)
{
    const Rect *sky = look;
    shape_gradient_stops(draw_visible(), (const Colour[]){RGB(0x191540), RGB(0x251A58), RGB(0x181642), COLOUR_INK},
                         4);
    stars_scatter(*sky);
}

static void draw_backdrop(void)
{
    float seconds = display_ambient_seconds();
    Rect sky = {0, 0, display.rect.w, display.rect.h * 0.7F};
    DRAW_STILL(paint_sky, sky);
    stars_twinkle(sky, seconds);
    for (int i = 0; i < 9; i++)
        DRAW_SPRITE(SPRITE_PENTAGON_OUTLINE, rect_at(display.rect, noise(i, 11), noise(i, 12)),
                    mix(0.6F, 1.4F, noise(i, 13)), .angle = noise(i, 14) * TURN + seconds * 0.1F,
                    .tint = colour_fade(RGB(0x8A7CFF), 0.08F));
}

static void draw_logo(Rect rect)
{
    Rect emblem = cut_left(&rect, rect.h, rect.h * 0.14F);
    sprite_glow(rect_centre(emblem), emblem.h * 1.2F, colour_fade(RGB(0x7A5CFF), 0.4F));
    sprite_fit(SPRITE_LOGO_EMBLEM, emblem, WHITE);
    const struct {
        const char *text;
        Colour top, bottom, shadow;
    } halves[] = {{"PENTA", WHITE, RGB(0xC9C6FF), RGB(0x5B54B8)},
                  {"CADE", RGB(0xFFE58A), RGB(0xFFA630), RGB(0xB3561B)}};
    /* A crowded header keeps the emblem alone. */
    float size =
        lesser(emblem.h * 0.56F, rect.w / text_width("PENTACADE ", (TextStyle){1, .bold = true, .fixed = true}));
    for (int i = 0; i < COUNT_OF(halves) && size >= TEXT_BUTTON; i++) {
        TextStyle style = {size, halves[i].shadow, .bold = true, .fixed = true};
        text_draw(halves[i].text, rect_move(rect, 0, emblem.h * 0.045F), style);
        style.colour = halves[i].top;
        style.bottom = halves[i].bottom;
        cut_left(&rect, text_draw(halves[i].text, rect, style), 0);
    }
}

static void draw_player(Rect rect)
{
    BUTTON(PLAYERS, rect, tr_fill("players.chip", current_player_name(), "").text, .icon_only = true,
           .colour = COLOUR_PANEL_TOP);
    rect = rect_inset((Rect){rect.x, rect.y, rect.w, rect.h - 4}, 7, 4);
    avatar_draw(avatar_of(current_player_id()), cut_left(&rect, rect.h, 7), WHITE);
    DRAW_TEXT(current_player_name(), cut_top(&rect, rect.h * 0.52F, 0), by_shape(16, 14, 14), COLOUR_TEXT,
              .bold = true, .may_cut = true);
    sprite_fit(SPRITE_STAR, cut_left(&rect, 15, 4), WHITE);
    DRAW_TEXT(tr_number(selection_all_stars()).text, rect, TEXT_SMALL, COLOUR_STAR, .bold = true);
}

/* `second` is a row below, on an upright phone. */
static void draw_header(Rect rect, Rect second)
{
    bool wide = display.shape == SHAPE_WIDE, tall = display.shape == SHAPE_TALL;
    float size = display.button_height, gap = by_shape(12, 6, 6);
    Rect buttons = rect_around(rect_centre(rect), rect.w, size), *row = tall ? &second : &buttons;
    screen_draw_sound_button(cut_right(&buttons, size, gap), 0, false);
    BUTTON(SETTINGS, cut_right(&buttons, size, gap), tr("settings.title"), SPRITE_ICON_SETTINGS, .icon_only = true);
    BUTTON(RECORDS, cut_right(row, by_shape(160, size, 150), gap), tr("records.title"), SPRITE_ICON_RECORDS,
           .icon_only = !wide && !tall);
    draw_player(tall ? second : cut_right(row, by_shape(190, 130, 0), gap));
    rect.w = buttons.w;
    draw_logo(rect);
}

static void draw_row_of_cards(Rect room)
{
    float gap = by_shape(16, 8, 0), count = (float)registry_count;
    Rect row =
        rect_around(rect_centre(room), lesser(room.w, (room.h * 0.9F + gap) * count - gap), lesser(room.h, 520));
    for (int i = 0; i < registry_count; i++)
        home_card_draw(i, rect_column(row, i, registry_count, gap));
}

/* Two to a row. With an odd number, the first game has a row to itself. */
static void draw_grid_of_cards(Rect room)
{
    const float gap = 10;
    int rows = (registry_count + 1) / 2, odd = registry_count % 2;
    Rect grid = {room.x, room.y, room.w, clamp((room.h + gap) / (float)rows, 150, 420) * (float)rows - gap};
    scroll_fit(&scroll, rect_inset(room, -display.margin, -gap + 2), grid.h + 2 * (gap - 2));
    scroll_begin(&scroll);
    for (int i = 0; i < registry_count; i++) {
        Rect row = rect_row(grid, (i + odd) / 2, rows, gap);
        home_card_draw(i, i < odd ? row : rect_column(row, (i + odd) % 2, 2, gap));
    }
    scroll_end(&scroll);
}

static void draw_key_hints(Rect rect)
{
    bool pad = input_state.using == USING_PAD;
    Rect row = cut_right(&rect, 300, 0);
    keycap_draw(&row, pad ? input_pad_name(PAD_LEFT) : input_key_name(SCAN_LEFT));
    keycap_draw(&row, pad ? input_pad_name(PAD_RIGHT) : input_key_name(SCAN_RIGHT));
    cut_left(&row, DRAW_TEXT(tr("home.choose"), row, TEXT_SMALL, COLOUR_MUTED), 18);
    keycap_draw(&row, pad ? input_pad_name(PAD_A) : input_key_name(SCAN_ENTER));
    DRAW_TEXT(tr("menu.play"), row, TEXT_SMALL, COLOUR_MUTED);
}

static void draw(void)
{
    draw_backdrop();
    Rect rest = rect_inset(display.rect, by_shape(36, 12, 14), by_shape(22, 10, 14));
    Rect header = cut_top(&rest, by_shape(84, 50, 56), by_shape(18, 12, 6));
    Rect second = display.shape == SHAPE_TALL ? cut_top(&rest, display.button_height, 14) : (Rect){0};
    if (display.shape == SHAPE_WIDE && input_state.using != USING_TOUCH)
        draw_key_hints(rect_move(cut_bottom(&rest, 24, 0), 0, 12));
    Rect ways = cut_bottom(&rest, ways_in_height(), by_shape(18, 8, 10));
    if (display.shape == SHAPE_TALL)
        draw_grid_of_cards(rest);
    else
        draw_row_of_cards(rest);
    ways_in_draw(FIRST_WAY, ways);
    draw_header(header, second);
}

const Screen home_screen = {
    .name = "home",
    .enter = enter,
    .scroll = &scroll,
    .event = event,
    .press = press,
    .update = update,
    .draw = draw,
    .slides_from_left = true,
};
