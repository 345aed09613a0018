/* The words of the row under the editor's cursor: the game's own, its repeats, its wait and its prompt. */
#include "screens/common/dialog.h"
#include "screens/create/editing.h"
#include "screens/create/glossary.h"
#include "screens/create/grid_view.h"

enum { FEWER = 1, MORE, WAIT, SAY, FIRST_WORD = 100 };

static const float CHIP_WIDTH_LEAST = 64, CHIP_GAP = 6;

static GridRow shown_row(void)
{
    const Grid *grid = &draft_stage()->grid;
    return grid_view_cursor().row < grid->row_count ? grid->rows[grid_view_cursor().row] : (GridRow){.repeat = 1};
}

static const char *saying(void)
{
    return shown_row().saying != 0 ? draft_stage()->grid.sayings[shown_row().saying - 1] : "";
}

static void press(int widget)
{
    const Stage *stage = draft_stage();
    int row = grid_view_cursor().row;
    if (widget == SAY)
        editing_ask_for_text((Edit){EDIT_SAY, row}, "editor.say", saying());
    else if (widget == WAIT)
        editing_do((Edit){EDIT_CLEAR, row, .value = !shown_row().clear});
    else if (widget < FIRST_WORD)
        editing_do((Edit){EDIT_REPEAT, row, .value = shown_row().repeat + (widget == MORE ? 1 : -1)});
    else if (editing_do((Edit){EDIT_WORD, row, .value = widget - FIRST_WORD}) && editing_game()->sound_row != NULL)
        editing_game()->sound_row(stage->level.values, &stage->grid, row);
}

/* Its words side by side, and under them the meaning of the chosen one, or else of the first. */
static void draw_group(Rect *rest, int first)
{
    const GameRules *rules = draft_stage()->rules;
    const GridFormat *format = rules->grid_format;
    const TextStyle chip_style = {TEXT_BODY - 1, COLOUR_TEXT, ALIGN_CENTRE, .bold = true};
    const TextStyle style = {TEXT_SMALL, COLOUR_MUTED};
    GridRow row = shown_row();
    Rect line = {0};
    Label meaning = {""};
    float meaning_height = 0; /* of the longest, so that nothing moves under the hand */
    for (int word = first; word < format->word_count; word++) {
        if (format->words[word].group != format->words[first].group)
            continue;
        Term term = glossary_word(rules, word);
        float width = greater(text_width(term.name.text, chip_style) + 24, CHIP_WIDTH_LEAST);
        if (line.w < width)
            line = cut_top(rest, TOUCH_SIZE, CHIP_GAP);
        bool chosen = grid_row_has_word(&row, word);
        Rect chip = dialog_list_row_at(cut_left(&line, width, CHIP_GAP), FIRST_WORD + word,
                                       choice_name(term.name.text, chosen).text, chosen);
        DRAW_TEXT(term.name.text, chip, chip_style.size, chosen ? COLOUR_GOOD : COLOUR_TEXT, ALIGN_CENTRE,
                  .bold = true);
        Label explained = label("%s: %s", term.name.text, term.meaning);
        meaning_height = greater(meaning_height, text_wrapped_height(explained.text, rest->w, style));
        if (word == first || chosen)
            meaning = explained;
    }
    text_draw_wrapped(meaning.text, cut_top(rest, meaning_height, 12), style);
}

static void draw_body(Rect *rest)
{
    const GridFormat *format = draft_stage()->rules->grid_format;
    for (int word = 0; word < format->word_count; word++) {
        int first = 0;
        while (format->words[first].group != format->words[word].group)
            first++;
        if (first == word)
            draw_group(rest, first);
    }
    dialog_stepper(rest, FEWER, tr("editor.repeat"), label("×%d", shown_row().repeat).text);
    dialog_switch(rest, WAIT, tr("editor.wait"), shown_row().clear);
    dialog_field(rest, SAY, tr("editor.say"), saying());
}

static void enter(void)
{
    focus_set(draft_stage()->rules->grid_format->word_count > 0 ? FIRST_WORD : MORE);
}

static void draw(void)
{
    dialog_draw(tr_count("editor.row", grid_view_cursor().row + 1).text, 560, draw_body);
}

const Screen row_dialog = {
    .name = "row",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
