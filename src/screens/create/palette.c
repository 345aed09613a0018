#include "screens/create/palette.h"

#include "screens/common/dialog.h"
#include "screens/create/editing.h"
#include "screens/create/glossary.h"
#include "ui/key_names.h"

enum { MORE = WIDGET_FIRST_BRUSH + UINT8_MAX };

static int brush;
static int tiles_shown; /* when it was last laid out */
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
    return choice_name(name.text, cell == brush);
}

Palette palette_lay_out(Rect rect, int columns, int rows)
{
    Palette palette = {.rules = draft_stage()->rules, .rect = rect, .columns = columns, .rows = rows};
    tiles_shown = palette.cell_tiles = cell_count() <= columns * rows ? cell_count() : columns * rows - 1;
    int last = tiles_shown - 1;
    palette.last_cell = int_max(brush >= last ? brush : guest, last);
    return palette;
}

static int tile_count(const Palette *palette)
{
    return palette->cell_tiles + (palette->cell_tiles < palette->rules->grid_format->legend_count);
}

static Rect tile_rect(const Palette *palette, int index)
{
    const float gap = 5;
    return rect_column(rect_row(palette->rect, index / palette->columns, palette->rows, gap),
                       index % palette->columns, palette->columns, gap);
}

static int tile_cell(const Palette *palette, int index)
{
    return index == palette->cell_tiles - 1 ? palette->last_cell : index;
}

static void paint_boss_tag(Rect tile)
{
    TextStyle style = {9, COLOUR_INK, ALIGN_CENTRE, .bold = true, .caps = true, .fixed = true};
    Rect tag = {tile.x + 2, tile.y + 2, text_width(tr("editor.boss"), style) + 8, 12};
    shape_round(tag, 5, COLOUR_WARNING);
    text_draw(tr("editor.boss"), tag, style);
}

void palette_paint(const Palette *palette)
{
    for (int i = 0; i < tile_count(palette); i++) {
        int cell = tile_cell(palette, i);
        bool is_more = i == palette->cell_tiles;
        Rect tile = tile_rect(palette, i), rest = rect_inset(tile, 2, 4);
        tile_draw(tile);
        DRAW_TEXT(is_more ? tr("editor.more") : glossary_cell(palette->rules, cell).name.text,
                  cut_bottom(&rest, 13, 1), 12, COLOUR_SOFT, ALIGN_CENTRE, .fixed = true, .may_cut = true);
        if (is_more) {
            sprite_fit(SPRITE_EDITOR_MORE, rect_around(rect_centre(rest), 24, 24), COLOUR_TEXT);
            continue;
        }
        cell_draw(palette->rules, cell, rect_inset(rest, 4, 1));
        if (cell_is_boss(palette->rules, cell))
            paint_boss_tag(tile);
    }
}

void palette_draw(const Palette *palette)
{
    Colour accent = editing_game()->look.accent;
    for (int i = 0; i < tile_count(palette); i++) {
        int cell = tile_cell(palette, i);
        Rect tile = tile_rect(palette, i);
        WidgetState state = i == palette->cell_tiles
                                ? focus_add((Widget){MORE, tile, tr("editor.more_brushes")})
                                : focus_add((Widget){WIDGET_FIRST_BRUSH + cell, tile, spoken_name(cell).text});
        bool chosen = i < palette->cell_tiles && cell == brush;
        if (chosen)
            shape_round(tile, 11, colour_fade(accent, 0.12F));
        if (chosen || state.hovered)
            shape_round_outline(rect_inset(tile, 1, 1), 10, 2.5F, chosen ? accent : COLOUR_CHOSEN);
        if (state.focused)
            focus_ring_draw(rect_inset(tile, 2, 2), 9);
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
