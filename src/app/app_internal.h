/* What the files that implement app/app.h share. */
#pragma once

#include "app/app.h"

/* Something has happened that the last frame doesn't show. */
void app_mark_changed(void);

/* Brings the list of controls up to date. */
void app_list_widgets(void);
