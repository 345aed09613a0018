#include "host/desktop/pack_files.h"

#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "arcade/create/stage_code.h"
#include "arcade/run/pack.h"
#include "host/desktop/disk.h"
#include "host/desktop/files.h"
#include "host/desktop/system.h"
#include "host/desktop/terminal.h"

enum { WATCHED_MAX = 100, POLL_MS = 200 };

typedef struct {
    Path path;
    DiskStatus seen;
    Label identity; /* see app_load_pack */
} Watched;

static struct {
    Path folder;
    Buffer listed; /* a Label for each pack in the folder, while it is scanned */
    Watched files[WATCHED_MAX];
    int count;
    double polled_ms;
} packs;

bool pack_file_read(const char *path, Buffer *text, Error *error)
{
    if (!file_read(path, STAGE_CODE_BYTES_MAX, text, error))
        return false;
    if (!stage_code_is_in(buffer_bytes(text)))
        return true;
    StageCode code;
    bool read = stage_code_read(&code, path, buffer_bytes(text), error);
    buffer_clear(text);
    buffer_add(text, buffer_text(&code.pack), (size_t)code.pack.size);
    stage_code_free(&code);
    return read;
}

/* NULL if it can't be watched, or is already. */
static Watched *add(const char *path)
{
    Path real;
    if (packs.count == WATCHED_MAX || !disk_real_path(path, &real))
        return NULL;
    for (int i = 0; i < packs.count; i++) {
        if (str_equal(packs.files[i].path.text, real.text))
            return NULL;
    }
    packs.files[packs.count] = (Watched){real};
    return &packs.files[packs.count++];
}

/* Editors save by renaming a new file over the old, or by writing it in place. */
static bool has_changed(Watched *file)
{
    DiskStatus now, old = file->seen;
    if (!disk_status(file->path.text, &now) || !now.is_file || now.size == 0)
        return false;
    file->seen = now;
    return now.identity != old.identity || now.size != old.size || now.changed_us != old.changed_us;
}

static void load(Watched *file)
{
    Buffer text = {0};
    Error error;
    if (!pack_file_read(file->path.text, &text, &error) ||
        !app_load_pack(path_name(file->path.text), buffer_bytes(&text), &file->identity, &error))
        terminal_complain("pentacade: skipped a level pack: %s\n", error.message);
    buffer_free(&text);
}

/* Some editors add .txt to whatever name they are given. */
static bool is_named_as_a_pack(const char *name)
{
    size_t length = strlen(name), added = path_has_extension(name, ".txt") ? strlen(".txt") : 0;
    return name[0] != '.' && path_has_extension(label("%.*s", (int)(length - added), name).text, ".ini");
}

static void note_if_pack(const char *folder, const char *name)
{
    (void)folder;
    if (is_named_as_a_pack(name)) {
        Label copy = label_of(name);
        buffer_add(&packs.listed, &copy, sizeof copy);
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Label *)a)->text, ((const Label *)b)->text);
}

/* In order of name, so that which of two packs gets an id is the same at every start. */
static void scan_folder(void)
{
    disk_list(packs.folder.text, note_if_pack);
    Label *names = (Label *)packs.listed.data;
    size_t count = (size_t)packs.listed.size / sizeof *names;
    if (count > 0)
        qsort(names, count, sizeof *names, compare_names);
    for (size_t i = 0; i < count; i++)
        add(path_join(packs.folder.text, names[i].text).text);
    buffer_free(&packs.listed);
}

bool pack_files_update(void)
{
    if (system_steady_ms() - packs.polled_ms < POLL_MS)
        return false;
    packs.polled_ms = system_steady_ms();
    scan_folder();
    bool changed = false;
    for (int i = 0; i < packs.count; i++) {
        if (has_changed(&packs.files[i])) {
            load(&packs.files[i]);
            changed = true;
        }
    }
    return changed;
}

void pack_files_open(const char *data_folder, const char *named)
{
    packs.folder = path_join(data_folder, "packs");
    packs.count = 0;
    packs.polled_ms = -POLL_MS;
    if (named != NULL)
        add(named);
    pack_files_update();
}

void pack_files_watch(const char *path)
{
    Label identity = app_pack_on_show();
    Watched *file = identity.text[0] != '\0' && is_named_as_a_pack(path_name(path)) ? add(path) : NULL;
    if (file != NULL) {
        file->identity = identity;
        has_changed(file);
    }
}

bool pack_files_watching(void)
{
    return packs.count > 0;
}
