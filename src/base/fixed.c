#include "base/fixed.h"

static uint64_t whole_sqrt(uint64_t value)
{
    uint64_t root = 0;
    for (uint64_t bit = (uint64_t)1 << 62; bit != 0; bit >>= 2) {
        if (value >= root + bit) {
            value -= root + bit;
            root += bit * 2;
        }
        root >>= 1;
    }
    return root;
}

Fixed fixed_sqrt(Fixed value)
{
    return value > 0 ? (Fixed)whole_sqrt((uint64_t)value * FIXED_ONE) : 0;
}
