#include "session/key_bindings.h"

#include "session/saves.h"

static Label setting_name(const Game *game, int control, int slot)
{
    return label("%s.control.%d.%d", game->look.id, control, slot);
}

int binding_slot(Binding binding, int slot)
{
    return slot == SLOT_PAD ? (int)binding.pad : (int)binding.keys[slot];
}

Binding key_bindings_read(const Game *game, int control)
{
    Binding binding = game->controls[control];
    for (int slot = 0; slot < SLOTS; slot++) {
        int64_t code = 0;
        if (!str_to_int(saves_setting(setting_name(game, control, slot).text), &code) || code < 0)
            continue;
        if (slot == SLOT_PAD && code < PAD_BUTTON_COUNT)
            binding.pad = (PadButton)code;
        else if (slot != SLOT_PAD && code < SCAN_COUNT)
            binding.keys[slot] = (Scancode)code;
    }
    return binding;
}

void key_bindings_choose(const Game *game, int control, int slot, int code)
{
    if (code != binding_slot(key_bindings_read(game, control), slot))
        saves_put_setting(setting_name(game, control, slot).text, label("%d", code).text);
}
