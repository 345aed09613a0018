/* The whole arcade as a host sees it. The host gives it time, device events and saved facts, and takes away
 * frames, facts to save and (from audio/commands.h) sounds. Nothing behind this header calls the system. */
#pragma once

#include "arcade/replay/recording.h"
#include "arcade/save/fact.h"
#include "base/assets.h"
#include "gfx/frame.h"
#include "session/host_request.h"
#include "session/host_traits.h"
#include "ui/device_event.h"

/* ---- Starting: app_start, app_resize, app_load_fact for each saved fact, then app_open ---- */

typedef struct {
    uint64_t entropy;                   /* for seeds and ids; must differ between starts */
    const char *language;               /* NULL for the one that was chosen, or else the system's */
    const char *system_language;        /* such as "ru-RU"; may be NULL */
    bool touch;                         /* whether prompts start out speaking of fingers */
    bool reduced_motion, high_contrast; /* as the system has them */
    /* The local offset at any moment, which dates old runs across daylight saving. NULL for today's. */
    int32_t (*utc_offset_minutes_at)(int64_t unix_ms);
    HostTraits traits;
} AppOptions;

/* Fails for an unknown language, naming the known ones. */
bool app_start(const AppOptions *options, Error *error);

/* Frees everything. app_start may follow. */
void app_stop(void);

/* Where to begin, as the user wrote it. NULL leaves a field out; with none, the arcade opens at home. */
typedef struct {
    const char *game, *level, *seed;
    const char *pack_id;     /* of a pack that is loaded already, as app_place gives it */
    bool leaves_run_waiting; /* a suspended run is not brought back */
    const char *pack_file;   /* a pack to play; `game` may then be left out */
    Bytes pack;
    const char *player; /* a name, made if it is new */
} AppRequest;

typedef enum { APP_OPENED, APP_BAD_REQUEST, APP_BAD_FILE } AppOpening;

/* On failure the arcade is at home, showing the error, which names the valid choices. */
AppOpening app_open(const AppRequest *request, Error *error);

/* Where the player is, for a page's address and history. */
typedef struct {
    int depth;               /* how many times app_go_back leads on from here before home */
    Label game, pack, level; /* the AppRequest that comes back here; empty where it would be NULL */
    bool in_run;             /* a run is on screen, so a reload would find it waiting */
} AppPlace;

AppPlace app_place(void);

/* The browser's Back: a dialog closes, a run pauses, a pause leads to the map with its run kept, and a map home. */
void app_go_back(void);

/* Shows the moment that a run has reached, for a screenshot. The run is never saved. */
void app_show_run(const Recording *recording);

/* ---- Running ---- */

typedef struct {
    int width, height; /* device pixels */
    float density;     /* device pixels to a CSS pixel or a desktop point */
} Viewport;

void app_resize(Viewport viewport);

/* Returns whether the arcade has a use for the event, so that a page can leave other keys to the browser. Among
 * those is a Tab past the last control. */
bool app_event(const DeviceEvent *event);

/* Whether the screen takes DEVICE_TEXT. Only then should an input method get the keys. */
bool app_typing(void);

/* Replaces what is in the text field, for a host that has an editor of its own. */
void app_set_text(const char *text);

/* The next file that the arcade is waiting for, or NULL. Once the facts are loaded, that includes the strings of
 * the language that was chosen. Supply them before app_open, which puts messages into words. */
Asset *app_take_wanted_asset(void);

/* Answers that with bytes that last for good and are followed by a NUL, or with none after a failure.
 */
void app_supply_asset(Asset *asset, Bytes bytes);

/* Tells prompts what the user's layout prints on the key at a position. */
void app_name_key(Scancode key, const char *name);

/* Keeps a key for the host or the system, so that no control can be bound to it. */
void app_reserve_key(Scancode key);

typedef struct {
    double steady_ms; /* from any start; never goes back */
    int64_t unix_ms;
    int32_t utc_offset_minutes;
} AppTime;

/* Dates what happens before the next frame. Call it before app_open, and on waking from a sleep. */
void app_set_date(AppTime now);

/* Advances to `now` and draws. NULL means that the picture is as it was and will stay so until the next call of
 * another function here: the host can sleep until it has something to report. */
const Frame *app_frame(AppTime now);

/* Lets frames use surfaces, and lower their resolution when they are slow. */
void app_set_graphics(Graphics graphics);

/* A sheet's texture can now be drawn with, or (false) no longer can. */
void app_sheet_ready(int sheet, bool ready);

/* The host has lost all its textures: no sheet is ready, and the next frame brings its glyphs and surfaces again.
 */
void app_textures_lost(void);

/* The setting, which the host applies at the start, and tells of whenever it changes by other means. */
bool app_wants_fullscreen(void);
void app_note_fullscreen(bool fullscreen);

/* For the window or the tab: "Pentacade", "Turret · Map · Pentacade", "Turret · Level 3 · Paused · Pentacade". */
const char *app_title(void);

/* Adds a JSON account of what is on screen, for tests and assistive tools. Rectangles are in device pixels:
 * {"screen": "map", "title": "...", "notice": "", "focus": "Level 2",
 *  "widgets": [{"label": "Level 1, 3 of 3 stars", "x": 0, "y": 0, "width": 0, "height": 0}, ...]}
 * `screen` is a Screen's name. It also has `news`, which is what has just happened there. */
void app_describe(Buffer *out);

/* Adds what a screen reader should know: {"screen", "title", "language", "notice", "news", "focus", "text"}, where
 * `text` is what a dialog says, given once as it opens. During play, when nothing of this changes, it returns
 * false. */
bool app_take_speech(Buffer *out);

/* Adds {"label", "text", "focused", "x", "y", "width", "height"} if a text field is in sight. */
bool app_describe_text_field(Buffer *out);

/* ---- Files and text from outside ---- */

/* Opens a replay, a challenge's or a stage's code, an export or a level pack, or says on screen why it can't. */
bool app_open_file(const char *name, Bytes bytes, Error *error);

/* Takes in a pack from a file that the host watches, or says on screen why it can't. `identity` starts empty, and
 * is the host's to keep: when it comes back with the file's next contents, they are an edit, and take effect at
 * once. */
bool app_load_pack(const char *name, Bytes bytes, Label *identity, Error *error);

/* The identity of the pack being played, or "" for built-in levels. */
Label app_pack_on_show(void);

/* Starts to play back the replay that was opened. */
void app_watch(void);

/* Text for the text field if there is one, and otherwise whatever app_open_file takes. */
void app_paste(const char *text);

/* Answers REQUEST_MAKE_QR, with a 1 for each dark module and a 0 for each light one, row by row. */
void app_supply_qr(const char *modules);

/* Answers REQUEST_PICK_FILE with a list to choose from. */

void app_offer_files(FileOffer files);

typedef enum {
    REPORT_COPIED,
    REPORT_CODE_COPIED,
    REPORT_LINK_COPIED,
    REPORT_SAVED,  /* detail: where */
    REPORT_FAILED, /* detail: why */
    REPORT_OFFLINE_READY,
    REPORT_UPDATED,
    REPORT_LOAD_FAILED,
    REPORT_SOUND_WITHHELD, /* until a click, a tap or a key */
    REPORT_ON_HOME_SCREEN, /* of iOS, where a page has storage apart from Safari's */
} HostReport;

/* Tells the player how a request went. */
void app_report(HostReport report, const char *detail);

/* ---- Saving ---- */

/* Joins a fact from the host's store, at the start or whenever another window has added it. */
void app_load_fact(const Fact *fact);

/* Joins a fact that an earlier start made and may not have saved. If it is new, it is queued again. */
void app_recover_fact(const Fact *fact);

/* The facts that no store has confirmed yet, oldest first. The host writes them all in one transaction. */
int app_unsaved_count(void);
const Fact *app_unsaved_fact(int index);

/* The store has lost facts, so all are unsaved again. */
void app_resave_facts(void);

/* The oldest `count` unsaved facts are safely stored. This also clears a storage problem. */
void app_facts_saved(int count);

typedef enum {
    STORAGE_WRITE_FAILED, /* the host will try again */
    STORAGE_UNAVAILABLE,  /* nothing will be saved: a read-only folder, or a browser that blocks storage */
    STORAGE_NEWER,        /* the store is from a newer version, and is left untouched */
    STORAGE_DAMAGED,      /* the store was unreadable, and was set aside */
    STORAGE_RESTORED,     /* the same, and its backup has taken its place */
    STORAGE_RECOVERED,    /* the store or some of its facts were missing, and came back from its backup */
} StorageProblem;

/* Tells the player. `detail` is the system's own reason or a file's name, and may be empty. */
void app_storage_problem(StorageProblem problem, const char *detail);
