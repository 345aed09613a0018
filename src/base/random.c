#include "base/random.h"

static uint64_t scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

Random random_keyed(uint32_t seed, uint32_t stream, uint32_t index)
{
    return (Random){scramble(scramble((uint64_t)seed << 32 | stream) + index)};
}

uint32_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    return (uint32_t)(scramble(random->state) >> 32);
}

int32_t random_below(Random *random, int32_t limit)
{
    return random_between(random, 0, int_max(limit, 1) - 1);
}

int32_t random_between(Random *random, int32_t low, int32_t high)
{
    uint64_t span = high > low ? (uint64_t)((int64_t)high - low) + 1 : 1;
    return (int32_t)(low + (int64_t)(random_next(random) * span >> 32));
}

bool random_chance(Random *random, int32_t percent)
{
    return random_below(random, 100) < percent;
}

int32_t random_weighted(Random *random, const int32_t *weights, int count)
{
    int32_t total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    int32_t draw = random_below(random, total);
    for (int i = 0; i < count; i++) {
        draw -= weights[i];
        if (draw < 0)
            return i;
    }
    return 0;
}

void random_order(Random *random, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        int other = random_below(random, i + 1);
        order[i] = other < i ? order[other] : i;
        order[other] = i;
    }
}
