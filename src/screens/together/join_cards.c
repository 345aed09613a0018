#include "screens/together/join_cards.h"

#include "engine/pair_play.h"
#include "screens/common/control_hints.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "screens/play/pair_panels.h"
#include "session/pair.h"

enum { FIRST_CARD = JOIN_PLAY + 1, FIRST_LEAVE = FIRST_CARD + RUN_PLAYERS_MAX };

/* The keys that join, on each half of the keyboard. */
static const Scancode half_keys[RUN_PLAYERS_MAX][5] = {{SCAN_A, SCAN_D, SCAN_W, SCAN_S, SCAN_F},
                                                       {SCAN_LEFT, SCAN_RIGHT, SCAN_UP, SCAN_DOWN, SCAN_J}};

static Label objection;
static int latest_pad;

void join_cards_enter(void)
{
    objection.text[0] = '\0';
    focus_set(pair_has_joined() ? JOIN_PLAY : FIRST_CARD + pair_player_with(CONTROLLER_NONE));
}

static void join(int player, Controller controller)
{
    pair_join(player, controller);
    screen_sound(controller != CONTROLLER_NONE ? "unlock" : "back");
    join_cards_enter();
}

static void refuse(Label reason)
{
    objection = reason;
    screen_sound("denied");
}

static int half_of(int key)
{
    for (int player = 0; player < RUN_PLAYERS_MAX; player++) {
        for (int i = 0; i < COUNT_OF(half_keys[0]); i++) {
            if ((int)half_keys[player][i] == key)
                return player;
        }
    }
    return PAIR_NOBODY;
}

static bool press_key(int key)
{
    int player = half_of(key);
    if (player == PAIR_NOBODY) {
        if (key < SCAN_ENTER && key != SCAN_M && !pair_has_joined())
            refuse(label_of(tr("pair.no_half")));
        return false;
    }
    if (pair_controller(player) == CONTROLLER_KEYS)
        return false;
    if (pair_has_joined() || controller_has_halves(pair_controller(player))) {
        objection = tr_count("pair.taken", player + 1);
        return false;
    }
    join(player, CONTROLLER_KEYS);
    return true;
}

static bool press_pad(int seat)
{
    latest_pad = seat;
    if (pair_player_with(controller_of_pad(seat)) != PAIR_NOBODY)
        return false;
    if (pair_has_joined()) {
        objection = label_of(tr("pair.full"));
        return false;
    }
    join(pair_player_with(CONTROLLER_NONE), controller_of_pad(seat));
    return true;
}

/* A device that has joined, or can't, moves the focus as it does anywhere. */
bool join_cards_event(const UiEvent *event)
{
    if (event->type == DEVICE_KEY_DOWN && !event->repeat)
        return press_key(event->code);
    return event->type == DEVICE_PAD_DOWN && event->command != COMMAND_BACK && press_pad(event->id);
}

static void press_card(int player)
{
    const Controller by_use[] = {[USING_MOUSE] = CONTROLLER_MOUSE,
                                 [USING_TOUCH] = CONTROLLER_TOUCH,
                                 [USING_KEYS] = CONTROLLER_KEYS,
                                 [USING_PAD] = controller_of_pad(latest_pad)};
    Controller controller = by_use[input_state.using];
    if (!controller_has_halves(controller) && pair_controller(1 - player) == controller)
        refuse(tr_count(controller == CONTROLLER_MOUSE ? "pair.one_mouse" : "pair.one_pad", 2 - player));
    else if (pair_controller(player) != controller)
        join(player, controller);
}

bool join_cards_press(int widget)
{
    if (widget == JOIN_PLAY && !pair_has_joined())
        refuse(tr_count("pair.missing", pair_player_with(CONTROLLER_NONE) + 1));
    else if (widget >= FIRST_CARD && widget < FIRST_LEAVE)
        press_card(widget - FIRST_CARD);
    else if (widget >= FIRST_LEAVE && widget < JOIN_WIDGETS_END)
        join(widget - FIRST_LEAVE, CONTROLLER_NONE);
    else
        return false;
    return true;
}

Label join_cards_news(void)
{
    if (objection.text[0] != '\0')
        return objection;
    return label_of(tr(pair_has_joined() ? "pair.ready" : "pair.join"));
}

static Label device_name(int player)
{
    static const char *const names[] = {"none", "keys", "touch", "mouse"};
    Controller controller = pair_controller(player);
    if (controller >= CONTROLLER_FIRST_PAD)
        return tr_count("pair.device.pad", (int)controller - CONTROLLER_FIRST_PAD + 1);
    if (controller_has_halves(controller))
        return label_of(tr_named("pair.device.%s_%d", names[controller], player + 1));
    return label_of(tr_named("pair.device.%s", names[controller]));
}

static void draw_invitation(Rect rest, int player)
{
    TextStyle style = {by_shape(TEXT_BUTTON, TEXT_SMALL, TEXT_SMALL), COLOUR_TEXT};
    const Scancode *keys = half_keys[player];
    Label text = tr_fill(input_state.using == USING_TOUCH ? "pair.invite_touch" : "pair.invite",
                         input_key_name(keys[0]), input_key_name(keys[1]));
    text_draw_wrapped(text.text, rest, style);
}

static void draw_card(Rect card, const Game *game, int player)
{
    Controller controller = pair_controller(player);
    bool has_joined = controller != CONTROLLER_NONE;
    Colour colour = game->pair->colours[player];
    Label name = tr_count("pair.player", player + 1);
    Rect pressable = card, leave = {0};
    if (has_joined)
        leave = display.shape == SHAPE_TALL ? cut_bottom(&pressable, TOUCH_SIZE + 8, 0)
                                            : cut_right(&pressable, TOUCH_SIZE + 8, 0);
    /* Both may tap at once, so a card acts as the finger lands. */
    WidgetState state =
        focus_add((Widget){FIRST_CARD + player, pressable,
                           label("%s: %s", name.text, device_name(player).text).text, .instant = true});
    shape_round_gradient(card, PANEL_RADIUS, colour_mix(COLOUR_PANEL, colour, has_joined ? 0.16F : 0),
                         COLOUR_PANEL);
    shape_round_outline(card, PANEL_RADIUS, has_joined ? 3 : 1.5F,
                        has_joined || state.hovered ? colour : COLOUR_CHOSEN);
    Rect rest = rect_inset(pressable, by_shape(24, 12, 10), by_shape(22, 8, 10));
    pair_draw_player(cut_top(&rest, by_shape(84, 40, 40), by_shape(20, 6, 10)), game, player,
                     display.shape == SHAPE_TALL ? NULL : device_name(player).text);
    if (display.shape == SHAPE_TALL)
        DRAW_TEXT(device_name(player).text, cut_top(&rest, 18, 6), TEXT_SMALL, COLOUR_SOFT, .bold = true);
    if (has_joined) {
        draw_push();
        float zoom = by_shape(1.3F, 1, 1);
        draw_zoom(rect_at(rest, 0, 0), zoom);
        control_hints_draw_for_pair((Rect){rest.x, rest.y, rest.w / zoom, rest.h / zoom + 6}, game,
                                    controller_kind(controller), player);
        draw_pop();
        BUTTON(FIRST_LEAVE + player,
               (Rect){rect_right(leave) - TOUCH_SIZE - 8, display.shape == SHAPE_TALL ? leave.y : leave.y + 8,
                      TOUCH_SIZE, TOUCH_SIZE},
               tr_fill("pair.leave", name.text, "").text, SPRITE_ICON_CLEAR, .icon_only = true);
    } else {
        draw_invitation(rest, player);
    }
    if (state.focused)
        focus_ring_draw(card, PANEL_RADIUS);
}

void join_cards_draw(Rect rect, const Game *game)
{
    TextStyle style = {by_shape(TEXT_BODY, TEXT_SMALL, TEXT_SMALL),
                       objection.text[0] != '\0' ? COLOUR_WARNING : COLOUR_SOFT, ALIGN_CENTRE};
    Rect note = cut_bottom(&rect, by_shape(24, 18, 40), by_shape(12, 6, 8));
    for (int player = 0; player < RUN_PLAYERS_MAX; player++)
        draw_card(rect_column(rect, player, RUN_PLAYERS_MAX, by_shape(20, 10, 8)), game, player);
    if (display.shape == SHAPE_TALL)
        text_draw_wrapped(join_cards_news().text, note, style);
    else
        text_draw(join_cards_news().text, note, style);
}
