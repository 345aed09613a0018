/* The controls dialog: which keys and pad buttons do what in each action game, and where two things share one. */
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "session/key_bindings.h"
#include "session/selection.h"

enum { GAME = 1, RESET = 3, EMPTY, FIRST_SLOT = 100, NOT_LISTENING = -1 };

static int game_shown, listening;
static Scancode refused; /* the reserved key that was last offered to the slot that is listening */

static const Game *game(void)
{
    return action_game(game_shown);
}

static void enter(void)
{
    game_shown = 0;
    while (game_shown < action_game_count() - 1 && game() != selection_game()->action)
        game_shown++;
    listening = NOT_LISTENING;
    focus_set(GAME + 1);
}

static void bind(int slot, int code)
{
    key_bindings_choose(game(), slot / SLOTS, slot % SLOTS, code);
    listening = NOT_LISTENING;
}

static void press(int widget)
{
    screen_sound("toggle");
    if (widget >= FIRST_SLOT) {
        listening = widget - FIRST_SLOT;
        refused = SCAN_NONE;
    } else if (widget == EMPTY) {
        if (listening != NOT_LISTENING)
            bind(listening, 0);
    } else if (widget == RESET) {
        for (int i = 0; i < game()->control_count * SLOTS; i++)
            key_bindings_choose(game(), i / SLOTS, i % SLOTS, binding_slot(game()->controls[i / SLOTS], i % SLOTS));
    } else {
        game_shown = (game_shown + (widget == GAME ? action_game_count() - 1 : 1)) % action_game_count();
    }
}

static bool asks_to_empty(const UiEvent *event)
{
    if (event->type == DEVICE_KEY_DOWN)
        return !event->repeat && (event->code == SCAN_BACKSPACE || event->code == SCAN_DELETE);
    return event->type == DEVICE_PAD_DOWN && event->code == PAD_X;
}

/* Esc and Start always pause, so they can't be bound. They, or any other device, stop the listening. */
static bool listen(const UiEvent *event)
{
    bool key = event->type == DEVICE_KEY_DOWN, pad = event->type == DEVICE_PAD_DOWN;
    bool pointer = event->type == DEVICE_POINTER_DOWN;
    if (pointer && focus_widget_at(event->at) == EMPTY)
        return false;
    if (event->repeat || !(key || pad || pointer))
        return true;
    bool fits = listening % SLOTS == SLOT_PAD ? pad && event->code != PAD_START : key && event->code != SCAN_ESCAPE;
    if (fits && key && input_key_is_reserved((Scancode)event->code)) {
        refused = (Scancode)event->code;
        screen_sound("denied");
        return true;
    }
    if (fits)
        bind(listening, event->code);
    listening = NOT_LISTENING;
    screen_sound("toggle");
    return true;
}

static bool event(const UiEvent *event)
{
    if (listening != NOT_LISTENING)
        return listen(event);
    int slot = focus_get() - FIRST_SLOT;
    if (slot < 0 || slot >= game()->control_count * SLOTS || !asks_to_empty(event))
        return dialog_event(event);
    bind(slot, 0);
    screen_sound("toggle");
    return true;
}

/* Controls of one name, such as moving left and right, are told apart by their usual keys. */
static Label control_label(int index)
{
    const Binding *control = &game()->controls[index];
    const char *name = tr_named("%s.control.%s", game()->look.id, control->name);
    bool shared = (index > 0 && str_equal(control[-1].name, control->name)) ||
                  (index + 1 < game()->control_count && str_equal(control[1].name, control->name));
    return shared ? label("%s (%s)", name, input_key_name(control->keys[0])) : label_of(name);
}

/* What else a slot's key or button does, or "". */
static Label conflict(int index, int slot)
{
    Binding own = binding_chosen(&game()->controls[index]);
    int code = binding_slot(own, slot);
    for (int i = 0; code != 0 && i < game()->control_count; i++) {
        Binding other = binding_chosen(&game()->controls[i]);
        bool clash = slot == SLOT_PAD ? other.pad == own.pad && (own.only_pad == 0 || other.only_pad == 0 ||
                                                                 own.only_pad == other.only_pad)
                                      : (int)other.keys[0] == code || (int)other.keys[1] == code;
        if (i != index && clash)
            return control_label(i);
    }
    bool pauses = code == SCAN_P || (code == SCAN_SPACE && game()->space_starts);
    return label_of(slot == SLOT_PAD ? "" : pauses ? tr("play.pause") : code == SCAN_M ? tr("menu.mute") : "");
}

static const char *slot_text(int slot, int code)
{
    if (code == 0)
        return UNBOUND_NAME;
    return slot == SLOT_PAD ? input_pad_name((PadButton)code) : input_key_name((Scancode)code);
}

static Label instruction(void)
{
    if (refused != SCAN_NONE)
        return tr_fill("bindings.reserved", input_key_name(refused), "");
    const char *text = tr(listening % SLOTS == SLOT_PAD ? "bindings.press_button" : "bindings.press_key");
    return label_of(key_names_fill(text).text);
}

/* Over the far end of the list from the slot, so that it is in sight and no row moves. */
static void draw_listening(void)
{
    Rect screen = rect_inset(display.rect, 8, 8);
    const ListedWidget *slot = focus_find(FIRST_SLOT + listening);
    bool slot_is_low = slot != NULL && rect_centre(slot->widget.rect).y > rect_centre(screen).y;
    float height = 2 * display.button_height + 32;
    Rect strip = slot_is_low ? cut_top(&screen, height, 0) : cut_bottom(&screen, height, 0);
    Rect panel = rect_around(rect_centre(strip), lesser(strip.w, 520), strip.h), rest = rect_inset(panel, 14, 12);
    draw_layer();
    panel_draw(panel);
    shape_round_outline(panel, 16, 2, COLOUR_STAR);
    BUTTON(EMPTY, cut_bottom(&rest, display.button_height, 4), tr("bindings.empty"), SPRITE_ICON_CLEAR,
           .pointer_only = true, .instant = true);
    text_draw_wrapped(instruction().text, rest,
                      (TextStyle){TEXT_SMALL, refused != SCAN_NONE ? COLOUR_WARNING : COLOUR_STAR, ALIGN_CENTRE});
}

static void draw_control(Rect *rest, int index)
{
    Label name = control_label(index);
    bool tall = display.shape == SHAPE_TALL;
    Rect heading = tall ? cut_top(rest, 24, 2) : (Rect){0}, row = dialog_row(rest);
    DRAW_TEXT(name.text, tall ? heading : cut_left(&row, row.w * 0.36F, 8), TEXT_BODY, COLOUR_TEXT);
    for (int slot = 0; slot < SLOTS; slot++) {
        int code = binding_slot(binding_chosen(&game()->controls[index]), slot);
        bool listens = listening == index * SLOTS + slot;
        const char *bound = listens ? "…" : slot_text(slot, code);
        Label other = conflict(index, slot),
              spoken = label("%s, %s: %s", name.text, tr_named("bindings.slot.%d", slot + 1), bound);
        Colour warning = other.text[0] != '\0' ? COLOUR_WARNING : 0;
        BUTTON(FIRST_SLOT + index * SLOTS + slot, rect_column(row, slot, SLOTS, 6), bound,
               slot == SLOT_PAD ? SPRITE_ICON_PAD : SPRITE_NONE, listens ? COLOUR_STAR : warning,
               .name = spoken.text);
        if (other.text[0] != '\0')
            dialog_text(rest, tr_fill("bindings.conflict", bound, other.text).text, COLOUR_WARNING);
    }
}

static void draw_body(Rect *rest)
{
    stepper_draw(GAME, dialog_row(rest), tr("records.game"), game_text(game()->look.id, "name"));
    dialog_text(rest, key_names_fill(tr("bindings.note")).text, COLOUR_MUTED);
    for (int i = 0; i < game()->control_count; i++)
        draw_control(rest, i);
    dialog_button(rest, RESET, tr("bindings.reset"), SPRITE_ICON_RETRY, 0);
}

static void draw(void)
{
    dialog_draw_filling(tr("bindings.title"), 700, draw_body);
    if (listening != NOT_LISTENING)
        draw_listening();
}

static Label news(void)
{
    if (listening != NOT_LISTENING)
        return instruction();
    int slot = focus_get() - FIRST_SLOT;
    if (slot < 0 || slot >= game()->control_count * SLOTS)
        return label_of("");
    Label other = conflict(slot / SLOTS, slot % SLOTS);
    return other.text[0] != '\0' ? tr_fill("bindings.conflict", "", other.text) : other;
}

const Screen bindings_dialog = {
    .name = "controls",
    .enter = enter,
    .event = event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = news,
};
