/* A dialog that asks before something is done. The focus starts on the answer that does nothing. */
#pragma once

#include "base/str.h"

/* `action` names a string, which is also the title. `agree` is called with the dialog closed. */
void confirm_open(const char *action, Label question, void (*agree)(void));
