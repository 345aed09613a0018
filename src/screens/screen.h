/* The screens, and the way from one to the next:
 *
 *     home <-> map <-> briefing -> play <-> pause
 *                                   '-> results -> play, briefing or map
 *     help opens from the map and from the pause, and goes back to where it came from. */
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
} Screen;

extern const Screen home_screen, map_screen, briefing_screen, play_screen, pause_screen, results_screen,
    help_screen;

/* Changes screen at once. */
void screen_show(const Screen *screen);

/* The same, fading in from dark: for a screen with another backdrop. */
void screen_fade_to(const Screen *screen);

const Screen *screen_current(void);
const Screen *screen_previous(void);

/* How long the present screen has been up. */
float screen_seconds(void);

/* display_tween on that clock. */
float screen_tween(float start, float length);

void screen_update(float seconds);
void screen_draw(void);

/* Plays one of the interface's sounds, such as "press" or "back". */
void screen_sound(const char *name);
