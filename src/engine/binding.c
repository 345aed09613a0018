#include "engine/binding.h"

#include "engine/look.h"

static struct {
    const Binding *control;
    Binding bound;
} bindings[GAMES_MAX * BINDINGS_MAX];

static int binding_count;

Binding binding_chosen(const Binding *control)
{
    for (int i = 0; i < binding_count; i++) {
        if (bindings[i].control == control)
            return bindings[i].bound;
    }
    return *control;
}

void binding_choose(const Binding *control, Binding bound)
{
    if (binding_count < COUNT_OF(bindings)) {
        bindings[binding_count].control = control;
        bindings[binding_count++].bound = bound;
    }
}

void binding_reset_all(void)
{
    binding_count = 0;
}

const char *binding_key_name(const Binding *control)
{
    Binding bound = binding_chosen(control);
    if (input_state.using == USING_PAD)
        return bound.pad != PAD_NONE ? input_pad_name(bound.pad) : UNBOUND_NAME;
    Scancode key = bound.keys[0] != SCAN_NONE ? bound.keys[0] : bound.keys[1];
    return key != SCAN_NONE ? input_key_name(key) : UNBOUND_NAME;
}
