/* The Words screen: where its parts go, and what each key, button and tap does. */
#include "session/session.h"

#include "screens/common/labels.h"
#include "screens/words/parts.h"
#include <stdlib.h>

enum { DOUBLE_TAP_MS = 500 };

static Scroll list_scroll, card_scroll;
static int card_shown; /* the answer that card_scroll is for */
static Rect card_rect;

static void enter(void)
{
    list_scroll = card_scroll = (Scroll){0};
    focus_set(WORDS_SUBMIT);
}

/* A double tap buys one hint. */
static void buy(WordEventKind hint)
{
    int32_t score = puzzle.score;
    if (llabs(session.now.unix_ms - puzzle.bought_ms) >= DOUBLE_TAP_MS)
        puzzle_buy(hint);
    puzzle.bought_ms = puzzle.score != score ? session.now.unix_ms : puzzle.bought_ms;
}

static void press(int widget)
{
    /* After a click, Enter still submits. */
    if (input_state.using == USING_MOUSE || input_state.using == USING_TOUCH)
        focus_set(WORDS_SUBMIT);
    if (widget >= WORDS_FIRST_ANSWER) {
        puzzle.chosen = widget - WORDS_FIRST_ANSWER;
        puzzle.newest = NO_ANSWER;
        screen_sound("toggle");
    } else if (widget >= WORDS_FIRST_TILE) {
        puzzle_press_tile(puzzle.entry.order[widget - WORDS_FIRST_TILE]);
    }
    switch (widget) {
    case WORDS_SUBMIT: puzzle_submit(); break;
    case WORDS_SHUFFLE: puzzle_shuffle(); break;
    case WORDS_UNDO: puzzle_undo(); break;
    case WORDS_CLEAR: puzzle_clear(); break;
    case WORDS_HINT: buy(WORD_EVENT_HINT); break;
    case WORDS_REVEAL: buy(WORD_EVENT_REVEAL); break;
    case WORDS_MENU: dialog_open(&words_menu_screen, WIDGET_CLOSE); break;
    case WORDS_LOOK_UP: definition_card_look_up(); break;
    case WORDS_CLOSE_CARD:
        puzzle.chosen = NO_ANSWER;
        focus_set(WORDS_SUBMIT);
        break;
    case WORDS_NEXT:
        session.level++;
        puzzle_start_level();
        break;
    default: break;
    }
}

/* The control that a key or a pad's button stands for, if any. */
static int shortcut(const UiEvent *event)
{
    bool pad = event->type == DEVICE_PAD_DOWN, key = event->type == DEVICE_KEY_DOWN;
    if (event->command == COMMAND_BACK && puzzle.entry.word.length > 0)
        return pad ? WORDS_UNDO : WORDS_CLEAR;
    if (event->command == COMMAND_BACK)
        return puzzle.chosen != NO_ANSWER && display.shape != SHAPE_WIDE ? WORDS_CLOSE_CARD : WORDS_MENU;
    if (pad)
        return event->code == PAD_X       ? WORDS_SUBMIT
               : event->code == PAD_Y     ? WORDS_SHUFFLE
               : event->code == PAD_START ? WORDS_MENU
                                          : WIDGET_NONE;
    /* Two quick presses of Enter can reach us as one held key. */
    if (key && event->code == SCAN_ENTER && focus_get() == WORDS_SUBMIT)
        return WORDS_SUBMIT;
    if (key && event->code == SCAN_SPACE && !event->repeat && focus_get() == WORDS_SUBMIT)
        return WORDS_SHUFFLE;
    return key && event->code == SCAN_BACKSPACE ? WORDS_UNDO : WIDGET_NONE;
}

static bool scroll_something(const UiEvent *event)
{
    Vec at = event->type == DEVICE_WHEEL ? input_state.mouse : event->at;
    bool aimed = event->type == DEVICE_WHEEL || event->type == DEVICE_POINTER_DOWN;
    bool for_card = puzzle.chosen != NO_ANSWER && (aimed ? rect_contains(card_rect, at) : card_scroll.limit > 0);
    if (aimed || event->type == DEVICE_KEY_DOWN)
        return scroll_event(for_card ? &card_scroll : &list_scroll, event);
    scroll_event(&card_scroll, event);
    return scroll_event(&list_scroll, event);
}

static bool event(const UiEvent *event)
{
    int control = shortcut(event);
    if (control != WIDGET_NONE) {
        press(control);
    } else if (event->type == DEVICE_TEXT) {
        puzzle_type((uint32_t)event->code);
        focus_set(letter_of((uint32_t)event->code) != 0 ? WORDS_SUBMIT : focus_get());
    } else {
        return scroll_something(event);
    }
    return true;
}

static void update(float seconds)
{
    puzzle_refresh();
    scroll_update(&list_scroll, seconds, 0);
    scroll_update(&card_scroll, seconds, 0);
    float behind = (float)puzzle.score - puzzle.shown_score;
    puzzle.shown_score = fabsf(behind) < 1 || display.reduced_motion
                             ? (float)puzzle.score
                             : puzzle.shown_score + behind * lesser(seconds * 9, 1);
    if (puzzle.shown_score != (float)puzzle.score)
        display_animate();
}

static void draw_card(Rect rect)
{
    if (card_shown != puzzle.chosen)
        card_scroll = (Scroll){0};
    card_shown = puzzle.chosen;
    card_rect = rect;
    definition_card_draw(rect, &card_scroll);
}

static void draw_wide(Rect rest)
{
    score_panel_draw_header(cut_top(&rest, 54, 18));
    Rect foot = cut_bottom(&rest, 256, 18), side = cut_right(&rest, 348, 24);
    desk_draw_lamp((Vec){foot.x + 82, rect_bottom(foot) - 112}, 1);
    answer_list_draw(rest, &list_scroll);
    Rect missions = cut_bottom(&side, 126, 14);
    draw_card(side);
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
    if (puzzle.chosen != NO_ANSWER) {
        Rect room = rect_inset(rest, 6, 6);
        draw_layer();
        draw_card(cut_bottom(&room, lesser(room.h, 180), 0));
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
    desk_draw_wood();
    shape_gradient(display.rect, colour_fade(RGB(0x1A0C08), 0.85F), colour_fade(RGB(0x1A0C08), 0.2F));
    Rect room = rect_inset(display.rect, by_shape(24, 10, 10), by_shape(16, 8, 10));
    room = rect_around(rect_centre(room), lesser(room.w, 1400), room.h);
    (display.shape == SHAPE_WIDE ? draw_wide : draw_narrow)(room);
}

static Label place(void)
{
    return label("%s · %s", game_text(WORDS_ID, "name"), puzzle_title().text);
}

/* What has just happened, or else the word being put together, or else the card. */
static Label news(void)
{
    if (puzzle.entry.word.length > 0)
        return word_capitals(&puzzle.entry.word);
    if (puzzle.message.text[0] == '\0' && puzzle.chosen == NO_ANSWER) {
        Mission all = board_mission(&puzzle.board, WORD_EVENT_STAR_ALL);
        return label("%s. %s", word_capitals(&puzzle.entry.tiles).text,
                     tr_fill("words.progress", tr_number(all.done).text, tr_number(all.needed).text).text);
    }
    bool awarded = puzzle.award_at >= puzzle.message_at;
    Label text = label("%s %s", puzzle.message.text, awarded ? score_panel_award_text().text : "");
    if (puzzle.chosen != NO_ANSWER && puzzle.tone != TONE_REFUSAL)
        str_append(text.text, sizeof text.text, " %s", definition_card_text().text);
    return text;
}

const Screen words_screen = {"words", enter, event, press, update, draw, place, .news = news, .typing = true};
