#include "support/test.h"

#include <stdlib.h>

#include "support/monkey.h"

/* MONKEY_SEED runs the full million under the sanitizers, which takes minutes. */
TEST(random_events_and_resizes_trouble_no_sanitizer)
{
    const char *seed = getenv("MONKEY_SEED");
    assert_between(monkey_run(seed != NULL ? strtoull(seed, NULL, 10) : 2, seed != NULL ? 1000000 : 25000), 10, 32);
}
