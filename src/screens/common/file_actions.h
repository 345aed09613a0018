/* What the buttons that open and save files do. */
#pragma once

/* Asks the host for a file. It answers with app_open_file, or first with app_offer_files. */
void files_pick(void);

/* Gives the host an export of all progress to save. */
void files_export(void);
