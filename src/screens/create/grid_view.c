#include "screens/create/grid_view.h"

#include <string.h>

#include "screens/create/editing.h"
#include "screens/create/glossary.h"
#include "screens/create/palette.h"
#include "ui/widgets.h"

enum { SPARE_ROWS = 6 };

static const float HEADING_HEIGHT = 18;
static const Colour CELL_COLOUR = RGB(0x262F69), MIDDLE_COLOUR = RGB(0x2C3B78);

static struct {
    Scroll scroll;
    GridPlace cursor;
    /* As last laid out: */
    float left; /* of the first lane */
    Vec cell;
} view;

static const GridFormat *format(void)
{
    return draft_stage()->rules->grid_format;
}

void grid_view_reset(void)
{
    view.scroll = (Scroll){0};
    view.cell = (Vec){1, 1};
    view.cursor = (GridPlace){0, format()->lanes / 2};
    /* On a near cell that is empty, so that a first press adds something. */
    const Grid *grid = &draft_stage()->grid;
    while (view.cursor.row < int_min(grid->row_count, SPARE_ROWS) &&
           grid->rows[view.cursor.row].cells[view.cursor.lane] != GRID_EMPTY)
        view.cursor.row++;
}

GridPlace grid_view_cursor(void)
{
    return view.cursor;
}

Scroll *grid_view_scroll(void)
{
    return &view.scroll;
}

int grid_view_row_count(void)
{
    int in_view = (int)ceilf(view.scroll.view.h / view.cell.y);
    return int_min(int_max(draft_stage()->grid.row_count + SPARE_ROWS, in_view), GRID_ROWS_MAX);
}

void grid_view_set_cursor(GridPlace place)
{
    view.cursor = (GridPlace){int_clamp(place.row, 0, grid_view_row_count() - 1),
                              int_clamp(place.lane, 0, format()->lanes - 1)};
    float top = (float)view.cursor.row * view.cell.y;
    scroll_fit(&view.scroll, view.scroll.view, (float)grid_view_row_count() * view.cell.y);
    scroll_jump_to(&view.scroll, clamp(view.scroll.offset, top + view.cell.y - view.scroll.view.h, top));
}

void grid_view_catch_up_cursor(void)
{
    if (view.scroll.view.h <= 0)
        return;
    int first = (int)(view.scroll.offset / view.cell.y + 0.9F);
    int last = (int)((view.scroll.offset + view.scroll.view.h) / view.cell.y - 0.9F);
    view.cursor.row = int_min(int_clamp(view.cursor.row, first, last), grid_view_row_count() - 1);
}

GridPlace grid_view_place_at(Vec point)
{
    float down = clamp(point.y - view.scroll.view.y, 0, view.scroll.view.h - 1) + view.scroll.offset;
    return (GridPlace){int_min((int)(down / view.cell.y), grid_view_row_count() - 1),
                       (int)floorf((point.x - view.left) / view.cell.x)};
}

static void add_word(Label *words, const char *between, const char *word)
{
    str_append(words->text, sizeof words->text, "%s%s", words->text[0] != '\0' ? between : "", word);
}

static Label game_words(const GridRow *row, const char *between)
{
    Label words = {""};
    for (int word = 0; word < format()->word_count; word++) {
        if (grid_row_has_word(row, word))
            add_word(&words, between, glossary_word(draft_stage()->rules, word).name.text);
    }
    return words;
}

Label grid_view_row_words(int row, const char *between)
{
    if (row >= draft_stage()->grid.row_count)
        return label_of("");
    const GridRow *shown = &draft_stage()->grid.rows[row];
    Label words = game_words(shown, between);
    if (shown->repeat > 1)
        add_word(&words, between, label("×%d", shown->repeat).text);
    if (shown->clear)
        add_word(&words, between, tr("editor.waits"));
    if (shown->saying != 0)
        add_word(&words, between, tr("editor.says"));
    return words;
}

/* ---- Drawing ---- */

static Rect cell_rect(GridPlace place)
{
    float offset = roundf(view.scroll.offset * draw_scale()) / draw_scale();
    return (Rect){view.left + (float)place.lane * view.cell.x,
                  view.scroll.view.y + (float)place.row * view.cell.y - offset, view.cell.x, view.cell.y};
}

static Rect lanes_rect(int row)
{
    Rect rect = cell_rect((GridPlace){row, 0});
    rect.w *= (float)format()->lanes;
    return rect;
}

void grid_view_paint_board(const GridBoard *board)
{
    const char *headings = glossary_lanes(board->rules);
    for (int lane = 0, lanes = board->rules->grid_format->lanes; lane < lanes; lane++) {
        Rect column = rect_column(board->rect, lane, lanes, 0);
        shape_rect(rect_inset(column, 1, 0), 2 * lane + 1 == lanes ? MIDDLE_COLOUR : CELL_COLOUR);
        if (headings == NULL)
            continue;
        int length = (int)strcspn(headings, " ");
        DRAW_TEXT(label("%.*s", length, headings).text,
                  ((Rect){column.x, column.y - HEADING_HEIGHT, column.w, HEADING_HEIGHT - 2}), TEXT_CAPTION,
                  COLOUR_SOFT, ALIGN_CENTRE, .bold = true, .fixed = true);
        headings += length + (headings[length] == ' ');
    }
}

/* The lines that cut the board's lanes into cells, and the cursor's row. */
static void draw_board_rows(int first, int last)
{
    for (int row = first; row <= last; row++) {
        Rect lanes = lanes_rect(row);
        if (row >= draft_stage()->grid.row_count)
            shape_rect(lanes, colour_fade(COLOUR_PANEL, 0.55F));
        shape_rect((Rect){lanes.x, rect_bottom(lanes) - 1, lanes.w, 2}, RGB(0x1A1C42));
    }
    Vec size = sprite_size(SPRITE_EDITOR_CELL);
    for (int lane = 0; lane < format()->lanes; lane++)
        DRAW_SPRITE(SPRITE_EDITOR_CELL, rect_centre(cell_rect((GridPlace){view.cursor.row, lane})),
                    .stretch = {(view.cell.x - 2) / size.x, (view.cell.y - 2) / size.y},
                    .tint = colour_mix(COLOUR_CHOSEN, editing_game()->look.accent, 0.25F));
}

static void draw_dashes(Rect line, Colour colour)
{
    const float step = 12;
    for (int i = 0; (float)i * step < line.w; i++)
        shape_rect((Rect){line.x + (float)i * step + 2, line.y, 7, 2}, colour);
}

static void draw_tag(const char *text, Rect room, bool chosen)
{
    TextStyle style = {by_shape(13, 11, 11), chosen ? COLOUR_INK : COLOUR_TEXT,
                       ALIGN_CENTRE,         .bold = true,
                       .fixed = true,        .may_cut = true};
    float padding = by_shape(8, 2, 2), height = lesser(room.h - 1, by_shape(22, 17, 17));
    Rect tag = {room.x, rect_centre(room).y - height / 2, lesser(text_width(text, style) + 2 * padding + 4, room.w),
                height};
    shape_round(tag, height / 2, chosen ? editing_game()->look.accent : COLOUR_CHOSEN);
    text_draw(text, rect_inset(tag, padding, 0), style);
}

/* The game's words on one line, and the common ones on another. Returns whether there were any. */
static bool draw_tags(const GridRow *row, Rect room, bool chosen)
{
    Label words = game_words(row, " "), common = {""};
    if (row->repeat > 1)
        common = label("×%d", row->repeat);
    if (row->clear && (display.shape == SHAPE_WIDE || row->repeat == 1))
        add_word(&common, " ", tr("editor.waits"));
    if (row->saying != 0)
        add_word(&common, " ", "“”");
    if (words.text[0] != '\0')
        draw_tag(words.text, common.text[0] != '\0' ? cut_top(&room, room.h / 2, 0) : room, chosen);
    if (common.text[0] != '\0')
        draw_tag(common.text, room, chosen);
    return words.text[0] != '\0' || common.text[0] != '\0';
}

static void draw_row(int index, int losses)
{
    const Stage *stage = draft_stage();
    Rect lanes = lanes_rect(index), after = rect_inset(lanes, 0, 1), before = after;
    after.x = rect_right(lanes) + by_shape(8, 2, 2);
    after.w = rect_right(view.scroll.view) - after.x - 3;
    before.x -= 36;
    before.w = 28;
    bool chosen = index == view.cursor.row, has_tags = false;
    if (index < stage->grid.row_count) {
        const GridRow *row = &stage->grid.rows[index];
        if (row->clear)
            draw_dashes(lanes, COLOUR_SOFT);
        has_tags = draw_tags(row, after, chosen);
        if (losses > 0) {
            shape_round((Rect){lanes.x - 3, lanes.y + 2, 5, lanes.h - 4}, 2, COLOUR_DANGER);
            if (!has_tags)
                sprite_fit(SPRITE_EDITOR_BOT, (Rect){after.x + 8, after.y, 22, after.h}, COLOUR_DANGER);
            has_tags = true;
        }
    } else if (index == stage->grid.row_count && index > 0) {
        shape_rect((Rect){lanes.x, lanes.y - 1, lanes.w, 2}, COLOUR_STAR);
        sprite_fit(SPRITE_EDITOR_FLAG, (Rect){after.x + 4, after.y + 2, 20, 20}, COLOUR_STAR);
        has_tags = true;
    }
    after.w = lesser(after.w, 38);
    /* A phone has no room for the numbers but where the tags go. */
    if (display.shape == SHAPE_WIDE || !has_tags)
        DRAW_TEXT(label("%d", index + 1).text, display.shape == SHAPE_WIDE ? before : after, TEXT_CAPTION,
                  chosen ? editing_game()->look.accent : COLOUR_MUTED,
                  display.shape == SHAPE_WIDE ? ALIGN_RIGHT : ALIGN_CENTRE, .bold = chosen, .fixed = true);
}

/* A kind at a time, as each change of sprite sheet costs a draw call. */
static void draw_things(int first_row, int last_row)
{
    const Stage *stage = draft_stage();
    Rect corner = cell_rect((GridPlace){0, 0});
    for (int cell = GRID_EMPTY + 1, lanes = format()->lanes; cell < format()->legend_count; cell++) {
        Rect rect = cell_is_boss(stage->rules, cell) ? rect_inset(corner, -11, -3) : rect_inset(corner, 1, 3);
        for (int row = first_row; row <= int_min(last_row, stage->grid.row_count - 1); row++) {
            for (int lane = 0; lane < lanes; lane++) {
                if (stage->grid.rows[row].cells[lane] == cell)
                    cell_draw(stage->rules, cell,
                              rect_move(rect, (float)lane * view.cell.x, (float)row * view.cell.y));
            }
        }
    }
}

static void draw_brush_at(GridPlace place)
{
    Rect cell = cell_rect(place);
    shape_round_outline(cell, 6, 2.5F, COLOUR_TEXT);
    const Grid *grid = &draft_stage()->grid;
    if (place.row < grid->row_count && grid->rows[place.row].cells[place.lane] != GRID_EMPTY)
        return;
    draw_push();
    draw_fade(0.45F);
    cell_draw(draft_stage()->rules, palette_brush(), rect_inset(cell, 2, 3));
    draw_pop();
}

static void draw_bubble(void)
{
    const float radius = 27;
    Vec at = vec_move(rect_centre(cell_rect(view.cursor)), 0, -view.cell.y - radius);
    at.x = clamp(at.x, radius + 2, display.rect.w - radius - 2);
    draw_layer();
    shape_disc(at, radius + 2, COLOUR_TEXT);
    shape_disc(at, radius, COLOUR_RAISED);
    cell_draw(draft_stage()->rules, palette_brush(), rect_around(at, 42, 36));
}

static Label spoken_cursor(void)
{
    const Stage *stage = draft_stage();
    int cell = view.cursor.row < stage->grid.row_count ? stage->grid.rows[view.cursor.row].cells[view.cursor.lane]
                                                       : GRID_EMPTY;
    Label place =
        tr_fill("editor.place", tr_number(view.cursor.row + 1).text, tr_number(view.cursor.lane + 1).text);
    return label("%s: %s", place.text,
                 cell == GRID_EMPTY ? tr("editor.empty") : glossary_cell(stage->rules, cell).name.text);
}

GridBoard grid_view_lay_out(Rect rect)
{
    if (glossary_lanes(draft_stage()->rules) != NULL)
        cut_top(&rect, HEADING_HEIGHT, 0);
    float numbers = by_shape(38, 3, 3), tags = by_shape(96, 44, 42), lanes = (float)format()->lanes;
    view.cell.x = lesser((rect.w - numbers - tags) / lanes, 76);
    view.cell.y = clamp(view.cell.x, 34, by_shape(46, 34, 42));
    view.left = rect.x + numbers + (rect.w - numbers - tags - lanes * view.cell.x) / 3;
    view.scroll.view = rect;
    scroll_fit(&view.scroll, rect, (float)grid_view_row_count() * view.cell.y);
    return (GridBoard){.rect = {view.left, rect.y, lanes * view.cell.x, rect.h}, .rules = draft_stage()->rules};
}

void grid_view_draw(const uint8_t *losses, bool finger_paints)
{
    Rect rect = view.scroll.view;
    WidgetState state = focus_add((Widget){WIDGET_GRID, rect, spoken_cursor().text});
    int first = grid_view_place_at(rect_at(rect, 0, 0)).row, last = grid_view_place_at(rect_at(rect, 0, 1)).row;
    draw_push();
    draw_clip(rect);
    draw_board_rows(first, last);
    Rect chosen = cell_rect((GridPlace){view.cursor.row, 0});
    shape_round_outline((Rect){rect.x + 1, chosen.y + 1, rect.w - 2, chosen.h - 2}, 8, 2,
                        editing_game()->look.accent);
    for (int row = first; row <= last; row++)
        draw_row(row, losses[row]);
    draw_things(first, last);
    GridPlace pointed = state.focused ? view.cursor : grid_view_place_at(input_state.mouse);
    if ((state.focused || state.hovered) && pointed.lane >= 0 && pointed.lane < format()->lanes)
        draw_brush_at(pointed);
    draw_pop();
    if (finger_paints)
        draw_bubble();
}
