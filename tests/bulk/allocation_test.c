/* The build links this program with the heap's functions wrapped, so that it can count the calls. */
#include "support/test.h"

#include "audio/synth.h"
#include "screens/common/game_mode.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/selection.h"
#include "support/driver.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker chooses these names
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size),
    *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size), *__wrap_calloc(size_t count, size_t size),
    *__wrap_realloc(void *old, size_t size);

static int allocations;

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    allocations++;
    return __real_realloc(old, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

TEST(play_allocates_nothing_and_takes_at_most_32_draw_calls_on_any_level)
{
    static float samples[2 * 256];
    driver_start(1280, 720);
    assert_true(allocations > 0);
    for (int pack = 0; pack < packs_count(); pack++) {
        for (int level = 0; packs_at(pack)->rules != NULL && level < packs_at(pack)->level_count; level++) {
            selection_set(packs_at(pack), level);
            selection_game()->mode->start_level();
            driver_frame(0);
            /* The tick that ends a run saves it, which does allocate. */
            for (int before = allocations;
                 !run_over(&current_run()->view.run) && current_run()->view.run.ticks < 12000;) {
                assert_int_equal(allocations, before);
                driver_let_bot_play(SKILL_EXPERT, 30);
                driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, (Vec){1, 1});
                int calls = driver_frame(0)->batch_count;
                if (calls < 1 || calls > 32)
                    fail_test("%s, level %s: %d draw calls", packs_at(pack)->id, selection_level()->id, calls);
                synth_mix(samples, COUNT_OF(samples) / 2, 48000);
            }
        }
    }
}
