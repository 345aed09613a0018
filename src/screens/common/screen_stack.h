/* The screens, and the way from one to the next:
 *
 *     home <-> map <-> briefing -> play <-> pause
 *                         |          '-> results -> play, briefing or map
 *                         '-> words
 *
 * Dialogs (screens/common/dialog.h) open over any of these, and over each other, and close back to where they came
 * from.
 */
#pragma once

#include "ui/widgets.h"

/* Only `name` and `draw` are needed. */
typedef struct {
    const char *name;
    void (*enter)(void);
    /* Sees every event before the controls do; true keeps it from them. */
    bool (*event)(const UiEvent *event);
    void (*press)(int widget);
    void (*update)(float seconds);
    /* May be called at any time and any number of times, so it changes nothing but layout. */
    void (*draw)(void);
    /* Where the player is, for the window's title. */
    Label (*place)(void);
    Label (*news)(void);       /* what a screen reader should hear of, beyond the focus */
    void (*draw_behind)(void); /* under a dialog, if that differs from `draw` */
    bool typing;               /* it takes text, so no letter is a shortcut */
} Screen;

extern const Screen home_screen, map_screen, briefing_screen, play_screen, pause_screen, results_screen,
    words_screen;
extern const Screen help_screen, players_screen, records_screen, recent_screen, daily_screen, settings_screen,
    bindings_screen, about_screen, packs_screen;

enum { DIALOGS_MAX = 6, WIDGET_TEXT_FIELD = 0x8300 };

/* Changes screen at once, and closes every dialog. */
void screen_show(const Screen *screen);

/* The same, sliding in from dark: for a screen with another backdrop. */
void screen_fade_to(const Screen *screen);

void screen_open_dialog(const Screen *dialog, int focus);
void screen_close_dialog(void);

/* How many dialogs are open. */
int screen_depth(void);

/* The topmost dialog, or else the screen. */
const Screen *screen_current(void);

/* The screen, whatever is over it, and the one before it. */
const Screen *screen_base(void);
const Screen *screen_previous(void);

/* How long the screen has been up, and the topmost dialog. */
float screen_seconds(void);
float screen_dialog_seconds(void);

/* display_tween on the screen's clock. */
float screen_tween(float start, float length);

void screen_update(float seconds);
void screen_draw(void);

/* Plays one of the interface's sounds, such as "press" or "back". */
void screen_sound(const char *name);

/* The sound switch, which every screen has. app.c answers it. */
enum { WIDGET_SOUND = 0x8100 };
void screen_draw_sound_button(Rect rect, Colour colour, bool pointer_only);
