/* What app.c, which makes the frames, offers the other files of app/. Hosts don't use it. */
#pragma once

#include "base/common.h"

/* Something has happened that the last frame doesn't show. */
void app_mark_changed(void);

/* Applies settings and music, and marks a change. With `widgets_changed`, the controls are listed again before the
 * next event. */
void app_after_event(bool widgets_changed);

/* No frame is made while the window is hidden. */
void app_set_hidden(bool hidden);

/* Brings the list of controls up to date. */
void app_list_widgets(void);

/* How long after the latest frame's moment an event happened, or 0 if that is unknown or nothing is moving. */
float app_seconds_after_frame(double steady_ms);
