/* How the other files of app/ tell app.c that a new frame is due. Hosts don't use it. */
#pragma once

#include "base/common.h"

/* Something has happened that the last frame doesn't show. */
void app_mark_changed(void);

/* The same after an event, which keeps the list of controls unless they may have changed. */
void app_after_event(bool widgets_changed);

void app_set_hidden(bool hidden);

/* Brings the list of controls up to date. */
void app_list_widgets(void);
