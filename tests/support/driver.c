#include "support/driver.h"

#include "support/test.h"

#include "app/apply_settings.h"
#include "app/redraw.h"
#include "arcade/run/bot_driver.h"
#include "audio/synth.h"
#include "base/utf8.h"
#include "screens/common/screen_stack.h"
#include "screens/play/play_flow.h"
#include "screens/words/puzzle.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/entropy.h"
#include "session/packs.h"
#include "session/saves.h"
#include "session/settings.h"

static AppTime now;

static void start(int width, int height, uint64_t entropy)
{
    Error error;
    app_stop();
    assert_true(app_start(&(AppOptions){.entropy = entropy}, &error));
    audio_take_commands();
    assert_true(synth_load(&error));
    app_set_date(now);
    app_resize((Viewport){width, height, 1});
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
        app_sheet_ready(sheet, true);
}

void driver_start(int width, int height)
{
    Error error;
    now = (AppTime){.unix_ms = 1800000000000};
    start(width, height, 1);
    assert_int_equal(app_open(&(AppRequest){0}, &error), APP_OPENED);
    driver_frame(0);
}

void driver_choose(const char *setting, int32_t value)
{
    settings_choose(setting, value);
    apply_settings();
}

void driver_choose_language(const char *code)
{
    settings_choose_language(language_find(code, &(Error){""}));
    apply_settings();
}

const Pack *driver_pack(const char *game, const char *language)
{
    return packs_builtin(registry_game(game), language);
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

AppTime driver_time(void)
{
    return now;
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

void driver_hesitate(void)
{
    now.unix_ms += 1000;
    app_set_date(now);
}

void driver_click(const char *name)
{
    driver_hesitate();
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
    return current_player_save(fact);
}

void driver_let_bot_play(Skill skill, int ticks)
{
    static BotDriver bot_driver;
    if (current_run()->view.run.ticks == 0 || bot_driver.bots[0].ticks != current_run()->view.run.ticks ||
        bot_driver.bots[0].skill != skill)
        bot_driver_start(&bot_driver, skill, current_run()->view.run.setup.seed);
    for (int i = 0; i < ticks && !run_over(&current_run()->view.run); i++)
        play_tick_all(bot_driver_inputs(&bot_driver, &current_run()->view.run));
}

void driver_type(const char *text)
{
    while (*text != '\0')
        driver_send(DEVICE_TEXT, (int)utf8_next(&text), 0, (Vec){0, 0});
}

const char *driver_news(void)
{
    static char news[4096];
    Buffer text = {0};
    if (screen_current()->news != NULL)
        buffer_add_text(&text, screen_current()->news().text);
    if (screen_current()->long_news != NULL)
        screen_current()->long_news(&text);
    str_copy(news, sizeof news, buffer_text(&text));
    buffer_free(&text);
    return news;
}

void driver_restart_from(void (*load_facts)(void), AppRequest request)
{
    start(display.width, display.height, random_next(entropy_random()));
    load_facts();
    assert_int_equal(app_open(&request, &(Error){""}), APP_OPENED);
    driver_frame(0);
}

static Buffer facts_text;

static void load_facts_text(void)
{
    Ini ini;
    Error error;
    assert_true(ini_parse(&ini, "saved", buffer_bytes(&facts_text), &error));
    for (int i = 0; i < ini.section_count; i++) {
        Fact fact;
        assert_true(fact_read(&fact, &ini, &ini.sections[i], &error));
        if (!fact_is_removal(&fact))
            app_load_fact(&fact);
    }
    ini_free(&ini);
    buffer_free(&facts_text);
}

void driver_restart(const char *game, const char *level)
{
    for (int i = 0; i < saves_facts()->count; i++)
        fact_write(saves_facts()->items[i], &facts_text);
    driver_restart_from(load_facts_text, (AppRequest){game, level});
}

void driver_solve_words(int count)
{
    for (int i = 0; i < count; i++) {
        driver_type(word_text(&puzzle()->board.answers[i].word).text);
        driver_key(SCAN_ENTER);
    }
}

static char lines_drawn[8192];

static void note_line(const TextLine *line)
{
    str_append(lines_drawn, sizeof lines_drawn, "%s ", line->text.text);
}

const char *driver_text(void)
{
    lines_drawn[0] = '\0';
    text_watch(note_line);
    app_mark_changed();
    driver_frame(0);
    text_watch(NULL);
    return lines_drawn;
}
