/* What is on screen, as JSON, for screen readers and tests. */
#include "app/app.h"
#include "app/redraw.h"
#include "base/json.h"
#include "engine/pair_play.h"
#include "games/registry.h"
#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"

static void describe_rect(Json *json, Rect rect)
{
    json_int(json, "x", lroundf(rect.x * display.scale));
    json_int(json, "y", lroundf(rect.y * display.scale));
    json_int(json, "width", lroundf(rect.w * display.scale));
    json_int(json, "height", lroundf(rect.h * display.scale));
}

static Buffer *gathered;

static void gather_line(const TextLine *line)
{
    buffer_format(gathered, "%s ", line->text.text);
}

/* Adds all the text of the topmost dialog, by drawing it unseen. */
static void gather_dialog_text(Buffer *text)
{
    gathered = text;
    draw_begin(display.width, display.height, display.scale);
    text_watch(gather_line);
    screen_current()->draw();
    text_watch(NULL);
    app_mark_changed();
}

static void describe_state(Json *json)
{
    app_list_widgets();
    const Screen *screen = screen_current();
    const ListedWidget *focused = focus_find(focus_get());
    json_text(json, "screen", screen->name);
    json_text(json, "title", app_title());
    json_text(json, "notice", notice_text());
    json_text(json, "focus", focused != NULL ? focused->name.text : "");
    Buffer news = {0};
    if (screen->news != NULL)
        buffer_add_text(&news, screen->news().text);
    if (screen->long_news != NULL)
        screen->long_news(&news);
    json_text(json, "news", buffer_text(&news));
    buffer_free(&news);
}

/* Of the focus, the name of the control that has it, and the notice. */
static uint64_t focus_hash(void)
{
    const ListedWidget *focused = focus_find(focus_get());
    Hash hash = hash_start();
    hash_add(&hash, focus_get());
    hash_add_text(&hash, focused != NULL ? focused->name.text : "");
    hash_add_text(&hash, notice_text());
    return hash.value;
}

bool app_take_speech(Buffer *out)
{
    static int screen_spoken = -1;
    static uint64_t focus_spoken;
    const Screen *screen = screen_current();
    bool moved = (int)screen_current_id() != screen_spoken;
    screen_spoken = (int)screen_current_id();
    if (!moved && (screen->in_play || (screen->speaks_on_focus && focus_hash() == focus_spoken)))
        return false;
    focus_spoken = focus_hash();

    Json json = {.out = out};
    Buffer text = {0};
    json_open_object(&json, NULL);
    describe_state(&json);
    json_text(&json, "language", strings_language()->code);
    if (moved && screen_depth() > 0 && !screen->typing)
        gather_dialog_text(&text);
    json_text(&json, "text", buffer_text(&text));
    json_close_object(&json);
    buffer_free(&text);
    return true;
}

static void describe_run(Json *json, ShownRun shown)
{
    json_int(json, "ticks", shown.run->ticks);
    json_int(json, "seed", shown.run->setup.seed);
    if (shown.field.w <= 0)
        return;
    json_int(json, "score", shown.run->status.score);
    if (shown.run->setup.players > 1) {
        const PairPlay *pair = action_game_of(shown.run->setup.rules)->pair;
        json_open_array(json, "pieces");
        for (int player = 0; player < shown.run->setup.players; player++)
            json_int(json, NULL, pair->part(&shown.run->state, player).place);
        json_close_array(json);
    }
    json_open_object(json, "field");
    describe_rect(json, shown.field);
    json_close_object(json);
}

static void describe_widgets(Json *json)
{
    json_open_array(json, "widgets");
    for (int i = 0; i < focus_widget_count(); i++) {
        const ListedWidget *listed = focus_widget(i);
        if (listed->widget.inert)
            continue;
        json_open_object(json, NULL);
        json_text(json, "label", listed->name.text);
        describe_rect(json, listed->widget.rect);
        json_close_object(json);
    }
    json_close_array(json);
}

void app_describe(Buffer *out)
{
    Json json = {.out = out};
    json_open_object(&json, NULL);
    describe_state(&json);
    if (screen_current()->shown_run != NULL)
        describe_run(&json, screen_current()->shown_run());
    describe_widgets(&json);
    json_close_object(&json);
}

bool app_describe_text_field(Buffer *out)
{
    const TextField *text = screen_current()->text_field;
    if (text == NULL)
        return false;
    app_list_widgets();
    const ListedWidget *field = focus_find(WIDGET_TEXT_FIELD);
    if (field == NULL || field->shown.h < field->widget.rect.h - 1)
        return false;
    Json json = {.out = out};
    json_open_object(&json, NULL);
    json_text(&json, "label", field->name.text);
    json_text(&json, "text", text->get());
    json_bool(&json, "focused", focus_get() == WIDGET_TEXT_FIELD);
    describe_rect(&json, field->widget.rect);
    json_close_object(&json);
    return true;
}
