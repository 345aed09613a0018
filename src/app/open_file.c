#include "app/open_file.h"

#include "app/app_internal.h"
#include "arcade/replay/replay.h"
#include "arcade/replay/share_code.h"
#include "arcade/save/export.h"
#include "base/date.h"
#include "base/encoding.h"
#include "base/memory.h"
#include "screens/common/confirm.h"
#include "screens/common/dialog.h"
#include "screens/common/notice.h"
#include "screens/common/text_prompt.h"
#include "screens/replay/replay_dialog.h"
#include "screens/replay/replay_screen.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/session.h"

static Import import;

void files_pick(void)
{
    screen_sound("press");
    host_request_send(REQUEST_PICK_FILE, "", "");
}

void files_export(void)
{
    Buffer text = {0};
    screen_sound("press");
    export_write(&session.facts, NULL, &text);
    host_request_send(REQUEST_SAVE_FILE, label("progress-%s.pentacade", date_text(session_today()).text).text,
                      text.data);
    buffer_free(&text);
}

static void restore(void)
{
    export_restore(&session.facts, &import);
    notice_toast(tr("files.imported"));
}

static bool open_export(const char *name, Bytes bytes, Error *error)
{
    if (!export_import(&session.facts, name, bytes, &import, error))
        return false;
    shelf_load_kept();
    if (import.deleted_count == 0)
        notice_toast(tr(import.added > 0 ? "files.imported" : "files.nothing_new"));
    Label names = {""};
    for (int i = 0; i < import.deleted_count; i++)
        str_append(names.text, sizeof names.text / 2, "%s%s", i > 0 ? ", " : "",
                   player_name(&session.facts, import.deleted[i]).text);
    if (import.deleted_count > 0)
        confirm_open("files.restore", tr_fill("files.was_deleted", names.text, ""), restore);
    return true;
}

/* Into a scratch copy: a replay that fails must not spoil the one that is open. */
static bool open_replay(const char *name, Bytes bytes, bool is_code, Error *error)
{
    Replay *replay = memory_new(sizeof *replay);
    Buffer text = {0};
    bool read = is_code ? encoding_read(name, bytes, &text, error) &&
                              share_code_read(&replay->recording, &replay->result, name, buffer_text(&text), error)
                        : replay_read(&replay->recording, &replay->result, name, bytes, error);
    if (read) {
        play_pause();
        if (screen_base() == &watch_screen)
            replay_screen_leave();
        opened = *replay;
        replay_dialog_open();
    }
    buffer_free(&text);
    memory_free(replay);
    return read;
}

/* The first section's kind, in a file of any encoding that is read here: "" if it has none. */
static Label first_kind(Bytes bytes)
{
    Label kind = {""};
    size_t at = 0;
    for (bool line_start = true; at < bytes.size && !(line_start && bytes.data[at] == '['); at++)
        line_start = bytes.data[at] == '\n' || (line_start && (bytes.data[at] <= ' ' || bytes.data[at] >= 0x80));
    for (int size = 0; at < bytes.size && size < 16 && bytes.data[at] != '\n'; at++) {
        if (bytes.data[at] >= 'A' && bytes.data[at] <= 'z' && bytes.data[at] != '[' && bytes.data[at] != ']')
            kind.text[size++] = (char)bytes.data[at];
    }
    str_lower(kind.text);
    return kind;
}

bool app_open_file(const char *name, Bytes bytes, Error *error)
{
    Label kind = first_kind(bytes);
    play_pause();
    notice_close();
    bool opens = str_starts_with(kind.text, "export")   ? open_export(name, bytes, error)
                 : str_starts_with(kind.text, "replay") ? open_replay(name, bytes, false, error)
                 : kind.text[0] == '\0'                 ? open_replay(name, bytes, true, error)
                                                        : shelf_add(name, bytes, error);
    if (!opens)
        notice_explain(tr("files.refused"), error->message);
    app_mark_changed();
    return opens;
}

void app_paste(const char *text)
{
    Error error;
    if (screen_current() == &prompt_screen)
        app_set_text(label("%s%s", text_prompt_text(), text).text);
    else if (!open_replay(tr("files.pasted"), bytes_of(text), true, &error))
        notice_explain(tr("files.refused"), error.message);
    app_mark_changed();
}
