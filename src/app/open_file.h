/* Files and codes that come in by a button, a drop, a paste or a link, and the export that goes out. */
#pragma once

#include "base/common.h"

/* Asks the host for a file. It answers with app_open_file, or first with app_offer_files. */
void files_pick(void);

void files_export(void);
