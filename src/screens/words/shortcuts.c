#include "screens/words/shortcuts.h"

int words_shortcut(const UiEvent *event, bool has_letters)
{
    static const int pad_shortcuts[PAD_BUTTON_COUNT] = {
        [PAD_X] = WORDS_SUBMIT, [PAD_Y] = WORDS_SHUFFLE, [PAD_START] = WORDS_MENU};
    bool pad = event->type == DEVICE_PAD_DOWN, key = event->type == DEVICE_KEY_DOWN;
    if (event->command == COMMAND_BACK && has_letters)
        return pad ? WORDS_UNDO : WORDS_CLEAR;
    if (event->command == COMMAND_BACK)
        return WORDS_MENU;
    if (pad)
        return pad_shortcuts[event->code];
    /* Two quick presses of Enter can reach us as one held key. */
    if (key && event->code == SCAN_ENTER && focus_get() == WORDS_SUBMIT)
        return WORDS_SUBMIT;
    if (key && event->code == SCAN_SPACE && !event->repeat && focus_get() == WORDS_SUBMIT)
        return WORDS_SHUFFLE;
    return key && event->code == SCAN_BACKSPACE ? WORDS_UNDO : WIDGET_NONE;
}
