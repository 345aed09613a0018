/* The cells and words of Downward's grids. */
#pragma once

#include "engine/grid.h"

extern const GridFormat descent_grid_format;
