/* The controls dialog: which keys and pad buttons do what in each action game, and where two things share one. */
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "session/key_bindings.h"
#include "session/selection.h"

enum { GAME = 1, RESET = 3, FIRST_SLOT = 100, NOT_LISTENING = -1 };

static int game_shown, listening;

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

static void press(int widget)
{
    screen_sound("toggle");
    if (widget >= FIRST_SLOT) {
        listening = widget - FIRST_SLOT;
    } else if (widget == RESET) {
        for (int i = 0; i < game()->control_count * SLOTS; i++)
            key_bindings_choose(game(), i / SLOTS, i % SLOTS, binding_slot(game()->controls[i / SLOTS], i % SLOTS));
    } else {
        game_shown = (game_shown + (widget == GAME ? action_game_count() - 1 : 1)) % action_game_count();
    }
}

/* Esc and Start always pause, so they can't be bound. They, or any other device, stop the listening. */
static bool event(const UiEvent *event)
{
    bool key = event->type == DEVICE_KEY_DOWN, pad = event->type == DEVICE_PAD_DOWN;
    if (listening == NOT_LISTENING)
        return dialog_event(event);
    if (event->repeat || !(key || pad || event->type == DEVICE_POINTER_DOWN))
        return true;
    if (listening % SLOTS == SLOT_PAD ? pad && event->code != PAD_START : key && event->code != SCAN_ESCAPE)
        key_bindings_choose(game(), listening / SLOTS, listening % SLOTS, event->code);
    listening = NOT_LISTENING;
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
    return shared ? label("%s (%s)", name, input_key_name(control->keys[0])) : label("%s", name);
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
    return label("%s", slot == SLOT_PAD ? "" : pauses ? tr("play.pause") : code == SCAN_M ? tr("menu.mute") : "");
}

static void draw_control(Rect *rest, int index)
{
    Label name = control_label(index);
    bool tall = display.shape == SHAPE_TALL;
    Rect heading = tall ? cut_top(rest, 24, 2) : (Rect){0}, row = dialog_row(rest);
    DRAW_TEXT(name.text, tall ? heading : cut_left(&row, row.w * 0.36F, 8), TEXT_BODY, COLOUR_TEXT);
    for (int slot = 0; slot < SLOTS; slot++) {
        int code = binding_slot(binding_chosen(&game()->controls[index]), slot);
        const char *bound = listening == index * SLOTS + slot ? "…"
                            : code == 0                       ? "–"
                            : slot == SLOT_PAD                ? input_pad_name((PadButton)code)
                                                              : input_key_name((Scancode)code);
        Label other = conflict(index, slot),
              spoken = label("%s, %s: %s", name.text, tr_named("bindings.slot.%d", slot + 1), bound);
        BUTTON(FIRST_SLOT + index * SLOTS + slot, rect_column(row, slot, SLOTS, 6), bound,
               slot == SLOT_PAD ? SPRITE_ICON_PAD : SPRITE_NONE,
               listening == index * SLOTS + slot ? COLOUR_STAR
               : other.text[0] != '\0'           ? COLOUR_WARNING
                                                 : 0,
               .name = spoken.text);
        if (other.text[0] != '\0')
            dialog_text(rest, tr_fill("bindings.conflict", bound, other.text).text, COLOUR_WARNING);
    }
}

static const char *instruction(void)
{
    return tr(listening == NOT_LISTENING      ? "bindings.note"
              : listening % SLOTS == SLOT_PAD ? "bindings.press_button"
                                              : "bindings.press_key");
}

static void draw_body(Rect *rest)
{
    stepper_draw(GAME, dialog_row(rest), tr("records.game"), game_text(game()->look.id, "name"));
    DRAW_TEXT(instruction(), cut_top(rest, 24, 6), TEXT_SMALL,
              listening == NOT_LISTENING ? COLOUR_MUTED : COLOUR_STAR);
    for (int i = 0; i < game()->control_count; i++)
        draw_control(rest, i);
    dialog_button(rest, RESET, tr("bindings.reset"), SPRITE_ICON_RETRY, 0);
}

static void draw(void)
{
    dialog_draw_filling(tr("bindings.title"), 700, draw_body);
}

static Label news(void)
{
    int slot = focus_get() - FIRST_SLOT;
    Label other =
        slot >= 0 && slot < game()->control_count * SLOTS ? conflict(slot / SLOTS, slot % SLOTS) : label("%s", "");
    return listening != NOT_LISTENING ? label("%s", instruction())
           : other.text[0] != '\0'    ? tr_fill("bindings.conflict", "", other.text)
                                      : other;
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
