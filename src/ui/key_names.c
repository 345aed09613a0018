#include "ui/key_names.h"

#include <string.h>

#include "ui/strings.h"

enum { KEY_NAME_MAX = 24, LETTERS = 26, DIGITS = 10, FUNCTION_KEYS = 12 };

static char key_names[SCAN_COUNT][KEY_NAME_MAX];

void key_names_reset(void)
{
    memset(key_names, 0, sizeof key_names);
    for (int i = 0; i < LETTERS; i++)
        key_names[SCAN_A + i][0] = (char)('A' + i);
    for (int i = 0; i < DIGITS; i++)
        key_names[SCAN_1 + i][0] = (char)('0' + (i + 1) % DIGITS);
    for (int i = 0; i < FUNCTION_KEYS; i++)
        str_format(key_names[SCAN_F1 + i], KEY_NAME_MAX, "F%d", i + 1);
}

void input_name_key(Scancode key, const char *name)
{
    /* Digit keys keep their digits: on a French layout they type & é " but carry 1 2 3 as well. */
    bool digit = key >= SCAN_1 && key < SCAN_1 + DIGITS;
    if (key > SCAN_NONE && key < SCAN_COUNT && !digit && name[0] != '\0')
        str_copy(key_names[key], KEY_NAME_MAX, name);
}

const char *input_key_name(Scancode key)
{
    const char *translated = tr_find(label("key.%d", key).text);
    bool keypad = key >= SCAN_KEYPAD_1 && key < SCAN_KEYPAD_1 + DIGITS;
    if (translated == NULL && key != SCAN_NONE && (keypad || key_names[key][0] == '\0'))
        str_copy(key_names[key], KEY_NAME_MAX,
                 keypad ? tr_count("key.keypad", ((int)key - SCAN_KEYPAD_1 + 1) % DIGITS).text
                        : tr_count("key.unnamed", key).text);
    return translated != NULL ? translated : key_names[key];
}

const char *input_pad_name(PadButton button)
{
    static const char *const names[PAD_BUTTON_COUNT] = {"",     "A",     "B",  "X",  "Y", "LB", "RB", "LT", "RT",
                                                        "Back", "Start", "LS", "RS", "↑", "↓",  "←",  "→"};
    return names[button];
}

static const struct {
    const char *slot;
    Scancode key;
    PadButton button;
} slots[] = {
    {"{enter}", .key = SCAN_ENTER},
    {"{esc}", .key = SCAN_ESCAPE},
    {"{backspace}", .key = SCAN_BACKSPACE},
    {"{space}", .key = SCAN_SPACE},
    {"{pause_key}", .key = SCAN_P},
    {"{mute_key}", .key = SCAN_M},
    {"{pad_a}", .button = PAD_A},
    {"{pad_b}", .button = PAD_B},
    {"{pad_x}", .button = PAD_X},
    {"{pad_y}", .button = PAD_Y},
    {"{pad_start}", .button = PAD_START},
    {"{pad_back}", .button = PAD_BACK},
    {"{pad_lt}", .button = PAD_LEFT_TRIGGER},
    {"{pad_rt}", .button = PAD_RIGHT_TRIGGER},
    {"{pad_rb}", .button = PAD_RIGHT_BUMPER},
    {"{tab}", .key = SCAN_TAB},
    {"{key_e}", .key = SCAN_E},
    {"{key_h}", .key = SCAN_H},
    {"{key_q}", .key = SCAN_Q},
    {"{key_t}", .key = SCAN_T},
    {"{key_w}", .key = SCAN_W},
    {"{key_z}", .key = SCAN_Z},
};

KeysText key_names_fill(const char *text)
{
    KeysText filled = {""};
    while (*text != '\0') {
        int slot = 0;
        while (slot < COUNT_OF(slots) && !str_starts_with(text, slots[slot].slot))
            slot++;
        if (slot == COUNT_OF(slots)) {
            size_t plain = 1 + strcspn(text + 1, "{");
            str_append(filled.text, sizeof filled.text, "%.*s", (int)plain, text);
            text += plain;
        } else {
            Scancode key = slots[slot].key;
            str_append(filled.text, sizeof filled.text, "%s",
                       key != SCAN_NONE ? input_key_name(key) : input_pad_name(slots[slot].button));
            text += strlen(slots[slot].slot);
        }
    }
    return filled;
}
