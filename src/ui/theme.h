/* The colours and measures that all screens share. Measures are in units: see ui/display.h. */
#pragma once

#include "gfx/colour.h"

#define COLOUR_INK RGB(0x0E1024)
#define COLOUR_PANEL RGB(0x1B1F3F)
#define COLOUR_PANEL_TOP RGB(0x22274E)
#define COLOUR_RAISED RGB(0x2A3060)
#define COLOUR_EDGE RGB(0x363D78)
#define COLOUR_CHOSEN RGB(0x4A519C)
#define COLOUR_TEXT RGB(0xF4F2FF)
#define COLOUR_MUTED RGB(0xA3A8D1)
#define COLOUR_SOFT RGB(0xC3C6E8) /* muted, on a raised patch */
#define COLOUR_STAR RGB(0xFFD35C)
#define COLOUR_DANGER RGB(0xFF5470)
#define COLOUR_WARNING RGB(0xFF9AA8) /* danger, light enough for text */
#define COLOUR_GOOD RGB(0x4BE3A0)

#define PANEL_RADIUS 16.0F
#define BUTTON_RADIUS 14.0F
#define TOUCH_SIZE 44.0F /* the least that a finger can be asked to hit */

#define TEXT_CAPTION 13.0F
#define TEXT_SMALL 14.0F
#define TEXT_BODY 16.0F
#define TEXT_BUTTON 18.0F
#define TEXT_HEADING 22.0F
#define TEXT_TITLE 30.0F
