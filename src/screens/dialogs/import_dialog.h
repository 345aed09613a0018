/* The import dialog: what an export has added, and the choices that it leaves to the player. */
#pragma once

#include "base/error.h"

/* Imports a file, and shows the dialog if it had anything new. */
bool import_dialog_open(const char *name, Bytes bytes, Error *error);

void import_dialog_free(void);
