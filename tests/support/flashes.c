#include "support/flashes.h"

#include <math.h>

#include "base/common.h"

enum { WINDOW_COLUMNS = FLASH_COLUMNS / 3, WINDOW_ROWS = FLASH_ROWS / 3 };

static float luminance(uint32_t pixel)
{
    static float linear[256];
    for (int i = 0; linear[255] == 0; i++) {
        float value = (float)i / 255;
        linear[i] = value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
    }
    return 0.2126F * linear[pixel >> 16 & 255] + 0.7152F * linear[pixel >> 8 & 255] + 0.0722F * linear[pixel & 255];
}

static float cell_luminance(const uint32_t *corner, int side)
{
    float sum = 0;
    for (int i = 0; i < side * side; i++)
        sum += luminance(corner[i / side * side * FLASH_COLUMNS + i % side]);
    return sum / (float)(side * side);
}

/* Returns whether the cell has changed too often in the last second. */
static bool follow(FlashCell *cell, float light, double seconds)
{
    const int kept = COUNT_OF(cell->change_seconds);
    float change = light - cell->extreme;
    if (change * (float)cell->direction > 0) {
        cell->extreme = light;
    } else if (fabsf(change) >= 0.1F) {
        cell->extreme = light;
        cell->direction = change > 0 ? 1 : -1;
        cell->change_seconds[cell->changes++ % kept] = seconds;
    }
    return cell->changes >= kept && seconds - cell->change_seconds[cell->changes % kept] < 1;
}

void flash_meter_watch(FlashMeter *meter, const uint32_t *pixels, int side, double seconds)
{
    int sums[FLASH_ROWS + 1][FLASH_COLUMNS + 1] = {0}; /* of the flashing cells above and left of each corner */
    for (int y = 0; y < FLASH_ROWS; y++) {
        for (int x = 0; x < FLASH_COLUMNS; x++) {
            float light = cell_luminance(pixels + (y * side * FLASH_COLUMNS + x) * side, side);
            if (meter->pictures == 0)
                meter->cells[y][x].extreme = light;
            sums[y + 1][x + 1] =
                follow(&meter->cells[y][x], light, seconds) + sums[y][x + 1] + sums[y + 1][x] - sums[y][x];
        }
    }
    meter->pictures++;
    for (int y = WINDOW_ROWS; y <= FLASH_ROWS; y++) {
        for (int x = WINDOW_COLUMNS; x <= FLASH_COLUMNS; x++) {
            int top = y - WINDOW_ROWS, left = x - WINDOW_COLUMNS;
            int flashing = sums[y][x] - sums[top][x] - sums[y][left] + sums[top][left];
            meter->worst_percent = int_max(meter->worst_percent, 100 * flashing / (WINDOW_COLUMNS * WINDOW_ROWS));
        }
    }
}
