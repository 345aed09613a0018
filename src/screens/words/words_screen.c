/* The Words screen: where its parts go, and what each key, button and tap does. */
#include <stdlib.h>

#include "screens/common/cup_turn.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/words/words_parts.h"
#include "screens/words/words_speech.h"
#include "screens/words/words_turn.h"
#include "session/now.h"
#include "session/selection.h"

enum { DOUBLE_TAP_MS = 500 };

static Scroll list_scroll, card_scroll;
static int card_shown;    /* the answer that card_scroll is for */
static float revealed_at; /* the `newest_at` of the answer that the list was last scrolled to */
static int64_t bought_ms;

static void enter(void)
{
    list_scroll = card_scroll = (Scroll){0};
    revealed_at = -1;
    bought_ms = 0;
    focus_set(WORDS_SUBMIT);
}

/* A double tap buys one hint. */
static void buy(WordEventKind hint)
{
    int32_t score = puzzle()->score;
    if (llabs(now_unix_ms() - bought_ms) >= DOUBLE_TAP_MS)
        words_buy(hint);
    bought_ms = puzzle()->score != score ? now_unix_ms() : bought_ms;
}

static void press(int widget)
{
    /* After a click, Enter still submits. */
    if (input_state.using == USING_MOUSE || input_state.using == USING_TOUCH)
        focus_set(WORDS_SUBMIT);
    if (widget >= WORDS_FIRST_ANSWER) {
        words_choose_answer(widget - WORDS_FIRST_ANSWER);
        screen_sound("toggle");
    } else if (widget >= WORDS_FIRST_TILE) {
        words_press_tile(puzzle()->entry.order[widget - WORDS_FIRST_TILE]);
    }
    switch (widget) {
    case WORDS_SUBMIT: words_submit(); break;
    case WORDS_SHUFFLE: words_shuffle(); break;
    case WORDS_UNDO: words_undo(); break;
    case WORDS_CLEAR: words_clear(); break;
    case WORDS_HINT: buy(WORD_EVENT_HINT); break;
    case WORDS_REVEAL: buy(WORD_EVENT_REVEAL); break;
    case WORDS_MENU: dialog_open(DIALOG_OWN, WIDGET_CLOSE); break;
    case WORDS_LOOK_UP: definition_card_look_up(); break;
    case WORDS_CLOSE_CARD:
        words_choose_answer(NO_ANSWER);
        focus_set(WORDS_SUBMIT);
        break;
    case WORDS_NEXT:
        selection_set_level(puzzle()->level + 1);
        selection_game()->mode->start_level();
        break;
    default: break;
    }
}

static bool scroll_something(const UiEvent *event)
{
    Vec at = event->type == DEVICE_WHEEL ? input_state.mouse : event->at;
    bool aimed = event->type == DEVICE_WHEEL || event->type == DEVICE_POINTER_DOWN;
    const ListedWidget *card = feedback()->chosen != NO_ANSWER ? focus_find(WORDS_CARD) : NULL;
    bool for_card = card != NULL && (aimed ? rect_contains(card->widget.rect, at) : card_scroll.limit > 0);
    if (aimed || event->type == DEVICE_KEY_DOWN)
        return scroll_event(for_card ? &card_scroll : &list_scroll, event);
    scroll_event(&card_scroll, event);
    return scroll_event(&list_scroll, event);
}

static bool event(const UiEvent *event)
{
    if (current_cup_turn() != NULL && current_cup_turn()->is_over)
        return true;
    int control = words_shortcut(event, puzzle()->entry.word.length > 0);
    bool card_covers_list =
        feedback()->chosen != NO_ANSWER && display.shape != SHAPE_WIDE && current_cup_turn() == NULL;
    if (control == WORDS_MENU && event->command == COMMAND_BACK && card_covers_list)
        control = WORDS_CLOSE_CARD;
    if (current_cup_turn() != NULL && (event->type == DEVICE_FOCUS_LOST || event->type == DEVICE_HIDDEN))
        control = WORDS_MENU;
    if (control != WIDGET_NONE) {
        press(control);
    } else if (event->type == DEVICE_TEXT) {
        words_type((uint32_t)event->code);
        focus_set(letter_of((uint32_t)event->code) != 0 ? WORDS_SUBMIT : focus_get());
    } else {
        return scroll_something(event);
    }
    return true;
}

static void update(float seconds)
{
    words_update(seconds);
    if (card_shown != feedback()->chosen)
        card_scroll = (Scroll){0};
    card_shown = feedback()->chosen;
    if (feedback()->newest != NO_ANSWER && revealed_at != feedback()->newest_at) {
        if (answer_list_reveal_newest(&list_scroll))
            revealed_at = feedback()->newest_at;
        display_animate();
    }
    scroll_update(&list_scroll, seconds, 0);
    scroll_update(&card_scroll, seconds, 0);
    if (current_cup_turn() != NULL)
        words_turn_update(seconds);
}

static void draw_wide(Rect rest)
{
    score_panel_draw_header(cut_top(&rest, 54, 18));
    Rect foot = cut_bottom(&rest, 256, 18), side = cut_right(&rest, 348, 24);
    desk_draw_lamp((Vec){foot.x + 82, rect_bottom(foot) - 112}, 1);
    answer_list_draw(rest, &list_scroll);
    Rect missions = cut_bottom(&side, 126, 14);
    definition_card_draw(side, &card_scroll);
    desk_draw_hollow(missions);
    score_panel_draw_missions(rect_inset(missions, 16, 12), DESK_CREAM);

    Rect extras = cut_right(&foot, 232, 24);
    score_panel_draw_bonus(cut_top(&extras, 84, 0));
    Rect reveal = cut_bottom(&extras, 54, 10), hint = cut_bottom(&extras, 54, 6);
    DRAW_TEXT(tr("words.hints"), cut_bottom(&extras, 24, 0), 12, DESK_CREAM, .caps = true);
    score_panel_draw_hint(WORD_EVENT_HINT, hint);
    score_panel_draw_hint(WORD_EVENT_REVEAL, reveal);

    cut_left(&foot, 180, 0);
    Rect buttons = cut_bottom(&foot, 54, 12);
    letter_tiles_draw_entry(rect_around(rect_centre(cut_top(&foot, 58, 4)), 560, 58));
    letter_tiles_draw(foot);
    letter_tiles_draw_buttons(rect_around(rect_centre(buttons), 720, buttons.h));
    score_panel_draw_award(rest);
}

static void draw_narrow(Rect rest)
{
    bool tall = display.shape == SHAPE_TALL;
    score_panel_draw_header(cut_top(&rest, 46, tall ? 4 : 8));
    if (tall)
        score_panel_draw_progress(cut_top(&rest, 24, 6));
    Rect side = tall ? rest : cut_right(&rest, greater(rest.w * 0.5F, 318), 10), *hand = tall ? &rest : &side;
    Rect buttons = cut_bottom(hand, display.button_height, 11);
    Rect rack = cut_bottom(hand, letter_tiles_height(hand->w), 6);
    Rect entry = cut_bottom(hand, tall ? 46 : clamp(hand->h, 40, 54), 8);
    Rect hints = cut_bottom(tall || side.h < TOUCH_SIZE ? &rest : &side, TOUCH_SIZE, 10);
    answer_list_draw(rest, &list_scroll);
    if (feedback()->chosen != NO_ANSWER) {
        Rect room = rect_inset(rest, 6, 6);
        draw_layer();
        definition_card_draw(cut_bottom(&room, lesser(room.h, 180), 0), &card_scroll);
    }
    if (tall && puzzle_has_next_level())
        BUTTON(WORDS_NEXT, cut_right(&hints, 50, 6), tr("results.next"), SPRITE_ICON_NEXT, COLOUR_GOOD, true);
    score_panel_draw_hint(WORD_EVENT_HINT, cut_left(&hints, hints.w * 0.55F - 3, 6));
    score_panel_draw_hint(WORD_EVENT_REVEAL, hints);
    letter_tiles_draw_entry(entry);
    letter_tiles_draw(rack);
    letter_tiles_draw_buttons(buttons);
    score_panel_draw_award(rest);
}

static void draw(void)
{
    desk_draw_backdrop();
    Rect room = rect_inset(display.rect, by_shape(24, 10, 10), by_shape(16, 8, 10));
    room = rect_around(rect_centre(room), lesser(room.w, 1400), room.h);
    if (current_cup_turn() != NULL)
        words_turn_draw(room, &list_scroll);
    else if (display.shape == SHAPE_WIDE)
        draw_wide(room);
    else
        draw_narrow(room);
}

static Label place(void)
{
    if (current_cup_turn() != NULL)
        return cup_turn_title();
    return label("%s · %s", game_text(WORDS_ID, "name"), words_title().text);
}

/* Few players find every word, so the song is whole by the star for a share of them. */
static Music music(void)
{
    Mission mission = puzzle()->ready ? board_mission(&puzzle()->board, WORD_EVENT_STAR_SHARE) : (Mission){0};
    return (Music){.song = WORDS_ID,
                   .danger = mission.needed > 0 ? ramp((float)mission.done, 0, (float)mission.needed) : 0};
}

static void pack_edited(bool level_remains)
{
    if (!puzzle_is_on_chosen_map())
        return;
    if (level_remains)
        selection_game()->mode->start_level();
    else
        screen_show(SCREEN_MAP);
}

const Screen words_screen = {
    .name = "words",
    .enter = enter,
    .event = event,
    .press = press,
    .update = update,
    .draw = draw,
    .place = place,
    .long_news = words_speech,
    .pack_edited = pack_edited,
    .typing = true,
    .music = music,
};
