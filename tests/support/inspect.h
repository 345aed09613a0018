/* Looks a screen over as a fussy reader would. Each fault is printed once, and counted. */
#pragma once

/* Draws a frame, and checks it for text that is cut, off the screen or over other text, for missing strings, and
 * for controls too small for a finger. */
void inspect_layout(void);

/* Checks that text on a plain background has a contrast of 4.5 to 1. Returns how many lines it could judge. */
int inspect_contrast(void);

/* Checks that arrows alone lead from the focus to every control that keys may use. */
void inspect_reach(void);

/* Every ScreenId is in one of these, and a new one is in the first until inspect.c says otherwise. */
typedef enum { AREA_MAIN, AREA_TOUR, AREA_TOGETHER, AREA_CREATE } ScreenArea;

/* Checks that inspect_layout has seen every screen of an area, in all three shapes, since the last call. */
void inspect_coverage(ScreenArea area);

/* The faults since the last call. */
int inspect_take_faults(void);
