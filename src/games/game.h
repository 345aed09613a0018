/* An action game: its rules, how devices steer it, and how it looks. The arcade does the rest: maps, briefings,
 * pausing, the HUD's layout, stars, records and saving.
 *
 * A game's words are the strings under its id in assets/text/, its levels are assets/levels/ID.ini, its sprites
 * assets/art/ID/ and its sounds assets/sound/ID.ini. */
#pragma once

#include "games/rules.h"
#include "games/scenery.h"
#include "ui/device.h"

enum { TOUCHES_MAX = 6 };

/* Keys and a pad's button that hold one of the game's buttons. Neighbours with one name share a line in the help.
 */
typedef struct {
    const char *name; /* shown as the string GAME.control.NAME */
    uint16_t button;
    Scancode keys[2];
    PadButton pad;
} Control;

/* A finger, or a mouse button, that is down. */
typedef struct {
    Vec at; /* in the field's pixels; it may be outside the field */
    PointerButton button;
} Touch;

/* The devices that point, as they stand for one tick. A tap between two ticks is held for the second. */
typedef struct {
    Touch touches[TOUCHES_MAX]; /* oldest first */
    int touch_count;
    Vec sticks[PADS_MAX]; /* zero at rest */
} Hands;

/* One moment to draw. Views only read it. */
typedef struct {
    const void *state;
    const void *before; /* a tick earlier */
    float blend;        /* how far the picture is from `before` to `state` */
    float seconds;      /* for decoration: stops with a pause, and runs on after the end */
    int scenery;
} Scene;

/* A place between the two ticks. */
static inline Vec scene_place(const Scene *scene, Point before, Point now)
{
    return vec_mix(from_point(before), from_point(now), scene->blend);
}

/* A figure on the HUD, out of `most` (0 when there is no end to it). */
typedef struct {
    const char *label;
    int value, most;
    Sprite icon;
} Gauge;

/* What a game puts on the HUD beside the score. */
typedef struct {
    Gauge life;
    Gauge progress;
    Label badge;        /* beside the progress, such as a multiplier */
    const char *prompt; /* what a tutorial level should say now, or NULL */
} Hud;

/* Where a game may draw over the screen, in units. */
typedef struct {
    Rect field;
    Rect card; /* room for a panel of its own; empty when the screen has none */
    Rect foot; /* for a button under the thumb */
} Overlay;

/* A control in an overlay with this id presses the game's `button` for a tick. */
#define WIDGET_FOR_BUTTON(button) (WIDGET_GAME_BUTTONS + (button))
enum { WIDGET_GAME_BUTTONS = 0x10000 };

typedef struct {
    const GameRules *rules;
    Colour accent;
    Sprite icon;
    Sprite stat_icons[3];       /* results show the first three stats */
    const Sprite *tip_pictures; /* the help shows each beside a string, from GAME.tip.1 on */
    int tip_count;

    const Control *controls;
    int control_count;
    /* Adds pointers and sticks to `input`, which has the controls' buttons and the last tick's aim. */
    void (*steer)(const Hands *hands, const void *state, Input *input);

    /* Draws in the field's pixels, from (0, 0), with a backdrop that fills draw_visible(). */
    void (*draw)(const Scene *scene);
    /* Answers an event with games/effects.h. */
    void (*react)(const void *state, Event event);
    void (*hud)(const void *state, Hud *hud);
    void (*draw_overlay)(const Scene *scene, const Overlay *overlay); /* optional */

    /* The picture on its home card, and behind a briefing's sprite when `bare`. Already clipped to `rect`. */
    void (*draw_cover)(Rect rect, bool bare);
    MapArt map;
} Game;
