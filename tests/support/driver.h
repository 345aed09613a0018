/* Drives the whole arcade as a host would, with a clock of its own and no window. */
#pragma once

#include "app/app.h"
#include "arcade/save/players.h"
#include "arcade/save/progress.h"
#include "engine/bot.h"
#include "games/registry.h"
#include "screens/common/screen_stack.h"
#include "ui/focus.h"

/* Starts afresh at home, one device pixel to a point. */
void driver_start(int width, int height);

/* Each makes a setting take effect at once. */
void driver_choose(const char *setting, int32_t value);
void driver_choose_language(const char *code);

/* A game's built-in levels. `language` may be NULL. */
const Pack *driver_pack(const char *game, const char *language);

/* Starts at 1280 by 720 in a game's map, or with `level` in play on seed 1. */
void driver_open(const char *game, const char *level);

/* One frame, `ms` after the last. NULL when the arcade had nothing to draw. Its sounds go to audio/synth.h. */
const Frame *driver_frame(double ms);

/* The time of the latest frame. */
AppTime driver_time(void);

/* Frames at 60 Hz. Returns how many were drawn. */
int driver_wait(double seconds);

void driver_send(DeviceEventType type, int code, int id, Vec at);

/* Down and up with no frame between. */
void driver_key(Scancode key);
void driver_pad(PadButton button);
void driver_tap(PointerButton button, Vec at);

/* Lets a second of the calendar pass with no frame, so that the next press is a deliberate one. driver_click does.
 */
void driver_hesitate(void);

/* The control whose name starts so. The test fails if there is none. */
Rect driver_widget(const char *name);
void driver_click(const char *name);

const char *driver_screen(void);

/* Saves a won run of a built-in level. */
Fact driver_award(const char *game, const char *level, int stars, int score);

/* Lets a bot play the run on the play screen for some ticks, or to its end. */
void driver_let_bot_play(Skill skill, int ticks);

/* Text, as a keyboard would type it. */
void driver_type(const char *text);

/* Every line of text on the screen, with spaces between. */
const char *driver_text(void);

/* What the screen says has just happened. */
const char *driver_news(void);

/* Starts afresh with the facts that were made, by way of their text. */
void driver_restart(const char *game, const char *level);

/* Starts afresh with the facts that the function gives to app_load_fact. */
void driver_restart_from(void (*load_facts)(void), AppRequest request);

/* Types the first answers of the puzzle on screen. */
void driver_solve_words(int count);
