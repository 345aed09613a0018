/* The id of a pack, a level or a modifier. */
#pragma once

#include "base/error.h"

enum { ID_MAX = 40 };

/* Checks one, and copies it in lower case. */
bool id_read(char id[ID_MAX], const char *what, const char *text, Error *error);
