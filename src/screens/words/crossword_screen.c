/* The Crosswords screen: where its parts go, and what each key, button, tap and swipe does. */
#include <stdlib.h>

#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/words/crossword_parts.h"
#include "screens/words/crossword_texts.h"
#include "session/now.h"
#include "session/selection.h"

enum { DOUBLE_TAP_MS = 400 };

static int swiping_pointer; /* its id, while it is held */
static int64_t bought_ms;

static void enter(void)
{
    bought_ms = 0;
    focus_set(WORDS_SUBMIT);
}

/* A double tap buys one hint. */
static void buy(DeedKind hint)
{
    if (llabs(now_unix_ms() - bought_ms) < DOUBLE_TAP_MS)
        return;
    bought_ms = crossword_can_buy(hint) ? now_unix_ms() : 0;
    crossword_buy(hint);
}

/* The one after the chosen, leaving out some unless that leaves none. */
static int next_slot(uint32_t left_out)
{
    int count = crossword_play()->board.crossword.slot_count, chosen = crossword_play()->chosen;
    for (int i = 1; i < count; i++) {
        if (!slot_is_among(left_out, (chosen + i) % count))
            return (chosen + i) % count;
    }
    return (chosen + count + (chosen == NO_SLOT)) % count;
}

static void press(int widget)
{
    const CrosswordBoard *board = &crossword_play()->board;
    /* After a click, Enter still enters the word. */
    if (input_state.using == USING_MOUSE || input_state.using == USING_TOUCH)
        focus_set(WORDS_SUBMIT);
    switch (widget) {
    case WORDS_SUBMIT: crossword_enter(); break;
    case WORDS_SHUFFLE: crossword_shuffle(); break;
    case WORDS_UNDO: crossword_undo(); break;
    case WORDS_CLEAR: crossword_clear(); break;
    case CROSSWORD_GRID: crossword_choose_slot(next_slot(0)); break;
    case CROSSWORD_LETTER_HINT: buy(DEED_LETTER); break;
    case CROSSWORD_CLUE_HINT:
        if (board->crossword.has_clues)
            crossword_choose_slot(next_slot(board->found));
        else
            buy(DEED_CLUE);
        break;
    case WORDS_MENU:
    case CROSSWORD_JAR: dialog_open(DIALOG_OWN, WIDGET_CLOSE); break;
    case CROSSWORD_NEXT:
        if (crossword_has_next_level())
            crossword_start_next_level();
        else
            screen_fade_to(SCREEN_MAP);
        break;
    default:
        if (widget >= CROSSWORD_FIRST_LETTER && widget < CROSSWORD_FIRST_LETTER + WHEEL_MAX)
            crossword_press_letter(widget - CROSSWORD_FIRST_LETTER);
    }
}

static bool pointer_down(const UiEvent *event)
{
    int widget = focus_widget_at(event->at), place = widget - CROSSWORD_FIRST_LETTER;
    if (event->code != POINTER_LEFT && event->code != POINTER_FINGER)
        return false;
    if (widget == CROSSWORD_GRID) {
        crossword_choose_slot(crossword_paper_slot_at(event->at));
    } else if (place >= 0 && place < WHEEL_MAX) {
        swiping_pointer = event->id;
        crossword_swipe_from(place, event->at);
    } else {
        return false;
    }
    focus_set(WORDS_SUBMIT);
    return true;
}

/* A swipe has the screen to itself, but two fingers may tap in turn. */
static bool pointer_event(const UiEvent *event)
{
    const Swipe *swipe = &crossword_play()->swipe;
    if (event->type == DEVICE_POINTER_DOWN)
        return (swipe->swiping && event->id != swiping_pointer) || pointer_down(event);
    if (!swipe->held || event->id != swiping_pointer)
        return false;
    WheelShape wheel = crossword_wheel_shape();
    if (event->type == DEVICE_POINTER_MOVE || event->type == DEVICE_POINTER_UP)
        crossword_swipe_to(&wheel, event->at);
    if (event->type == DEVICE_POINTER_UP)
        crossword_lift();
    else if (event->type == DEVICE_POINTER_CANCEL)
        crossword_clear();
    return true;
}

static bool event(const UiEvent *event)
{
    if (event->type >= DEVICE_POINTER_DOWN && event->type <= DEVICE_POINTER_CANCEL)
        return pointer_event(event);
    int control = words_shortcut(event, crossword_play()->entry.word.length > 0);
    if (control != WIDGET_NONE) {
        if (crossword_play()->swipe.held)
            crossword_clear();
        press(control);
    } else if (event->type == DEVICE_TEXT) {
        crossword_type((uint32_t)event->code);
        focus_set(letter_of((uint32_t)event->code) != 0 ? WORDS_SUBMIT : focus_get());
    }
    return control != WIDGET_NONE || event->type == DEVICE_TEXT;
}

/* The word being made, the wheel with small things in its corners, and the buttons. Returns the word's centre. */
static Vec draw_hand(Rect rest)
{
    bool wide = display.shape == SHAPE_WIDE;
    crossword_panel_draw_buttons(cut_bottom(&rest, wide ? 58 : TOUCH_SIZE + 2, wide ? 18 : 6));
    Rect entry = cut_top(&rest, wide ? 52 : rest.h > 260 ? 40 : 32, wide ? 14 : 4);
    float size = lesser(rest.h, rest.w - by_shape(50, 96, 84)), button = by_shape(56, TOUCH_SIZE, TOUCH_SIZE + 2);
    Vec jar = wide ? (Vec){76, 104} : (Vec){50, 62};
    BUTTON(WORDS_SHUFFLE, ((Rect){rest.x, rect_bottom(rest) - button, button, button}), tr("words.shuffle"),
           SPRITE_WORDS_ICON_SHUFFLE, .icon_only = true, .colour = DESK_BUTTON, .instant = true);
    crossword_panel_draw_jar((Rect){rect_right(rest) - jar.x, rect_bottom(rest) - jar.y, jar.x, jar.y});
    if (!wide)
        crossword_panel_draw_tokens((Rect){rest.x, rest.y, 64, 34});
    crossword_wheel_draw_entry(entry);
    crossword_wheel_draw(
        rect_around(wide ? vec_move(rect_at(rest, 0.5F, 0), 0, size / 2) : rect_centre(rest), size, size));
    return rect_centre(entry);
}

static void draw_props(Rect rect)
{
    Vec foot = rect_at(rect, 0.5F, 1);
    desk_draw_lamp(vec_move(foot, 0, -122), 1);
    DRAW_SPRITE(SPRITE_WORDS_TEACUP, vec_move(foot, 0, -320), 0.9F);
    DRAW_SPRITE(SPRITE_WORDS_BOOKS, vec_move(foot, 0, -450));
}

static void draw(void)
{
    desk_draw_backdrop();
    Rect rest = rect_inset(display.rect, by_shape(24, 10, 10), by_shape(16, 8, 8));
    rest = rect_around(rect_centre(rest), lesser(rest.w, by_shape(1400, 900, 520)), lesser(rest.h, 900));
    Rect hand = display.shape == SHAPE_SHORT ? cut_right(&rest, rest.w * 0.49F, 10) : (Rect){0};
    crossword_panel_draw_header(cut_top(&rest, by_shape(54, TOUCH_SIZE, TOUCH_SIZE), by_shape(22, 5, 6)));
    if (display.shape == SHAPE_WIDE) {
        hand = cut_right(&rest, 440, 32);
        hand = rect_around(rect_centre(hand), hand.w, lesser(hand.h, 612));
        draw_props(cut_left(&rest, 150, 18));
    } else if (display.shape == SHAPE_TALL) {
        hand = cut_bottom(&rest, lesser(rest.h * 0.476F, 400), 8);
    }
    Vec origin = draw_hand(hand);
    draw_layer();
    crossword_paper_draw(rest, origin);
}

static Label place(void)
{
    return label("%s · %s", game_text(WORDS_ID, "name"), crossword_title().text);
}

static Music music(void)
{
    const CrosswordBoard *board = &crossword_play()->board;
    return (Music){.song = WORDS_ID,
                   .danger =
                       ramp((float)crossword_found_count(board), 0, (float)board->crossword.slot_count * 0.75F)};
}

static void pack_edited(bool level_remains)
{
    if (!crossword_is_on_chosen_map())
        return;
    if (level_remains)
        selection_game()->mode->start_level();
    else
        screen_show(SCREEN_MAP);
}

const Screen crossword_screen = {
    .name = "crossword",
    .enter = enter,
    .event = event,
    .press = press,
    .update = crossword_update,
    .draw = draw,
    .place = place,
    .long_news = crossword_speech,
    .pack_edited = pack_edited,
    .typing = true,
    .music = music,
};
