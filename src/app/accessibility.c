/* What is on screen, as JSON. */
#include "app/app_internal.h"
#include "screens/common/notice.h"
#include "screens/common/text_prompt.h"
#include "screens/replay/replay_screen.h"
#include "session/current_run.h"

static void describe_text(Buffer *json, const char *before, const char *text)
{
    buffer_add_text(json, before);
    buffer_add_json(json, text);
}

static void describe_rect(Buffer *json, Rect rect)
{
    buffer_format(json, "\"x\":%ld,\"y\":%ld,\"width\":%ld,\"height\":%ld}", lroundf(rect.x * display.scale),
                  lroundf(rect.y * display.scale), lroundf(rect.w * display.scale),
                  lroundf(rect.h * display.scale));
}

static Buffer *gathered;

static void gather_line(const TextLine *line)
{
    buffer_format(gathered, "%s ", line->text.text);
}

static void describe_dialog_text(Buffer *json, bool wanted)
{
    Buffer text = {0};
    if (wanted) {
        gathered = &text;
        draw_begin(display.width, display.height, display.scale);
        text_watch(gather_line);
        screen_current()->draw();
        text_watch(NULL);
        app_mark_changed();
    }
    describe_text(json, ",\"text\":", buffer_text(&text));
    buffer_free(&text);
}

static void describe_state(Buffer *json)
{
    app_list_widgets();
    const ListedWidget *focused = focus_find(focus_get());
    describe_text(json, "{\"screen\":", screen_current()->name);
    describe_text(json, ",\"title\":", app_title());
    describe_text(json, ",\"notice\":", notice_text());
    describe_text(json, ",\"focus\":", focused != NULL ? focused->name.text : "");
    describe_text(json, ",\"news\":", screen_current()->news != NULL ? screen_current()->news().text : "");
}

bool app_take_speech(Buffer *json)
{
    static const Screen *spoken;
    static int focus_spoken;
    bool moved = screen_current() != spoken;
    spoken = screen_current();
    if (!moved && (spoken == &play_screen || (spoken == &watch_screen && focus_get() == focus_spoken)))
        return false;
    focus_spoken = focus_get();
    describe_state(json);
    describe_text(json, ",\"language\":", language_codes[strings_language()]);
    describe_dialog_text(json, moved && screen_depth() > 0 && !spoken->typing);
    buffer_add_text(json, "}");
    return true;
}

void app_describe(Buffer *json)
{
    describe_state(json);
    if (screen_current() == &play_screen) {
        buffer_format(json, ",\"ticks\":%d,\"score\":%d,\"field\":{", play.view.run.ticks,
                      play.view.run.status.score);
        describe_rect(json, play_field());
    }
    if (screen_current() == &pause_screen || screen_current() == &watch_screen)
        buffer_format(json, ",\"ticks\":%d",
                      screen_current() == &watch_screen ? replay_screen_ticks() : play.view.run.ticks);
    buffer_add_text(json, ",\"widgets\":[");
    for (int i = 0, listed = 0; i < focus_widget_count(); i++) {
        if (focus_widget(i)->widget.inert)
            continue;
        describe_text(json, listed++ > 0 ? ",{\"label\":" : "{\"label\":", focus_widget(i)->name.text);
        buffer_add_text(json, ",");
        describe_rect(json, focus_widget(i)->widget.rect);
    }
    buffer_add_text(json, "]}");
}

bool app_describe_text_field(Buffer *json)
{
    if (screen_current() == &prompt_screen)
        app_list_widgets();
    const ListedWidget *field = screen_current() == &prompt_screen ? focus_find(WIDGET_TEXT_FIELD) : NULL;
    if (field == NULL || field->shown.h < field->widget.rect.h - 1)
        return false;
    describe_text(json, "{\"label\":", field->name.text);
    describe_text(json, ",\"text\":", text_prompt_text());
    buffer_format(json, ",\"focused\":%s,", focus_get() == WIDGET_TEXT_FIELD ? "true" : "false");
    describe_rect(json, field->widget.rect);
    return true;
}
