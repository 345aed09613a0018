#include "session/host_request.h"

static HostRequest request;
static bool waiting;

void host_request_send(HostRequestType type, const char *name, const char *text)
{
    request.type = type;
    request.name = label_of(name);
    buffer_free(&request.text);
    buffer_add_text(&request.text, text);
    waiting = true;
}

void host_request_send_file(const char *name, Buffer contents)
{
    host_request_send(REQUEST_SAVE_FILE, name, "");
    buffer_free(&request.text);
    request.text = contents;
}

const HostRequest *host_request_take(void)
{
    bool was_waiting = waiting;
    waiting = false;
    return was_waiting ? &request : NULL;
}

void host_request_free(void)
{
    buffer_free(&request.text);
    waiting = false;
}
