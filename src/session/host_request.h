/* Things that only a host can do, asked for by a screen. A host looks for one after every event, while the browser
 * still counts it as the user's own doing. */
#pragma once

#include "base/buffer.h"
#include "base/str.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_OPEN_LINK,  /* text: the address */
    REQUEST_COPY,       /* text; name: what to tell a user who must copy it by hand */
    REQUEST_SHARE_CODE, /* the same for a text whose last line is a code: a link, if the host has an address */
    REQUEST_PASTE,      /* name: likewise. The answer is app_paste */
    REQUEST_SAVE_FILE,  /* name, text */
    REQUEST_PICK_FILE,  /* the answer is app_open_file, or first app_offer_files */
    REQUEST_READ_FILE,  /* text: one of the offered paths */
    REQUEST_FULLSCREEN, /* name: "on" or "off" */
    REQUEST_MAKE_QR,    /* text: a code, for a host that has an address. The answer is app_supply_qr */
} HostRequestType;

typedef struct {
    HostRequestType type;
    Label name;
    Buffer text;
} HostRequest;

/* Files to choose from, for a host that has no file dialog. The paths must last until another offer. */
typedef struct {
    const char *folder;
    const char *const *paths;
    int count;
} FileOffer;

/* A later request replaces one that is still waiting. */
void host_request_send(HostRequestType type, const char *name, const char *text);

/* REQUEST_SAVE_FILE for a file too large to copy. It takes the buffer over. */
void host_request_send_file(const char *name, Buffer contents);

/* The waiting request, which lasts until the next is sent, or NULL. */
const HostRequest *host_request_take(void);

void host_request_free(void);
