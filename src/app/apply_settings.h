/* Makes the settings take effect: the strings, the text, the volumes and the key bindings. */
#pragma once

/* Call it whenever facts may have changed. It costs nothing if none has. */
void apply_settings(void);
