/* Every screen of every level of every game, at the smallest and the largest sizes. */
#include "support/test.h"

#include "audio/audio.h"
#include "gfx/text.h"
#include "screens/play.h"
#include "screens/screen.h"
#include "screens/words/parts.h"
#include "support/driver.h"

static const Viewport sizes[] = {{360, 640},  {390, 844},  {640, 360},  {844, 390},
                                 {1024, 768}, {1280, 720}, {3840, 2160}};

static void check_frame(const Frame *frame)
{
    assert_non_null(frame);
    assert_true(frame->vertex_count < FRAME_VERTICES_MAX / 2);
    for (int i = 0; i < frame->index_count; i++) {
        const Vertex *vertex = &frame->vertices[frame->indices[i]];
        if (frame->indices[i] >= frame->vertex_count ||
            !(vertex->u >= 0 && vertex->u <= 1 && vertex->v >= 0 && vertex->v <= 1) ||
            !isfinite(vertex->x + vertex->y))
            fail_test("%s has a bad vertex", app_title());
    }
}

static void check_screen(void)
{
    text_take_cut();
    driver_send(DEVICE_SHOWN, 0, 0, (Vec){0, 0});
    check_frame(driver_frame(0));
    Label cut = text_take_cut();
    if (cut.text[0] != '\0')
        fail_test("\"%s\" is cut short on %s at %dx%d", cut.text, app_title(), display.width, display.height);
    assert_string_equal(strings_missing(), "");
    for (int i = 0; i < focus_widget_count(); i++) {
        const Widget *widget = &focus_widget(i)->widget;
        if (lesser(widget->rect.w, widget->rect.h) < TOUCH_SIZE - 0.01F || widget->rect.x < -0.01F ||
            (rect_right(widget->rect) > display.rect.w + 0.01F && !widget->round))
            fail_test("\"%s\" on %s is too small or off screen at %dx%d", widget->name, app_title(), display.width,
                      display.height);
    }
}

static void check_at_every_size(void)
{
    for (int i = COUNT_OF(sizes) - 1; i >= 0; i--) {
        app_resize((Viewport){sizes[i].width, sizes[i].height, 1});
        devices.using = (Using)((i + session.level) % (USING_PAD + 1));
        check_screen();
    }
}

static void show(const Screen *screen)
{
    screen_show(screen);
    check_at_every_size();
}

static void show_dialog(const Screen *dialog)
{
    dialog_open(dialog, WIDGET_CLOSE);
    check_at_every_size();
}

static void check_puzzle(void)
{
    check_at_every_size();
    puzzle_buy(DEED_HINT);
    check_at_every_size();
    for (int i = puzzle.board.answer_count - 1; i >= 0; i--) {
        puzzle.entry.word = puzzle.board.answers[i].word;
        puzzle_submit();
        puzzle.chosen = i;
        if (i < 60 || i > puzzle.board.answer_count - 9)
            check_screen();
    }
    check_at_every_size();
}

static void check_level(int index)
{
    session.level = index;
    show(&briefing_screen);
    play_start();
    check_at_every_size();
    Skill skill = index % 2 == 0 ? SKILL_EXPERT : SKILL_NOVICE;
    for (int moment = 0; moment < 400 && !run_over(&play.stage.run); moment++) {
        Viewport size = sizes[moment % (COUNT_OF(sizes) - 1)];
        app_resize((Viewport){size.width, size.height, 1});
        driver_let_bot_play(skill, 200);
        check_screen();
    }
    show(&pause_screen);
    driver_let_bot_play(SKILL_IDLE, RUN_TICKS_DEFAULT);
    show(&results_screen);
    show(&briefing_screen);
}

TEST(no_text_is_cut_no_string_is_missing_and_every_control_fits_a_finger)
{
    driver_start(1280, 720);
    display.reduced_motion = true;
    for (int game = 0; game < game_count; game++) {
        session.cabinet = &session.cabinets[game];
        for (int level = 0; level < session.cabinet->pack.level_count; level++)
            check_level(level);
        show(&map_screen);
        show_dialog(&help_screen);
        show(&home_screen);
    }
    assert_string_equal(audio_missing(), "");
}

TEST(every_words_level_fits_with_every_definition)
{
    driver_start(1280, 720);
    display.reduced_motion = true;
    for (Language language = LANGUAGE_EN; language < LANGUAGE_COUNT; language++) {
        session_use_pack(session_words_pack(language));
        for (session.level = 0; session.level < session.cabinet->pack.level_count; session.level++) {
            show(&briefing_screen);
            play_start();
            check_puzzle();
        }
        session.level = 0;
        show_dialog(&words_menu_screen);
        show_dialog(&help_screen);
        show(&map_screen);
        puzzle_ask_for_word();
        check_at_every_size();
        driver_type(language == LANGUAGE_EN ? "internationalisation" : "достопримечательност");
        driver_key(SCAN_ENTER);
        assert_string_equal(driver_screen(), "words");
        check_puzzle();
    }
    assert_string_equal(audio_missing(), "");
}

TEST(every_built_in_level_has_its_picture)
{
    driver_start(1280, 720);
    for (int game = 0; game < game_count; game++) {
        const Pack *pack = &session.cabinets[game].pack;
        for (int i = 0; i < pack->level_count; i++)
            assert_int_not_equal(sprite_named(pack->rules->id, pack->levels[i].picture), SPRITE_NONE);
    }
}
