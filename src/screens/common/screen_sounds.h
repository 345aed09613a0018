/* The interface's sounds, and the switch that turns all sound off. */
#pragma once

#include "ui/widgets.h"

/* Plays one of assets/sound/common.ini, such as "press" or "back". */
void screen_sound(const char *name);

/* Every screen has the switch. app/events.c answers it. */
enum { WIDGET_SOUND = 0x8100 };
void screen_draw_sound_button(Rect rect, Colour colour, bool pointer_only);
