#include "support/play.h"

#include "arcade/run/pack.h"
#include "support/test.h"

enum { PATIENCE_TICKS = 10 * 60 * TICKS_PER_SECOND };

RunSetup play_setup(const GameRules *rules, const char *keys, uint32_t seed)
{
    Buffer text = {0};
    buffer_format(&text, "[pack]\nid = test\ngame = %s\n[level test]\n", rules->id);
    buffer_add_text(&text, keys);
    Pack pack;
    Error error;
    bool read = pack_read_for(&pack, rules, "test.ini", buffer_bytes(&text), &error);
    buffer_free(&text);
    if (!read)
        fail_test("%s", error.message);
    RunSetup setup = run_setup(rules, &pack.levels[0], seed);
    pack_free(&pack);
    return setup;
}

RunSetup play_builtin_setup(const GameRules *rules, const char *id, uint32_t seed)
{
    Pack pack;
    Error error;
    assert_true(pack_read_builtin(&pack, rules->id, &error));
    const Level *level = pack_level(&pack, id, &error);
    assert_non_null(level);
    RunSetup setup = run_setup(rules, level, seed);
    pack_free(&pack);
    return setup;
}

int play_events(const Run *run, int32_t type)
{
    int count = 0;
    for (int i = 0; i < run->events.count; i++)
        count += run->events.items[i].type == type;
    return count;
}

int play_count(Run *run, Input input, int ticks, int32_t type)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        run_tick(run, input);
        count += play_events(run, type);
    }
    return count;
}

void play_ticks(Run *run, Input input, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        run_tick(run, input);
}

Event play_until(Run *run, Input input, int32_t type)
{
    for (int tick = 0; tick < PATIENCE_TICKS && !run_over(run); tick++) {
        run_tick(run, input);
        for (int i = 0; i < run->events.count; i++) {
            if (run->events.items[i].type == type)
                return run->events.items[i];
        }
    }
    fail_test("no event of type %d came by tick %d", type, run->ticks);
    return (Event){0};
}
