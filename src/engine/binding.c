#include "engine/binding.h"

#include "games/registry.h"

static struct {
    const Control *control;
    Control bound;
} bindings[GAMES_MAX * CONTROLS_MAX];

static int binding_count;

Control control_bound(const Control *control)
{
    for (int i = 0; i < binding_count; i++) {
        if (bindings[i].control == control)
            return bindings[i].bound;
    }
    return *control;
}

void control_bind(const Control *control, Control bound)
{
    if (binding_count < COUNT_OF(bindings)) {
        bindings[binding_count].control = control;
        bindings[binding_count++].bound = bound;
    }
}

void control_unbind_all(void)
{
    binding_count = 0;
}

const char *control_name(const Control *control)
{
    Control bound = control_bound(control);
    return devices.using == USING_PAD ? devices_pad_name(bound.pad) : devices_key_name(bound.keys[0]);
}
