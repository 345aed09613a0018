#include "host/desktop/pack_files.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/app.h"
#include "arcade/create/stage_code.h"
#include "arcade/run/pack.h"
#include "host/desktop/files.h"
#include "host/desktop/system.h"
#include "host/desktop/terminal.h"

enum { WATCHED_MAX = 100, POLL_MS = 200 };

typedef struct {
    Path path;
    struct stat seen;
    Label identity; /* see app_load_pack */
} Watched;

static struct {
    Path folder;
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
    if (packs.count == WATCHED_MAX || realpath(path, real.text) == NULL)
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
    struct stat now, old = file->seen;
    if (stat(file->path.text, &now) != 0 || !S_ISREG(now.st_mode) || now.st_size == 0)
        return false;
    file->seen = now;
    return now.st_ino != old.st_ino || now.st_size != old.st_size || now.st_mtim.tv_sec != old.st_mtim.tv_sec ||
           now.st_mtim.tv_nsec != old.st_mtim.tv_nsec;
}

static void load(Watched *file)
{
    Buffer text = {0};
    Error error;
    if (!pack_file_read(file->path.text, &text, &error) ||
        !app_load_pack(strrchr(file->path.text, '/') + 1, buffer_bytes(&text), &file->identity, &error))
        terminal_complain("pentacade: skipped a level pack: %s\n", error.message);
    buffer_free(&text);
}

/* Some editors add .txt to whatever name they are given. */
static bool is_named_as_a_pack(const char *name)
{
    size_t length = strlen(name), added = path_has_extension(name, ".txt") ? strlen(".txt") : 0;
    return name[0] != '.' && path_has_extension(label("%.*s", (int)(length - added), name).text, ".ini");
}

static int is_pack(const struct dirent *entry)
{
    return is_named_as_a_pack(entry->d_name);
}

static void scan_folder(void)
{
    struct dirent **entries = NULL;
    int count = scandir(packs.folder.text, &entries, is_pack, alphasort);
    for (int i = 0; i < count; i++) {
        Path path;
        str_format(path.text, sizeof path.text, "%s/%s", packs.folder.text, entries[i]->d_name);
        add(path.text);
        free(entries[i]);
    }
    free((void *)entries);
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
    str_format(packs.folder.text, sizeof packs.folder.text, "%s/packs", data_folder);
    packs.count = 0;
    packs.polled_ms = -POLL_MS;
    if (named != NULL)
        add(named);
    pack_files_update();
}

void pack_files_watch(const char *path)
{
    Label identity = app_pack_on_show();
    const char *slash = strrchr(path, '/');
    Watched *file =
        identity.text[0] != '\0' && is_named_as_a_pack(slash != NULL ? slash + 1 : path) ? add(path) : NULL;
    if (file != NULL) {
        file->identity = identity;
        has_changed(file);
    }
}

bool pack_files_watching(void)
{
    return packs.count > 0;
}
