#include "host/desktop/host_requests.h"

#include <SDL.h>
#include <string.h>

#include "app/app.h"
#include "arcade/save/export.h"
#include "host/desktop/database_sync.h"
#include "host/desktop/disk.h"
#include "host/desktop/files.h"
#include "host/desktop/pack_files.h"
#include "host/desktop/user_folders.h"

enum { OFFERED_MAX = 40 };

static struct {
    Path folder, paths[OFFERED_MAX];
    const char *names[OFFERED_MAX];
    int64_t times[OFFERED_MAX];
    int count;
} offer;

/* Where files are saved and looked for: Downloads, as in a browser, or else the data folder. */
static Path exchange_folder(void)
{
    Path folder;
    if (!folder_for_downloads(&folder) || !disk_can_write(folder.text))
        str_copy(folder.text, sizeof folder.text, database_sync_folder());
    return folder;
}

/* Never over another file. */
static void save_file(const char *name, Bytes bytes)
{
    Path folder = exchange_folder(), path = path_join(folder.text, name);
    const char *extension = strrchr(name, '.');
    for (int number = 2; disk_status(path.text, &(DiskStatus){0}); number++)
        path = path_join(folder.text, label("%.*s-%d%s", (int)(extension - name), name, number, extension).text);
    Error error;
    bool saved = file_write(path.text, bytes, &error);
    app_report(saved ? REPORT_SAVED : REPORT_FAILED, saved ? path.text : error.message);
}

/* Keeps the newest. */
static void add_to_offer(const char *folder, const char *name)
{
    Path path;
    DiskStatus status;
    str_format(path.text, sizeof path.text, "%s/%s", folder, name); /* the dialog shows what follows the last "/" */
    bool ours = path_has_extension(name, ".replay") || path_has_extension(name, ".pentacade") ||
                path_has_extension(name, ".ini");
    if (!ours || !disk_status(path.text, &status) || !status.is_file ||
        (offer.count == OFFERED_MAX && status.changed_us <= offer.times[OFFERED_MAX - 1]))
        return;
    offer.count = int_min(offer.count + 1, OFFERED_MAX);
    int place = offer.count - 1;
    for (; place > 0 && status.changed_us > offer.times[place - 1]; place--) {
        offer.paths[place] = offer.paths[place - 1];
        offer.times[place] = offer.times[place - 1];
    }
    offer.paths[place] = path;
    offer.times[place] = status.changed_us;
}

static void offer_files(void)
{
    offer.folder = exchange_folder();
    offer.count = 0;
    disk_list(offer.folder.text, add_to_offer);
    for (int i = 0; i < offer.count; i++)
        offer.names[i] = offer.paths[i].text;
    app_offer_files((FileOffer){offer.folder.text, offer.names, offer.count});
}

void host_open_file(const char *path)
{
    Buffer text = {0};
    Error error;
    if (!file_read(path, EXPORT_BYTES_MAX, &text, &error))
        app_report(REPORT_FAILED, error.message);
    else if (app_open_file(path_name(path), buffer_bytes(&text), &error))
        pack_files_watch(path);
    buffer_free(&text);
}

void host_paste(void)
{
    char *text = SDL_GetClipboardText();
    app_paste(text);
    SDL_free(text);
}

static void copy(const char *text, HostReport report)
{
    bool copied = SDL_SetClipboardText(text) == 0;
    app_report(copied ? report : REPORT_FAILED, copied ? "" : SDL_GetError());
}

void host_requests_run(const Window *window)
{
    const HostRequest *request = host_request_take();
    const char *text = request != NULL ? buffer_text(&request->text) : "";
    switch (request != NULL ? request->type : REQUEST_NONE) {
    case REQUEST_OPEN_LINK:
        if (SDL_OpenURL(text) != 0)
            copy(text, REPORT_COPIED);
        break;
    case REQUEST_COPY: copy(text, REPORT_COPIED); break;
    case REQUEST_SHARE_CODE: copy(text, REPORT_CODE_COPIED); break;
    case REQUEST_PASTE: host_paste(); break;
    case REQUEST_SAVE_FILE: save_file(request->name.text, buffer_bytes(&request->text)); break;
    case REQUEST_PICK_FILE: offer_files(); break;
    case REQUEST_READ_FILE: host_open_file(text); break;
    case REQUEST_FULLSCREEN: window_set_fullscreen(window, str_equal(request->name.text, "on")); break;
    case REQUEST_MAKE_QR: /* a window has no address to link to */
    case REQUEST_NONE: break;
    }
}
