/* What is printed on keys and pad buttons. No string holds such a name itself, as layouts and bindings change them.
 */
#pragma once

#include "ui/device_event.h"

void key_names_reset(void);

void input_name_key(Scancode key, const char *name);

/* What is printed on a key in the user's layout. */
const char *input_key_name(Scancode key);

const char *input_pad_name(PadButton button);

typedef struct {
    char text[1024];
} KeysText;

/* Fills in a string's slots for the keys that can't be rebound: {enter}, {esc}, {pad_a} and so on. */
KeysText key_names_fill(const char *text);
