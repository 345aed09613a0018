#include "support/monkey.h"
#include "support/test.h"

TEST(a_million_random_events_and_resizes_reach_nearly_every_screen_and_break_none)
{
    assert_between(monkey_run(1, 1000000), 19, 32);
}
