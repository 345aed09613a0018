#include "host/desktop/typing.h"

#include "base/utf8.h"

bool typing_holds_control(SDL_Keysym key)
{
    return (key.mod & KMOD_CTRL) != 0 && (key.mod & KMOD_RALT) == 0;
}

bool typing_key(Typing *typing, const SDL_KeyboardEvent *key, bool takes_text)
{
    /* The right Alt is AltGr on many layouts, and types letters. */
    typing->is_shortcut = (key->keysym.mod & (KMOD_LALT | KMOD_GUI)) != 0 || typing_holds_control(key->keysym);
    return !takes_text || key->type == SDL_KEYUP || key->keysym.scancode != SDL_SCANCODE_SPACE;
}

int typing_text(const Typing *typing, const SDL_TextInputEvent *input, DeviceEvent events[TYPING_EVENTS_MAX])
{
    int count = 0;
    for (const char *text = input->text; *text != '\0' && !typing->is_shortcut;) {
        uint32_t character = utf8_next(&text);
        if (character == ' ')
            events[count++] = (DeviceEvent){.type = DEVICE_KEY_DOWN, .code = SCAN_SPACE};
        events[count++] = (DeviceEvent){.type = DEVICE_TEXT, .code = (int32_t)character};
    }
    return count;
}
