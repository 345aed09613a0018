#include "support/test.h"

#include "gfx/glyphs.h"
#include "gfx/sheet_needs.h"
#include "ui/widgets.h"

static double area_of(const Frame *frame)
{
    double area = 0;
    for (int i = 0; i < frame->index_count; i += 3) {
        const Vertex *a = &frame->vertices[frame->indices[i]], *b = &frame->vertices[frame->indices[i + 1]],
                     *c = &frame->vertices[frame->indices[i + 2]];
        area += fabsf((b->x - a->x) * (c->y - a->y) - (c->x - a->x) * (b->y - a->y)) / 2 *
                (double)(a->a + b->a + c->a) / 765;
    }
    return area;
}

TEST(a_smoothed_disc_covers_its_true_area)
{
    draw_begin(400, 400, 2);
    shape_disc((Vec){100, 100}, 50, WHITE);
    assert_between(area_of(draw_end()), 31416 * 0.995, 31416 * 1.001);
}

TEST(a_clip_keeps_just_what_is_inside_it)
{
    draw_begin(400, 400, 1);
    draw_clip((Rect){100, 100, 50, 40});
    shape_disc((Vec){120, 120}, 110, WHITE);
    assert_between(area_of(draw_end()), 1999, 2001);
}

TEST(shapes_sprites_and_text_in_one_layer_take_two_batches)
{
    glyphs_reset();
    sheet_set_ready(sprite_places[SPRITE_STAR].sheet, true);
    draw_begin(400, 400, 1);
    for (int i = 0; i < 5; i++) {
        shape_rect((Rect){0, 0, 9, 9}, WHITE);
        DRAW_TEXT("Hi", ((Rect){0, 0, 90, 20}), 16, WHITE);
        DRAW_SPRITE(SPRITE_STAR, {50, 50});
    }
    const Frame *frame = draw_end();
    assert_int_equal(frame->batch_count, 2);
    assert_int_equal(frame->batches[1].texture, TEXTURE_GLYPHS);
}

TEST(a_sprite_whose_sheet_is_not_ready_is_asked_for_and_left_out)
{
    int wanted = sprite_places[SPRITE_STAR].sheet;
    sheet_set_ready(wanted, false);
    draw_begin(400, 400, 1);
    DRAW_SPRITE(SPRITE_STAR, {50, 50});
    Frame *frame = draw_end();
    assert_int_equal(frame->index_count, 0);
    sheet_needs_hand_over(frame, SHEET_COUNT);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
        assert_int_equal(frame->sheet_needs[sheet] == SHEET_WANTED, sheet == wanted);
}

static SheetNeed need_after_a_frame_with(int wanted, int sheet)
{
    Frame frame = {0};
    sheet_want(wanted);
    sheet_needs_hand_over(&frame, 2);
    return (SheetNeed)frame.sheet_needs[sheet];
}

TEST(past_the_limit_the_sheet_that_has_lain_unused_longest_is_freed)
{
    for (int i = 0; i < SHEET_COUNT; i++) /* which frees those of other tests */
        need_after_a_frame_with(i % 2, 0);
    assert_int_equal(need_after_a_frame_with(0, 0), SHEET_WANTED);
    assert_int_equal(need_after_a_frame_with(1, 0), SHEET_IDLE);
    assert_int_equal(need_after_a_frame_with(2, 0), SHEET_UNNEEDED);
    assert_int_equal(need_after_a_frame_with(2, 1), SHEET_IDLE);
}

TEST(a_large_glow_covers_under_three_quarters_of_its_square)
{
    sheet_set_ready(sprite_places[SPRITE_GLOW].sheet, true);
    draw_begin(400, 400, 1);
    sprite_glow((Vec){200, 200}, 100, WHITE);
    assert_between(area_of(draw_end()), 0.6 * 200 * 200, 0.75 * 200 * 200);
}

TEST(too_much_to_draw_is_dropped_without_overflow)
{
    draw_begin(400, 400, 1);
    for (int i = 0; i < 3000; i++) {
        draw_blend(i % 20 < 10 ? BLEND_ADD : BLEND_NORMAL);
        shape_disc((Vec){200, 200}, 100, WHITE);
    }
    assert_between(draw_end()->index_count, FRAME_INDICES_MAX - 1000, FRAME_INDICES_MAX);
}

static bool was_cut;

static void note_cut(const TextLine *line)
{
    was_cut = line->cut;
}

TEST(text_shrinks_then_ends_in_an_ellipsis_and_never_leaves_its_box)
{
    text_watch(note_cut);
    glyphs_reset();
    draw_begin(400, 400, 1);
    TextStyle style = {20, WHITE};
    float width = text_width("Привет, world", style);
    assert_between(text_draw("Привет, world", (Rect){0, 0, width * 0.8F, 20}, style), width * 0.74, width * 0.801);
    assert_false(was_cut);
    assert_between(text_draw("Привет, world", (Rect){0, 0, width / 2, 20}, style), 1, width / 2);
    assert_true(was_cut);
    text_watch(NULL);
}

TEST(strings_group_numbers_pick_plurals_and_keep_fillings_as_text)
{
    Error error;
    assert_true(strings_load(&languages[0], &error));
    assert_string_equal(tr_number(-1234567).text, "-1,234,567");
    assert_string_equal(tr_number(999).text, "999");
    assert_string_equal(tr_count("turret.goal.calls", 1).text, "Call a wave early");
    assert_string_equal(tr_count("turret.goal.calls", 3).text, "Call 3 waves early");
    assert_string_equal(tr_fill("level.stars", "%s{2}", "%n").text, "%s{2} of %n stars");
    assert_null(language_find("xx", &error));
    assert_contains(error.message, "no language \"xx\"; choose one of: en");
    strings_free();
}
