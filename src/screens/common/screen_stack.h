/* The screen that is up, the dialogs over it, and the way from one screen to the next:
 *
 *     home <-> map <-> briefing -> play <-> pause
 *                         |          '-> results -> play, briefing, map or an Adventure's ending
 *                         '-> a game's own screen, if it has one
 *     home <-> daily <-> play, or a game's own screen
 *     home <-> create <-> editor <-> play, pause and results, to test a stage
 *     home <-> join -> play or map, for a pair
 *               '<-> cup setup -> cup <-> play or a game's own screen, for a turn
 *     home <-> tour start <-> tour <-> play, pause and results, for a stage
 *                               '-> tour end
 *
 * Dialogs (dialog.h) open over any of these, and over each other, and close back to where they came from. Screens
 * reach one another only by id. app/routes.c says which Screen an id stands for. */
#pragma once

#include "arcade/run/run.h"
#include "ui/scroll.h"
#include "ui/widgets.h"

typedef enum {
    SCREEN_HOME,
    SCREEN_MAP,
    SCREEN_BRIEFING,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_RESULTS,
    SCREEN_ENDING,
    SCREEN_REPLAY,
    SCREEN_DAILY,
    SCREEN_CREATE,
    SCREEN_EDITOR,
    SCREEN_JOIN,
    SCREEN_CUP_SETUP,
    SCREEN_CUP,
    SCREEN_TOUR_START,
    SCREEN_TOUR,
    SCREEN_TOUR_END,
    DIALOG_ABOUT,
    DIALOG_AVATARS,
    DIALOG_BINDINGS,
    DIALOG_CALENDAR,
    DIALOG_CALIBRATION,
    DIALOG_CONFIRM,
    DIALOG_FEATS,
    DIALOG_FILES,
    DIALOG_HELP,
    DIALOG_IMPORT,
    DIALOG_MERGE,
    DIALOG_PACKS,
    DIALOG_PLAYERS,
    DIALOG_RECENT,
    DIALOG_RECORDS,
    DIALOG_REPLAY,
    DIALOG_SETTINGS,
    DIALOG_STAGE_WAIT,
    DIALOG_TEXT_PROMPT,
    /* Those of Together: */
    DIALOG_CUP_ANSWERS,
    DIALOG_CUP_MENU,
    DIALOG_CUP_PLAYER,
    DIALOG_JOIN,
    /* Those of the Tour: */
    DIALOG_SENT_TOUR,
    DIALOG_TOUR_PERKS,
    /* Those of Create: */
    DIALOG_KEY,
    DIALOG_PALETTE,
    DIALOG_QR,
    DIALOG_RATING,
    DIALOG_REMIX,
    DIALOG_ROW,
    DIALOG_SENT_STAGE,
    DIALOG_SHARE,
    DIALOG_STAGE_MENU,
    DIALOG_STAGE_SETTINGS,
    /* The screen and the dialog that the chosen game's GameMode has of its own, if any. Other ids go before these.
     */
    SCREEN_OWN,
    DIALOG_OWN,
} ScreenId;

typedef struct {
    const char *song;          /* a file of assets/music/ without .ini; NULL for silence */
    float danger;              /* the intensity, from 0 to 1: more parts play as it rises */
    const struct SongCue *cue; /* for a song that follows a run's ticks; NULL for one that plays by itself */
} Music;

/* A run that a screen shows. */
typedef struct {
    const Run *run;
    Rect field; /* where the player's pointer acts on it; empty if it doesn't */
} ShownRun;

/* A line of text that a screen edits, in the control WIDGET_TEXT_FIELD. */
typedef struct {
    const char *(*get)(void);
    void (*set)(const char *text);
} TextField;

/* Only `name` and `draw` are needed. */
typedef struct {
    const char *name;
    void (*enter)(void);
    int back;       /* the control that Esc and its like press. Without one, `event` gets them */
    Scroll *scroll; /* is put back to the top on entry, kept moving, and given what `event` leaves */
    /* Sees every event before the controls do; true keeps it from them. */
    bool (*event)(const UiEvent *event);
    void (*press)(int widget);
    void (*update)(float seconds);
    /* May be called at any time and any number of times. It measures and lists its controls, and changes no state.
     */
    void (*draw)(void);
    void (*draw_behind)(void); /* under a dialog, if that differs from `draw` */
    /* Before every event and frame, even under a dialog: to catch up with what other windows have saved. */
    void (*refresh)(void);
    /* The chosen pack's file has been edited, and the chosen level is still in it or not. */
    void (*pack_edited)(bool level_remains);

    /* ---- What it says of itself ---- */

    bool in_play; /* a run is going on: no notice covers it, and it never slides or speaks */
    bool typing;  /* it takes text, so no letter is a shortcut */
    bool slides_from_left;
    bool speaks_on_focus; /* it never comes to rest, so a screen reader hears of it only when the focus moves */
    Music (*music)(void); /* without this, the menus' song at its calmest */
    Label (*place)(void); /* where the player is, for the window's title */
    Label (*news)(void);  /* what a screen reader should hear of, beyond the focus */
    void (*long_news)(Buffer *text); /* the same, for more than a Label holds */
    ShownRun (*shown_run)(void);
    const TextField *text_field;
} Screen;

enum { DIALOGS_MAX = 6, WIDGET_TEXT_FIELD = 0x8300 };

/* Starts at home. `route` gives the Screen for an id. */
void screen_stack_start(const Screen *(*route)(ScreenId id));

/* Changes screen at once, and closes every dialog. */
void screen_show(ScreenId id);

/* The same, sliding in from dark: for a screen with another backdrop. */
void screen_fade_to(ScreenId id);

void screen_open_dialog(ScreenId id, int focus);
void screen_close_dialog(void);

/* Another number whenever a screen is shown, or a dialog opens or closes. */
int screen_serial(void);

/* How many dialogs are open. */
int screen_depth(void);

/* The topmost dialog, or else the screen. */
const Screen *screen_current(void);
ScreenId screen_current_id(void);

/* The screen, whatever is over it, and the one before it. */
const Screen *screen_base(void);
ScreenId screen_base_id(void);
ScreenId screen_previous_id(void);

/* How long the screen has been up, and the topmost dialog. */
float screen_seconds(void);
float screen_dialog_seconds(void);

/* display_tween on the screen's clock. */
float screen_tween(float start, float length);

/* Offers an event to the topmost screen. Returns whether it took it. */
bool screen_event(const UiEvent *event);

void screen_refresh(void);
void screen_update(float seconds);
void screen_draw(void);
