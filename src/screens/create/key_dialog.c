#include "screens/create/key_dialog.h"

#include <string.h>

#include "screens/common/dialog.h"
#include "screens/create/editing.h"
#include "screens/create/glossary.h"

enum { LESS, TYPE, MORE };
enum { RESET = 1, FIRST_KEY_WIDGET = 10 };

static const Param *shown, *typed;

int32_t number_step(int32_t value, int way)
{
    int32_t size = int_abs(value + int_min(way, 0)), step = size < 20 ? 1 : 5;
    for (int32_t limit = 100; size >= limit && limit < INT32_MAX / 10; limit *= 10)
        step = limit / 10;
    return value + way * step;
}

/* A decimal moves by a step that suits its range: a tenth of a second, or ten pixels a second. */
static int32_t stepped(const Param *key, int32_t value, int way)
{
    if (key->type == PARAM_CHOICE)
        return (value + way + key->high + 1) % (key->high + 1);
    if (key->type == PARAM_WHOLE)
        return number_step(value, way);
    int64_t tenths = key->high >= FIXED(1000) ? 100 : key->high > FIXED(60) || value > FIXED(5) ? 10 : 1;
    int64_t steps = number_step((int32_t)(((int64_t)value * 10 / tenths + FIXED_ONE / 2) / FIXED_ONE), way);
    return (int32_t)((steps * tenths * FIXED_ONE + 5) / 10);
}

static Label range_text(const char *name, const Param *key)
{
    return tr_fill(name, param_format(key, key->low).text, param_format(key, key->high).text);
}

static Label take_number(const char *text)
{
    Param alone = *typed;
    int32_t value = 0;
    alone.offset = 0;
    text += strspn(text, " ");
    Label number = label_of(text);
    for (size_t end = strlen(number.text); end > 0 && number.text[end - 1] == ' '; end--)
        number.text[end - 1] = '\0';
    if (!param_parse(&alone, number.text, &value, &(Error){""}))
        return range_text(typed->type == PARAM_WHOLE ? "keys.not_whole" : "keys.not_number", typed);
    editing_do((Edit){EDIT_KEY, .key = typed, .value = value});
    return label_of("");
}

void key_rows_press(const Param *key, int widget)
{
    int32_t value = stage_key(draft_stage(), key);
    if (widget != TYPE || key->type == PARAM_CHOICE) {
        editing_do((Edit){EDIT_KEY, .key = key, .value = stepped(key, value, widget == LESS ? -1 : 1)});
        return;
    }
    typed = key;
    text_prompt_open((TextPrompt){.title = "keys.number",
                                  .note = "keys.number_note",
                                  .action = "menu.ok",
                                  .accept = take_number,
                                  .letters = "1234567890.-"},
                     param_format(key, value).text);
}

void key_rows_draw(Rect *rest, int first_id, const Param *key)
{
    Term term = glossary_key(draft_stage()->rules, key);
    Label value = glossary_value(key, stage_key(draft_stage(), key));
    Rect row = cut_top(rest, TOUCH_SIZE, 4), controls = cut_right(&row, lesser(row.w * 0.64F, 240), 6);
    DRAW_TEXT(term.name.text, row, TEXT_BODY, COLOUR_TEXT, .bold = true, .may_cut = true);
    Rect less = cut_left(&controls, TOUCH_SIZE, 4), more = cut_right(&controls, TOUCH_SIZE, 4);
    BUTTON(first_id + LESS, less, tr_fill("keys.less", term.name.text, value.text).text, SPRITE_EDITOR_MINUS,
           .icon_only = true);
    controls =
        dialog_list_row_at(controls, first_id + TYPE, label("%s: %s", term.name.text, value.text).text, false);
    DRAW_TEXT(value.text, rect_inset(controls, -6, 0), TEXT_BODY, COLOUR_TEXT, ALIGN_CENTRE, .bold = true,
              .may_cut = true);
    BUTTON(first_id + MORE, more, tr_fill("keys.more", term.name.text, value.text).text, SPRITE_EDITOR_PLUS,
           .icon_only = true);
    cut_top(rest, text_draw_wrapped(term.meaning, *rest, (TextStyle){TEXT_SMALL, COLOUR_MUTED}), 12);
}

static void press(int widget)
{
    if (widget == RESET)
        editing_do((Edit){EDIT_KEY, .key = shown, .value = shown->fallback});
    else
        key_rows_press(shown, widget - FIRST_KEY_WIDGET);
}

static void draw_body(Rect *rest)
{
    key_rows_draw(rest, FIRST_KEY_WIDGET, shown);
    Label range = shown->type != PARAM_CHOICE ? range_text("keys.range", shown) : label_of("");
    dialog_text(rest, tr_fill("keys.in_file", shown->name, range.text).text, COLOUR_MUTED);
    dialog_button(rest, RESET, tr_fill("keys.reset", glossary_value(shown, shown->fallback).text, "").text,
                  SPRITE_ICON_RETRY, 0);
}

static void draw(void)
{
    dialog_draw(tr("settings.title"), 480, draw_body);
}

const Screen key_dialog = {
    .name = "key",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};

void key_dialog_open(const Param *key)
{
    shown = key;
    dialog_open(DIALOG_KEY, FIRST_KEY_WIDGET + MORE);
}
