/* A replay as one line of text that is safe in a link: "run=", the file without its inputs, deflated, then a dot
 * and the inputs, which are packed already. */
#pragma once

#include "arcade/replay/recording.h"

#define SHARE_CODE_PREFIX "run="

enum { SHARE_CODE_LINK_MAX = 8000 }; /* with the page's address, a link stays under 8 KB */

bool share_code_write(const Recording *recording, const Run *run, Buffer *out, Error *error);

/* Reads the first code in a text, such as a link or a message, and verifies it as replay_read does. The code
 * may be wrapped over lines, quoted or percent-encoded. */
bool share_code_read(Recording *recording, Run *run, const char *name, const char *text, Error *error);

/* Adds a text with what mail and chat programs do to a long link undone: percent-encoding, even twice over, and
 * line breaks, quotation marks and invisible characters within it. */
void share_code_unwrap(const char *text, Buffer *out);
