/* Things that only a host can do, asked for by a screen. A host looks for one after every event, while the browser
 * still counts it as the user's own doing. */
#pragma once

#include "base/buffer.h"
#include "base/str.h"

typedef enum {
    ERRAND_NONE,
    ERRAND_OPEN_LINK,  /* text: the address */
    ERRAND_COPY,       /* text; name: what to tell a user who must copy it by hand */
    ERRAND_SHARE_CODE, /* the same for a replay's code, as a link if the host has an address */
    ERRAND_PASTE,      /* name: likewise. The answer is app_paste */
    ERRAND_SAVE_FILE,  /* name, text */
    ERRAND_PICK_FILE,  /* the answer is app_open_file, or first app_offer_files */
    ERRAND_READ_FILE,  /* text: one of the offered paths */
    ERRAND_FULLSCREEN, /* name: "on" or "off" */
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
