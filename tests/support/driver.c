#include "support/driver.h"

#include "support/test.h"

#include "arcade/run/bot_driver.h"
#include "audio/synth.h"
#include "base/utf8.h"
#include "screens/common/screen_stack.h"
#include "screens/words/puzzle.h"
#include "session/current_run.h"

static AppTime now;

void driver_start(int width, int height)
{
    Error error;
    app_stop();
    now = (AppTime){.unix_ms = 1800000000000};
    assert_true(app_start(&(AppOptions){.entropy = 1}, &error));
    audio_take_commands();
    assert_true(synth_load(&error));
    app_set_date(now);
    app_resize((Viewport){width, height, 1});
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
        app_sheet_ready(sheet, true);
    assert_int_equal(app_open(&(AppRequest){0}, &error), APP_OPENED);
    driver_frame(0);
}

void driver_open(const char *game, const char *level)
{
    Error error;
    driver_start(1280, 720);
    assert_int_equal(app_open(&(AppRequest){game, level, "1"}, &error), APP_OPENED);
    driver_frame(0);
}

const Frame *driver_frame(double ms)
{
    now.steady_ms += ms;
    now.unix_ms += (int64_t)ms;
    const Frame *frame = app_frame(now);
    synth_obey(audio_take_commands());
    return frame;
}

int driver_wait(double seconds)
{
    int drawn = 0;
    for (int i = 0; i < (int)(seconds * 60 + 0.5); i++)
        drawn += driver_frame(1000.0 / 60) != NULL;
    return drawn;
}

void driver_send(DeviceEventType type, int code, int id, Vec at)
{
    app_event(&(DeviceEvent){type, code, id, at.x, at.y});
}

void driver_key(Scancode key)
{
    driver_send(DEVICE_KEY_DOWN, (int)key, 0, (Vec){0, 0});
    driver_send(DEVICE_KEY_UP, (int)key, 0, (Vec){0, 0});
}

void driver_pad(PadButton button)
{
    driver_send(DEVICE_PAD_DOWN, (int)button, 0, (Vec){0, 0});
    driver_send(DEVICE_PAD_UP, (int)button, 0, (Vec){0, 0});
}

void driver_tap(PointerButton button, Vec at)
{
    driver_send(DEVICE_POINTER_DOWN, (int)button, 0, at);
    driver_send(DEVICE_POINTER_UP, (int)button, 0, at);
}

Rect driver_widget(const char *name)
{
    Buffer json = {0};
    app_describe(&json);
    buffer_free(&json);
    for (int i = focus_widget_count() - 1; i >= 0; i--) {
        Rect rect = focus_widget(i)->widget.rect;
        if (str_starts_with(focus_widget(i)->name.text, name))
            return (Rect){rect.x * display.scale, rect.y * display.scale, rect.w * display.scale,
                          rect.h * display.scale};
    }
    fail_test("the %s screen has no control \"%s\"", driver_screen(), name);
    return (Rect){0};
}

void driver_click(const char *name)
{
    driver_tap(POINTER_LEFT, rect_centre(driver_widget(name)));
}

const char *driver_screen(void)
{
    return screen_current()->name;
}

Fact driver_award(const char *game, const char *level, int stars, int score)
{
    Fact fact = {.kind = FACT_RUN,
                 .run = {.ticks = 3600, .score = score, .won = 1, .stars = stars, .players = 1, .speed = 100}};
    str_copy(fact.run.game, ID_MAX, game);
    str_copy(fact.run.pack, ID_MAX, game);
    str_copy(fact.run.level, ID_MAX, level);
    return session_save(fact);
}

void driver_let_bot_play(Skill skill, int ticks)
{
    static BotDriver bot_driver;
    if (play.view.run.ticks == 0 || bot_driver.bots[0].ticks != play.view.run.ticks ||
        bot_driver.bots[0].skill != skill)
        bot_driver_start(&bot_driver, skill, play.view.run.setup.seed);
    for (int i = 0; i < ticks && !run_over(&play.view.run); i++)
        play_tick(bot_driver_input(&bot_driver, &play.view.run));
}

void driver_type(const char *text)
{
    while (*text != '\0')
        driver_send(DEVICE_TEXT, (int)utf8_next(&text), 0, (Vec){0, 0});
}

const char *driver_news(void)
{
    static Label news;
    news = screen_current()->news();
    return news.text;
}

void driver_restart(const char *game, const char *level)
{
    Buffer text = {0};
    Ini ini;
    Error error;
    for (int i = 0; i < session.facts.count; i++)
        fact_write(&session.facts.items[i], &text);
    AppTime later = now;
    uint64_t entropy = random_next(&session.random);
    driver_start(display.width, display.height);
    session.random.state = entropy;
    session.player[0] = '\0';
    now = later;
    app_set_date(now);
    assert_true(ini_parse(&ini, "saved", buffer_bytes(&text), &error));
    for (int i = 0; i < ini.section_count; i++) {
        Fact fact;
        assert_true(fact_read(&fact, &ini, &ini.sections[i], &error));
        if (!fact_is_removal(&fact))
            app_load_fact(&fact);
    }
    ini_free(&ini);
    buffer_free(&text);
    assert_int_equal(app_open(&(AppRequest){game, level}, &error), APP_OPENED);
    driver_frame(0);
}

void driver_solve_words(int count)
{
    for (int i = 0; i < count; i++) {
        driver_type(word_text(&puzzle.board.answers[i].word).text);
        driver_key(SCAN_ENTER);
    }
}
