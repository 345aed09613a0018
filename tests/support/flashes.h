/* Finds flashing in a run of pictures, after WCAG 2's general flash threshold. A flash is a pair of opposite
 * changes of a tenth or more in relative luminance. More than three in a second are a hazard where they cover a
 * quarter of any window that is a third of the picture's width and height. */
#pragma once

#include <stdint.h>

enum { FLASH_COLUMNS = 48, FLASH_ROWS = 27, FLASH_CHANGES_ALLOWED = 6, FLASH_HAZARD_PERCENT = 25 };

typedef struct {
    float extreme; /* the luminance at which it last turned, or has got to since */
    int direction; /* of its latest change: 1, -1, or 0 before the first */
    int changes;
    double change_seconds[FLASH_CHANGES_ALLOWED + 1]; /* a ring of the latest */
} FlashCell;

/* Start from zeroes. */
typedef struct {
    FlashCell cells[FLASH_ROWS][FLASH_COLUMNS];
    int pictures;
    int worst_percent; /* the most of one window that has flashed too fast at once */
} FlashMeter;

/* `pixels` are 0xRRGGBB, and each cell is `side` of them wide and high. */
void flash_meter_watch(FlashMeter *meter, const uint32_t *pixels, int side, double seconds);
