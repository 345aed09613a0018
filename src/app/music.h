/* Keeps the music in step with the screen, which says what suits it. */
#pragma once

#include "screens/common/screen_stack.h"

Music music_choose(void);

/* Tells the mixer, after an event or a frame. `frame_ms` is the latest frame's moment, where a run stands. */
void music_update(bool hidden, double frame_ms);
