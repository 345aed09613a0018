/* Things that only a host can do, asked for by a screen. A host looks for one after every event, while the browser
 * still counts it as the user's own doing. */
#pragma once

#include "base/buffer.h"
#include "base/str.h"

typedef enum {
    ERRAND_NONE,
    ERRAND_OPEN_LINK, /* text: the address */
} ErrandType;

typedef struct {
    ErrandType type;
    Label name;
    Buffer text;
} Errand;

/* A later errand replaces one that is still waiting. */
void errand_send(ErrandType type, const char *name, const char *text);

/* The waiting errand, which lasts until the next is sent, or NULL. */
const Errand *errand_take(void);

void errand_free(void);
