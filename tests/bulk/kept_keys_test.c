/* A key that leaves something out shows a stale picture, so frames are held against the same drawn afresh. */
#include "support/test.h"

#include "screens/common/game_mode.h"
#include "session/current_run.h"
#include "session/selection.h"
#include "session/settings.h"
#include "support/driver.h"
#include "ui/display.h"

typedef struct {
    Vertex corners[FRAME_INDICES_MAX];
    const Batch *batches[FRAME_INDICES_MAX / 3]; /* of each triangle */
    int count;
} Picture;

/* Scenery runs past the screen's edges by however much it happens to, so only what is well inside counts. */
static void take(Picture *picture, const Frame *frame)
{
    Rect inside = rect_inset((Rect){0, 0, (float)display.width, (float)display.height}, 1.37F, 1.37F);
    assert_non_null(frame);
    picture->count = 0;
    const Batch *batch = frame->batches;
    for (int i = 0; i < frame->index_count; i += 3) {
        batch += i == batch->first_index + batch->index_count;
        picture->batches[picture->count / 3] = batch;
        bool seen = true;
        for (int corner = 0; corner < 3; corner++) {
            Vertex vertex = frame->vertices[frame->indices[i + corner]];
            picture->corners[picture->count + corner] = vertex;
            seen = seen && rect_contains(inside, (Vec){vertex.x, vertex.y});
        }
        picture->count += seen ? 3 : 0;
    }
}

static void check_next_frame(void)
{
    static Picture shown, fresh;
    take(&shown, driver_frame(0));
    app_sheet_ready(0, true); /* which forgets all that is kept */
    take(&fresh, driver_frame(0));
    assert_int_equal(shown.count, fresh.count);
    for (int i = 0; i < fresh.count; i++) {
        const Vertex *a = &shown.corners[i], *b = &fresh.corners[i];
        assert_between(fabsf(a->x - b->x) + fabsf(a->y - b->y), 0, 0.05);
        const Batch *a_batch = shown.batches[i / 3], *b_batch = fresh.batches[i / 3];
        assert_true(a->u == b->u && a->v == b->v && a_batch->blend == b_batch->blend);
        assert_true(a_batch->texture == b_batch->texture || a->u + a->v == 0); /* any texture suits a plain shape */
        assert_between(int_abs(a->r - b->r) + int_abs(a->g - b->g) + int_abs(a->b - b->b) + int_abs(a->a - b->a), 0,
                       4);
    }
}

TEST(nothing_stale_is_shown_in_play)
{
    static const int sizes[][2] = {{1280, 720}, {390, 844}};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        driver_start(sizes[size][0], sizes[size][1]);
        driver_choose("reduced_motion", true); /* shaken scenery is cut at other places */
        for (int game = 0; game < action_game_count(); game++) {
            selection_set_game(&registry[game]);
            for (int level = 0; level < selection_pack()->level_count; level += 4) {
                selection_set_level(level);
                selection_game()->mode->start_level();
                driver_frame(0);
                for (int step = 0; step < 150 && !run_over(&current_run()->view.run); step++) {
                    driver_let_bot_play(SKILL_AVERAGE, 25);
                    driver_send(step % 8 < 4 ? DEVICE_POINTER_MOVE : DEVICE_KEY_UP, 0, 0,
                                rect_centre(driver_widget(step % 2 ? "Pause" : "Turn sound")));
                    check_next_frame();
                }
            }
        }
    }
}

TEST(nothing_stale_is_shown_as_settings_change)
{
    static const char *const presses[] = {"High contrast", "Larger text", "Turn sound off",
                                          "Language: English. Next"};
    driver_open("turret", "1");
    driver_key(SCAN_ESCAPE);
    driver_click("Settings");
    driver_wait(1);
    for (int i = 0; i < COUNT_OF(presses); i++) {
        driver_key(SCAN_DOWN);
        check_next_frame();
        driver_click(presses[i]);
        check_next_frame();
    }
}
