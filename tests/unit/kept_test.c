#include "support/test.h"

#include <string.h>

#include "gfx/glyphs.h"
#include "gfx/kept.h"
#include "ui/widgets.h"

enum { CORNERS_MAX = 4096 };

typedef struct {
    int key, discs_before;
    float slack, x;
    bool clipped;
} Setting;

typedef struct {
    Vertex vertex;
    int32_t texture, blend;
} Corner;

static int times_drawn;

/* Shapes, a sprite, light and text, between other things. */
static const Frame *draw(Setting setting)
{
    draw_begin(400, 400, 2);
    for (int i = 0; i < setting.discs_before; i++)
        shape_disc((Vec){20, 20}, 9, WHITE);
    DRAW_TEXT("Before", ((Rect){0, 0, 90, 20}), 16, WHITE);
    draw_push();
    draw_move((Vec){setting.x, 0});
    if (setting.clipped)
        draw_clip((Rect){0, 0, 150, 150});
    if (kept_begin(KEPT_KEY(setting.key), setting.slack)) {
        times_drawn++;
        DRAW_SPRITE(SPRITE_STAR, {50, 50});
        shape_disc((Vec){70, 70}, 12, RGB(0x123456));
        draw_blend(BLEND_ADD);
        DRAW_SPRITE(SPRITE_TURRET_CRAWLER, {90, 50});
        DRAW_TEXT("Kept", ((Rect){0, 90, 90, 20}), 16, WHITE);
        kept_end();
    }
    draw_pop();
    DRAW_SPRITE(SPRITE_HEART, {50, 150});
    return draw_end();
}

static void list_corners(const Frame *frame, Corner corners[CORNERS_MAX])
{
    memset(corners, 0, CORNERS_MAX * sizeof *corners);
    assert_between(frame->index_count, 1, CORNERS_MAX);
    for (const Batch *batch = frame->batches; batch < frame->batches + frame->batch_count; batch++) {
        for (int i = batch->first_index; i < batch->first_index + batch->index_count; i++) {
            corners[i] = (Corner){frame->vertices[frame->indices[i]], batch->texture, batch->blend};
            corners[i].vertex.x = roundf(corners[i].vertex.x * 16);
        }
    }
}

static void start(void)
{
    glyphs_reset();
    sprite_set_ready(~0U);
    times_drawn = 0;
}

TEST(a_copy_is_the_same_picture_wherever_it_falls_in_the_frame_and_however_long_it_has_lain)
{
    static const Setting steps[] = {{0},
                                    {0},
                                    {0},
                                    {0},
                                    {.discs_before = 2},
                                    {.discs_before = 2},
                                    {0},
                                    {0},
                                    {0},
                                    {.x = 3},
                                    {.x = 3},
                                    {.x = 3},
                                    {.x = 3},
                                    {.x = -8, .discs_before = 1},
                                    {0}};
    static Corner copied[CORNERS_MAX], fresh[CORNERS_MAX];
    for (int last = 1; last < COUNT_OF(steps); last++) {
        start();
        Setting setting = {0};
        for (int i = 0; i <= last; i++) {
            setting = steps[i];
            setting.slack = 10;
            list_corners(draw(setting), copied);
        }
        assert_int_equal(times_drawn, 1);
        kept_forget();
        list_corners(draw(setting), fresh);
        assert_int_equal(times_drawn, 2);
        assert_memory_equal(copied, fresh, sizeof fresh);
    }
}

TEST(it_is_drawn_again_for_a_new_key_a_move_past_its_slack_or_a_clip)
{
    static const Setting changes[] = {
        {.key = 1, .slack = 10}, {.slack = 10, .x = 10.5F}, {.slack = 10, .clipped = true}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        start();
        draw((Setting){.slack = 10});
        draw((Setting){.slack = 10, .x = 6});
        draw(changes[i]);
        assert_int_equal(times_drawn, 2);
    }
}

TEST(nothing_is_copied_from_further_back_than_the_frame_before)
{
    for (int frames_without = 1; frames_without <= 2; frames_without++) {
        start();
        draw((Setting){0});
        for (int i = 0; i < frames_without; i++)
            draw_begin(400, 400, 2);
        draw((Setting){0});
        assert_int_equal(times_drawn, 2);
    }
}

TEST(a_copy_asks_for_the_sheets_that_its_original_lacked)
{
    start();
    sprite_set_ready(0);
    for (int i = 0; i < 3; i++) {
        sprite_take_wanted();
        draw((Setting){0});
        assert_int_equal(sprite_take_wanted(),
                         1U << sprite_places[SPRITE_STAR].sheet | 1U << sprite_places[SPRITE_TURRET_CRAWLER].sheet);
    }
    assert_int_equal(times_drawn, 1);
}

TEST(a_part_with_slack_is_drawn_that_far_past_the_screen)
{
    start();
    draw_begin(400, 400, 2);
    assert_true(kept_begin(KEPT_KEY(0), 10));
    assert_true(draw_visible().x == -10 && draw_visible().h == 220);
    kept_end();
    assert_true(draw_visible().x == 0);
}
