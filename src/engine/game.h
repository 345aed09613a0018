/* An action game: its rules, how devices steer it, and how it looks. The arcade does the rest: maps, briefings,
 * pausing, the HUD's layout, stars, records and saving.
 *
 * A game's words are the strings under its id in assets/text/, its levels are assets/levels/ID.ini, its sprites
 * assets/art/ID/ and its sounds assets/sound/ID.ini. */
#pragma once

#include "engine/binding.h"
#include "engine/look.h"
#include "engine/rules.h"
#include "ui/input_state.h"

enum { TOUCHES_MAX = 6 };

struct PairPlay; /* see engine/pair_play.h */
struct SongCue;  /* see audio/song_cue.h */

/* A finger, or a mouse button, that is down. */
typedef struct {
    Vec at; /* in the field's pixels; it may be outside the field */
    PointerButton button;
    Vec was;          /* at the last tick, or where it went down */
    bool is_new;      /* it has gone down since the last tick */
    bool is_drag;     /* it has moved from where it went down */
    bool swipes_down; /* it is moving down fast and steeply, which a thumb that rests or rolls never does */
    bool has_swiped;  /* it has done so since it went down */
} Touch;

/* The devices that point, as they stand for one tick. A tap between two ticks is held for the second. */
typedef struct {
    Touch touches[TOUCHES_MAX]; /* oldest first */
    int touch_count;
    bool tapped;          /* a lone finger has lifted since the last tick, soon after it went down and near there */
    Vec mouse;            /* in the field's pixels, */
    bool mouse_moved;     /* if it has moved or been pressed since the last tick */
    Vec sticks[PADS_MAX]; /* zero at rest */
    int lag_ticks;        /* how late this player's presses come, by the calibration in the settings */
    int player;           /* whose they are: 0, or 1 for the second of a pair */
    float middle;         /* the x between left and right: mid-field, or the middle of a half of the screen */
} Hands;

/* One moment to draw. Views only read it. */
typedef struct Scene {
    const void *state;
    const void *before; /* a tick earlier */
    float blend;        /* how far the picture is from `before` to `state` */
    float seconds;      /* for decoration: stops with a pause, and runs on after the end */
    int scenery;
    int world;                 /* of the game's Adventure, from 1; or 0 */
    const struct Scene *ghost; /* in a race, the rival's run at this moment; a view may show it */
} Scene;

/* A place between the two ticks. */
static inline Vec scene_place(const Scene *scene, Point before, Point now)
{
    return vec_mix(from_point(before), from_point(now), scene->blend);
}

/* Falls from 1 at the tick when something happened to 0 `ticks` later. It keeps falling after the run has ended. */
static inline float scene_afterglow(const Scene *scene, int32_t tick, float ticks)
{
    return ramp(scene->seconds * TICKS_PER_SECOND - (float)tick, ticks, 0);
}

enum { GAUGE_CELLS_MAX = 8 };

/* A figure on the HUD, out of `most` (0 when there is no end to it). */
typedef struct {
    const char *label;
    int value, most;
    Sprite icon;
    Sprite empty_icon;             /* with this, it is a row of icons and not a bar */
    Sprite cells[GAUGE_CELLS_MAX]; /* or with these, a row in which each has its own picture */
} Gauge;

/* What a game puts on the HUD beside the score. */
typedef struct {
    Gauge life;
    Gauge second;          /* a partner's life, or another way to lose; shown if it has a label */
    bool second_runs_down; /* like a life, and not up to a limit */
    Gauge progress;
    int multiplier;    /* of points; shown from 2 up */
    bool prompt_low;   /* puts the prompt at the foot of the field, for a game whose action fills the rest */
    bool prompt_high;  /* puts it near the top, for a game whose action is low in the field */
    Label prompt;      /* what a tutorial level should say now, if anything */
    Label pair_prompt; /* who has which controls, while a pair may still need telling, on any level */
} Hud;

/* Where a game may draw over the screen, in units. */
typedef struct {
    Rect field;
    Rect open;      /* the field, less any strip at its top that a race or a Cup takes */
    Rect card;      /* room for a panel of its own; empty when the screen has none */
    Rect foot;      /* for a button under the thumb */
    bool has_clock; /* a Cup's is on show, so the game leaves out its own */
} Overlay;

/* A control in an overlay with this id presses the game's `button` for a tick. */
#define WIDGET_FOR_BUTTON(button) (WIDGET_GAME_BUTTONS + (button))
enum { WIDGET_GAME_BUTTONS = 0x10000 };

typedef struct {
    const GameRules *rules;
    GameLook look;
    Sprite stat_icons[3]; /* results show the first three stats */

    const Binding *controls;
    int control_count;
    bool space_starts; /* a run waits for a first press, and Space pauses it */
    /* Adds pointers and sticks to `input`, which has the controls' buttons and the last tick's aim. */
    void (*steer)(const Hands *hands, const void *state, Input *input);
    const struct PairPlay *pair; /* for a game whose stages two can play */
    const char *life_key;        /* optional: the level key that a sturdier player of the Cup has doubled */

    float field_drop; /* on an upright phone, the share of the spare height that goes above the field */
    /* Draws in the field's pixels, from (0, 0), with a backdrop that fills draw_visible(). */
    void (*draw)(const Scene *scene);
    /* Answers an event with engine/effects.h. */
    void (*react)(const void *state, Event event);
    void (*hud)(const void *state, Hud *hud);
    void (*draw_overlay)(const Scene *scene, const Overlay *overlay); /* optional */

    /* ---- Optional, for a game whose stages are songs ---- */

    /* Says where the song stands at `tick`, which has a fraction, and how intense it is. Returns the name of its
     * band's file. In such a stage each press goes to the tick in which it happened, whichever frame notices it,
     * and plays the sound GAME.press at once. */
    Label (*cue_song)(const void *state, double tick, struct SongCue *cue, float *danger);
    /* Plays one of a grid's rows, as written, for an editor. `level` is the struct that level_params fill. */
    void (*sound_row)(const void *level, const Grid *grid, int row);
    /* Fills a panel of the results with how early and late the presses were. */
    void (*draw_timing)(const void *state, Rect panel);
} Game;
