/* Which music plays where, and how much danger it should convey. A game's piece is assets/music/ID.ini, and the
 * menus' is menu.ini, which also stands in for a game that has none. */
#pragma once

#include "screens/stage.h"

typedef struct {
    const char *piece; /* a file's name without .ini; NULL for silence */
    float danger;      /* from 0 to 1 */
} Soundtrack;

/* What suits the present screen. */
Soundtrack soundtrack_choose(void);

/* What suits a run as it stands. */
Soundtrack soundtrack_of_run(const Game *game, const Run *run);

/* Tells the mixer, after an event or a frame. A piece is read the first time that it is needed and has arrived. */
void soundtrack_update(bool hidden);
