#include "support/test.h"

#include <stdlib.h>

#include "support/monkey.h"

/* MONKEY_EVENTS=1000000 goes on for longer. */
TEST(random_events_and_resizes_reach_most_screens_and_break_none)
{
    const char *wanted = getenv("MONKEY_EVENTS");
    assert_true(monkey_run(1, wanted != NULL ? (int)strtol(wanted, NULL, 10) : 300000) >= 19);
}
