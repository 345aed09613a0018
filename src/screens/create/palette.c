#include "screens/create/palette.h"

#include "screens/common/dialog.h"
#include "screens/create/editing.h"
#include "screens/create/glossary.h"
#include "ui/key_names.h"

enum { MORE = WIDGET_FIRST_BRUSH + UINT8_MAX };

static int brush;
static int tiles_shown; /* when it was last drawn */
static int guest;       /* the latest brush that had no tile, and has since taken the last */

static int cell_count(void)
{
    return draft_stage()->rules->grid_format->legend_count;
}

static void choose(int cell)
{
    brush = cell;
    if (cell >= tiles_shown - 1)
        guest = cell;
    screen_sound("toggle");
}

void palette_reset(void)
{
    brush = int_min(GRID_EMPTY + 1, cell_count() - 1);
    guest = GRID_EMPTY;
    for (int cell = cell_count() - 1; cell > GRID_EMPTY; cell--) /* which shows that there are bosses */
        guest = cell_is_boss(draft_stage()->rules, cell) ? cell : guest;
}

int palette_brush(void)
{
    return brush;
}

void palette_step(int way)
{
    choose((brush + way + cell_count()) % cell_count());
}

void palette_press(int widget)
{
    if (widget == MORE)
        dialog_open(DIALOG_PALETTE, WIDGET_FIRST_BRUSH + brush);
    else
        choose(widget - WIDGET_FIRST_BRUSH);
}

static Label spoken_name(int cell)
{
    const GameRules *rules = draft_stage()->rules;
    Label name = glossary_cell(rules, cell).name;
    if (cell_is_boss(rules, cell))
        name = label("%s, %s", name.text, tr("editor.boss"));
    return cell == brush ? tr_fill("menu.chosen", name.text, "") : name;
}

/* Returns the room for its picture. */
static Rect draw_tile(int id, Rect rect, const char *name, const char *spoken, bool chosen)
{
    Colour accent = editing_game()->look.accent;
    WidgetState state = focus_add((Widget){id, rect, spoken});
    shape_round(rect, 11,
                chosen          ? colour_mix(COLOUR_PANEL, accent, 0.2F)
                : state.hovered ? COLOUR_EDGE
                                : COLOUR_RAISED);
    if (chosen)
        shape_round_outline(rect_inset(rect, 1, 1), 10, 2.5F, accent);
    if (state.focused)
        focus_ring_draw(rect_inset(rect, 2, 2), 9);
    rect = rect_inset(rect, 2, 4);
    DRAW_TEXT(name, cut_bottom(&rect, 13, 1), 12, chosen ? COLOUR_TEXT : COLOUR_SOFT, ALIGN_CENTRE, .bold = chosen,
              .fixed = true, .may_cut = true);
    return rect_inset(rect, 4, 1);
}

void palette_draw(Rect rect, int columns, int rows)
{
    const float gap = 5;
    const GameRules *rules = draft_stage()->rules;
    bool all_fit = cell_count() <= columns * rows;
    tiles_shown = all_fit ? cell_count() : columns * rows - 1;
    for (int i = 0; i < tiles_shown + !all_fit; i++) {
        Rect tile = rect_column(rect_row(rect, i / columns, rows, gap), i % columns, columns, gap);
        int cell = i == tiles_shown - 1 ? int_max(brush >= i ? brush : guest, i) : i;
        if (i == tiles_shown) {
            Rect picture = draw_tile(MORE, tile, tr("editor.more"), tr("editor.more_brushes"), false);
            sprite_fit(SPRITE_EDITOR_MORE, rect_around(rect_centre(picture), 24, 24), COLOUR_TEXT);
            continue;
        }
        Rect picture = draw_tile(WIDGET_FIRST_BRUSH + cell, tile, glossary_cell(rules, cell).name.text,
                                 spoken_name(cell).text, cell == brush);
        cell_draw(rules, cell, picture);
        if (cell_is_boss(rules, cell))
            sprite_fit(SPRITE_NODE_BOSS, (Rect){tile.x + 1, tile.y + 1, 20, 20}, WHITE);
    }
}

const char *palette_help(void)
{
    static const char *const names[] = {[USING_MOUSE] = "editor.help.mouse",
                                        [USING_TOUCH] = "editor.help.touch",
                                        [USING_KEYS] = "editor.help.keys",
                                        [USING_PAD] = "editor.help.pad"};
    static KeysText text;
    text = key_names_fill(tr(names[input_state.using]));
    return text.text;
}

/* ---- The dialog ---- */

static void press(int widget)
{
    screen_close_dialog();
    choose(widget - WIDGET_FIRST_BRUSH);
}

static void draw_entry(Rect *rest, int cell)
{
    const GameRules *rules = draft_stage()->rules;
    const TextStyle style = {TEXT_CAPTION, COLOUR_SOFT};
    Term term = glossary_cell(rules, cell);
    Rect row = cut_top(rest, greater(text_wrapped_height(term.meaning, rest->w - 80, style) + 34, 54), 6);
    row = dialog_list_row_at(row, WIDGET_FIRST_BRUSH + cell, spoken_name(cell).text, cell == brush);
    cell_draw(rules, cell, rect_around(rect_centre(cut_left(&row, 50, 10)), 48, 42));
    cut_top(&row, 5, 0);
    DRAW_TEXT(term.name.text, cut_top(&row, 22, 0), TEXT_BODY, COLOUR_TEXT, .bold = true);
    text_draw_wrapped(term.meaning, row, style);
}

static void draw_entries(Rect *rest, bool of_bosses)
{
    for (int cell = 0, shown = 0; cell < cell_count(); cell++) {
        if (cell_is_boss(draft_stage()->rules, cell) != of_bosses)
            continue;
        if (shown++ == 0)
            dialog_caption(rest, tr(of_bosses ? "editor.bosses" : "editor.things"));
        draw_entry(rest, cell);
    }
}

static void draw_body(Rect *rest)
{
    draw_entries(rest, true);
    draw_entries(rest, false);
    dialog_text(rest, glossary_grid(draft_stage()->rules), COLOUR_MUTED);
    dialog_text(rest, palette_help(), COLOUR_MUTED);
}

static void draw(void)
{
    dialog_draw(tr("editor.paint_with"), 520, draw_body);
}

const Screen palette_dialog = {
    .name = "palette",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
