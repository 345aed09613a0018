/* A game's level map. */
#include "screens/map/map_screen.h"

#include "base/utf8.h"
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/map/map_header.h"
#include "screens/map/map_view.h"
#include "session/packs.h"
#include "session/selection.h"

enum {
    RECORDS = MAP_HEADER_WIDGETS_END,
    PACKS,
    FREE_PLAY,
    LANGUAGE,
    FIRST_ENDLESS,
    ENDLESS_SHOWN_MAX = 2 /* the packs dialog has the rest */
};

static int chosen; /* the node that keys and pads are on */

static void choose(int node)
{
    chosen = node;
    focus_set(selection_pack()->map_count > 0 ? WIDGET_FIRST_NODE + node : FIRST_ENDLESS);
}

static void enter(void)
{
    static const Level *levels_shown;
    bool from_briefing = levels_shown == selection_pack()->levels && screen_previous_id() == SCREEN_BRIEFING;
    levels_shown = selection_pack()->levels;
    int endless = selection_level_index() - selection_pack()->map_count;
    if (from_briefing && endless >= 0) {
        focus_set(endless < ENDLESS_SHOWN_MAX ? FIRST_ENDLESS + endless : PACKS);
    } else if (from_briefing) {
        choose(selection_level_index());
    } else {
        choose(selection_progress()->current);
        map_view_open(chosen);
    }
    if (selection_game()->mode->open_map != NULL)
        selection_game()->mode->open_map(selection_pack());
}

static bool step_along_road(const UiEvent *event)
{
    bool vertical = event->command == COMMAND_UP || event->command == COMMAND_DOWN;
    if (!vertical || focus_get() != WIDGET_FIRST_NODE + chosen)
        return false;
    /* The stick scrolls instead, and the focus keeps up with it. */
    if (event->type == DEVICE_STICK)
        return true;
    int next = chosen + ((event->command == COMMAND_DOWN) == selection_game()->look->map.descends ? 1 : -1);
    if (next < 0 || next >= selection_pack()->map_count)
        return event->repeat;
    choose(next);
    map_view_follow(next, display.rect);
    screen_sound("focus");
    return true;
}

static bool event(const UiEvent *event)
{
    return map_view_event(event) || step_along_road(event);
}

/* The built-in pack in the game's next language. */
static const Pack *other_language(void)
{
    const GameEntry *game = selection_game();
    int index = 0;
    while (!str_equal(pack_language(game, index).code, selection_pack()->language.code))
        index++;
    const Pack *originals = packs_builtin(game, pack_language(game, (index + 1) % pack_language_count(game)).code);
    return selection_pack()->is_adventure ? packs_other_map(originals) : originals;
}

/* An Adventure has no endless levels, so its map offers those of the Originals. */
static const Pack *endless_pack(void)
{
    return selection_pack()->is_adventure ? packs_other_map(selection_pack()) : selection_pack();
}

void map_press(int widget)
{
    screen_sound(widget == MAP_BACK ? "back" : "press");
    if (widget == MAP_BACK) {
        screen_fade_to(SCREEN_HOME);
    } else if (widget == MAP_HELP) {
        dialog_open(DIALOG_HELP, WIDGET_CLOSE);
    } else if (widget == RECORDS || widget == PACKS) {
        dialog_open(widget == RECORDS ? DIALOG_RECORDS : DIALOG_PACKS, WIDGET_CLOSE);
    } else if (widget == FREE_PLAY) {
        selection_game()->mode->start_free_play();
    } else if (widget == LANGUAGE) {
        selection_remember_pack(other_language());
        screen_fade_to(SCREEN_MAP);
    } else if (widget == MAP_ADVENTURE || widget == MAP_ORIGINALS) {
        const Pack *pack = selection_pack();
        selection_remember_pack(pack->is_adventure == (widget == MAP_ADVENTURE) ? pack : packs_other_map(pack));
        screen_fade_to(SCREEN_MAP);
    } else if (widget >= WIDGET_FIRST_NODE) {
        selection_set_level(widget - WIDGET_FIRST_NODE);
        screen_show(SCREEN_BRIEFING);
    } else {
        bool changes_map = endless_pack() != selection_pack();
        selection_set(endless_pack(), endless_pack()->map_count + widget - FIRST_ENDLESS);
        if (changes_map)
            map_view_open(selection_progress()->current);
        screen_show(SCREEN_BRIEFING);
    }
}

static void update(float seconds)
{
    map_view_update(seconds, display.rect);
    int in_sight = map_view_node_in_sight(chosen);
    if (focus_get() == WIDGET_FIRST_NODE + chosen)
        focus_set(WIDGET_FIRST_NODE + in_sight);
    chosen = in_sight;
}

/* Free play and the other language, for a game that has them. */
static void draw_mode_buttons(Rect *rest, bool pointer_only)
{
    const GameMode *mode = selection_game()->mode;
    bool roomy = rest->w > 360;
    if (mode->start_free_play != NULL)
        BUTTON(FREE_PLAY, cut_left(rest, roomy ? 220 : rest->w - rest->h - 6, 6), tr(mode->free_play_name),
               roomy ? SPRITE_ICON_CLASSIC : SPRITE_NONE, .pointer_only = pointer_only);
    if (pack_language_count(selection_game()) == 1)
        return;
    PackLanguage language = other_language()->language;
    Label code = label("%c%c", (char)utf8_capital((uint32_t)language.code[0]),
                       (char)utf8_capital((uint32_t)language.code[1]));
    BUTTON(LANGUAGE, cut_left(rest, roomy ? 130 : rest->w, 0), roomy ? language.name : code.text,
           .pointer_only = pointer_only, .name = language.name);
}

static void draw_endless_buttons(Rect rect, bool pointer_only)
{
    const Pack *pack = endless_pack();
    BUTTON(RECORDS, cut_right(&rect, rect.h, 6), tr("records.title"), SPRITE_ICON_RECORDS, .icon_only = true,
           .pointer_only = pointer_only);
    BUTTON(PACKS, cut_right(&rect, rect.h, 6), tr("packs.title"), SPRITE_ICON_OPEN, .icon_only = true,
           .pointer_only = pointer_only);
    int count = int_min(pack->level_count - pack->map_count, ENDLESS_SHOWN_MAX);
    float widest = rect_column(rect, 0, int_max(count, 1), 10).w;
    draw_mode_buttons(&rect, pointer_only);
    for (int i = 0; i < count; i++) {
        const char *name = level_text(pack, &pack->levels[pack->map_count + i], "name");
        BUTTON(FIRST_ENDLESS + i, cut_left(&rect, lesser(button_width(name, SPRITE_ICON_CLASSIC), widest), 10),
               name, widest > 115 ? SPRITE_ICON_CLASSIC : SPRITE_NONE, .pointer_only = pointer_only);
    }
}

static void draw_in(Rect uncovered, bool behind)
{
    map_view_draw(behind ? selection_level_index() : chosen, behind);
    Rect rest = rect_inset(uncovered, display.margin, display.margin);
    scroll_draw_bar(map_view_scroll(), rect_inset(uncovered, 6, uncovered.h * 0.28F));
    map_header_draw(rest, behind ? selection_level_index() : chosen, behind);
    if (rect_bottom(uncovered) >= display.rect.h)
        draw_endless_buttons(cut_bottom(&rest, display.button_height, 0), behind);
}

void map_draw_behind(Rect uncovered)
{
    draw_in(uncovered, true);
    draw_layer();
}

static void draw(void)
{
    draw_in(display.rect, false);
}

static Label place(void)
{
    return game_place_label(tr("map.title"));
}

/* The menus' song fills out on the way to a game. */
static Music music(void)
{
    return (Music){.song = "menu", .danger = 0.4F};
}

static void pack_edited(bool level_remains)
{
    (void)level_remains;
    screen_show(SCREEN_MAP);
}

const Screen map_screen = {
    .name = "map",
    .enter = enter,
    .back = MAP_BACK,
    .event = event,
    .press = map_press,
    .update = update,
    .draw = draw,
    .place = place,
    .pack_edited = pack_edited,
    .music = music,
};
