/* Files and codes that come in by a button, a drop, a paste or a link. */

#include <string.h>

#include "app/app.h"
#include "app/redraw.h"
#include "arcade/create/stage_code.h"
#include "arcade/replay/replay.h"
#include "arcade/replay/share_code.h"
#include "arcade/tour/tour_code.h"
#include "base/date.h"
#include "base/encoding.h"
#include "screens/common/daily_flow.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/notice.h"
#include "screens/common/stage_wait.h"
#include "screens/create/sent_stage_dialog.h"
#include "screens/dialogs/import_dialog.h"
#include "screens/play/play_flow.h"
#include "screens/replay/replay_dialog.h"
#include "screens/replay/replay_screen.h"
#include "screens/tour/sent_tour_dialog.h"
#include "session/challenges.h"
#include "session/kept_packs.h"
#include "session/now.h"
#include "session/open_replay.h"
#include "session/own_packs.h"
#include "session/run_saving.h"
#include "session/selection.h"

static void show_open_replay(void)
{
    if (stage_wait_for_run(&open_replay()->recording.setup, show_open_replay))
        return;
    challenges_keep(open_replay());
    play_pause();
    if (screen_base_id() == SCREEN_REPLAY)
        replay_screen_leave();
    replay_dialog_open();
}

static bool open_replay_file(const char *name, Bytes bytes, Error *error)
{
    if (!open_replay_read(name, bytes, error))
        return false;
    show_open_replay();
    return true;
}

/* `date` may be followed by the rest of a message. */
static bool open_daily(const char *name, const char *date, Error *error)
{
    int32_t day = 0;
    if (!date_read(label("%.10s", date).text, &day))
        return fail(error, "%s: the link to a Daily is damaged or cut short", name);
    run_saving_set_aside();
    daily_show(day);
    /* Whoever sent it may be some hours ahead. */
    if (day > now_today())
        notice_show(tr_fill("daily.not_yet", date_label(day, now_today()).text, "").text);
    return true;
}

static bool open_code_in(const char *name, const char *text, Error *error)
{
    Buffer unwrapped = {0};
    share_code_unwrap(text, &unwrapped);
    const char *daily = strstr(buffer_text(&unwrapped), DAILY_LINK_PREFIX);
    bool is_daily = daily != NULL && strstr(unwrapped.data, SHARE_CODE_PREFIX) == NULL;
    bool opens = is_daily ? open_daily(name, daily + strlen(DAILY_LINK_PREFIX), error)
                          : open_replay_read_code(name, text, error);
    buffer_free(&unwrapped);
    if (opens && !is_daily)
        show_open_replay();
    return opens;
}

static bool open_code(const char *name, Bytes bytes, Error *error)
{
    if (bytes.size > 2 * REPLAY_BYTES_MAX) /* even in UTF-16. A host hands over files as large as an export */
        return fail(error, "%s: a challenge may be at most %d MB", name, REPLAY_BYTES_MAX >> 20);
    Buffer text = {0};
    bool read = encoding_read(name, bytes, &text, error) && open_code_in(name, buffer_text(&text), error);
    buffer_free(&text);
    return read;
}

/* A file with the id of a kept pack takes its place, unless that has the editor's work in it. */
static const Pack *keep_pack(const char *name, Bytes bytes, Error *error)
{
    Pack read;
    if (!pack_read(&read, NULL, name, bytes, error))
        return NULL;
    const Pack *kept =
        own_pack_was_edited(&read) ? own_packs_adopt(&read, error) : kept_packs_add(name, bytes, error);
    pack_free(&read);
    return kept;
}

static bool open_pack(const char *name, Bytes bytes, Error *error)
{
    const Pack *pack = keep_pack(name, bytes, error);
    if (pack == NULL)
        return false;
    run_saving_set_aside();
    selection_remember_pack(pack);
    screen_fade_to(SCREEN_MAP);
    notice_toast(tr_fill("packs.added", pack->name, "").text);
    return true;
}

/* Whether a byte can stand before the first character of a line: a space, the zero half of a UTF-16 character, or
 * part of a byte order mark. */
static bool is_padding(unsigned char byte)
{
    return byte <= ' ' || byte >= 0x80;
}

/* The letters of the first section's header, in lower case, or "" if there is none. It reads bytes, as an export is
 * too large to decode only for this. */
static Label first_kind(Bytes bytes)
{
    enum { LETTERS_MAX = 16 };
    size_t at = 0;
    for (bool line_start = true; at < bytes.size && !(line_start && bytes.data[at] == '['); at++)
        line_start = bytes.data[at] == '\n' || (line_start && is_padding(bytes.data[at]));
    Label kind = {""};
    for (int size = 0; at < bytes.size && size < LETTERS_MAX && bytes.data[at] != '\n'; at++) {
        unsigned char byte = bytes.data[at];
        if ((byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z'))
            kind.text[size++] = (char)byte;
    }
    str_lower(kind.text);
    return kind;
}

static bool open_by_kind(const char *name, Bytes bytes, Error *error)
{
    Label kind = first_kind(bytes);
    if (str_starts_with(kind.text, "export"))
        return import_dialog_open(name, bytes, error);
    if (str_starts_with(kind.text, "replay"))
        return open_replay_file(name, bytes, error);
    if (stage_code_is_in(bytes))
        return sent_stage_dialog_open(name, bytes, error);
    if (kind.text[0] == '\0' && tour_code_is_in(bytes))
        return sent_tour_dialog_open(name, bytes, error);
    return kind.text[0] == '\0' ? open_code(name, bytes, error) : open_pack(name, bytes, error);
}

bool app_open_file(const char *name, Bytes bytes, Error *error)
{
    play_pause();
    notice_close();
    bool opens = open_by_kind(name, bytes, error);
    if (!opens)
        notice_explain(tr("files.refused"), error->message);
    app_mark_changed();
    return opens;
}

void app_paste(const char *text)
{
    Error error;
    const TextField *field = screen_current()->text_field;
    if (field != NULL)
        app_set_text(label("%s%s", field->get(), text).text);
    else
        app_open_file(tr("files.pasted"), bytes_of(text), &error);
    app_mark_changed();
}
