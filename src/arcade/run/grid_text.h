/* A stage's grid as text: the `[grid ID]` section of a pack or a replay. docs/level-packs.md describes it. */
#pragma once

#include "base/ini.h"
#include "engine/grid.h"

/* Reads the section's rows. A mistake is placed at its line, and names the valid choices. */
bool grid_read(Grid *grid, const GridFormat *format, const Ini *ini, const IniSection *section, Error *error);

/* Writes a section that reads back as the same grid. */
void grid_write(const Grid *grid, const GridFormat *format, const char *id, Buffer *out);
