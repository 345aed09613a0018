/* What Alien Landing's rule files share: the steps of a tick, which rules.c puts in order. */
#pragma once

#include "games/aliens/aliens.h"

/* rules.c */

/* What has ended the run, or NULL. */
const char *aliens_ending(const Aliens *game);

/* keys.c */

enum { ALIENS_LEVEL_KEY_COUNT = sizeof(AliensLevel) / sizeof(int32_t) };

extern const Param aliens_level_params[];

/* ufos.c */

void aliens_send_ufos(Aliens *game);
void aliens_move_ufos(Aliens *game, Events *events);

/* states.c */

void aliens_enter(const Aliens *game, AliensUfo *ufo, AliensState state, Events *events);

/* The state that a UFO is in after this tick's move: its present one, unless the table says to leave. */
AliensState aliens_next_state(const Aliens *game, AliensUfo *ufo);

/* launcher.c */

void aliens_move_launcher(Aliens *game, Input input);
void aliens_fire(Aliens *game, Input input, Events *events);
void aliens_ram_launcher(Aliens *game, Events *events);
void aliens_hurt(Aliens *game, int32_t cost, Events *events);

/* Whether a box of that half size overlaps the launcher. */
bool aliens_touches_launcher(const Aliens *game, Point at, int32_t half_width, int32_t half_height);

/* missiles.c */

void aliens_move_missiles(Aliens *game, Events *events);

/* drops.c */

void aliens_drop_bomb(Aliens *game, Point at, Fixed drift, Events *events);
void aliens_maybe_drop_pickup(Aliens *game, Point at);
void aliens_move_drops(Aliens *game, Events *events);

/* mother.c */

void aliens_move_mother(Aliens *game, Events *events);

/* bot.c */

Input aliens_bot(const void *seen, Bot *bot);

/* Each kind of thing has its own random numbers, so one seed is one challenge whatever the player does. */
enum { ALIENS_STREAM_UFO, ALIENS_STREAM_PICKUP };
