/* Which music plays where, and how much danger it should convey. A game's song is assets/music/ID.ini, and the
 * menus' is menu.ini. */
#pragma once

#include "session/run_view.h"

typedef struct {
    const char *song; /* a file's name without .ini; NULL for silence */
    float danger;     /* from 0 to 1 */
} Music;

/* What suits the present screen. */
Music music_choose(void);

/* Tells the mixer, after an event or a frame. */
void music_update(bool hidden);
