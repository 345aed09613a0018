#include "session/entropy.h"

static Random generator;

void entropy_start(uint64_t from_host)
{
    generator = (Random){from_host};
}

Random *entropy_random(void)
{
    return &generator;
}

Label entropy_new_id(void)
{
    uint32_t high = random_next(&generator);
    return label("%08x%08x", high, random_next(&generator));
}
