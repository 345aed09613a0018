/* The tiles, the entry above them and the buttons below. They act as they go down, so that fast taps overlap. */
#include "screens/words/words_parts.h"

typedef struct {
    int across, rows;
    float size, gap, padding; /* a tile's width; a cell is that and the gap */
} TileGrid;

static TileGrid grid_for(float width)
{
    int count = puzzle()->entry.tiles.length;
    TileGrid grid = {.gap = by_shape(8, 3, 3), .padding = by_shape(10, 3, 3)};
    float room = width - 2 * grid.padding;
    int most = int_max((int)(room / (by_shape(48, TOUCH_SIZE, TOUCH_SIZE))), 1);
    grid.rows = (count + most - 1) / most;
    grid.across = (count + grid.rows - 1) / grid.rows;
    float largest = grid.rows == 1   ? by_shape(88, 58, 62)
                    : grid.rows == 2 ? by_shape(44, 44, 50)
                                     : TOUCH_SIZE - grid.gap;
    grid.size = lesser(room / (float)grid.across - grid.gap, largest);
    return grid;
}

float letter_tiles_height(float width)
{
    TileGrid grid = grid_for(width);
    return (grid.size * DESK_TILE_SHAPE + grid.gap) * (float)grid.rows + 2 * grid.padding;
}

void letter_tiles_draw(Rect rect)
{
    const Entry *entry = &puzzle()->entry;
    TileGrid grid = grid_for(rect.w);
    Vec step = {grid.size + grid.gap, grid.size * DESK_TILE_SHAPE + grid.gap};
    Rect rack =
        rect_around(rect_centre(rect), step.x * (float)grid.across + 2 * grid.padding, letter_tiles_height(rect.w));
    float radius = grid.size * 0.22F;
    shape_round(rect_move(rack, 0, 5), radius, RGB(0x4A2410));
    shape_round_gradient(rack, radius, RGB(0xC07C3C), RGB(0x9A5A2A));
    for (int place = 0; place < entry->tiles.length; place++) {
        int tile = entry->order[place], row = place / grid.across;
        int in_row = int_min(entry->tiles.length - row * grid.across, grid.across);
        Rect cell = {rect_centre(rack).x + step.x * ((float)(place % grid.across) - (float)in_row / 2),
                     rack.y + grid.padding + step.y * (float)row, step.x, step.y};
        bool used = entry_place_of(entry, tile) >= 0;
        Label letter = letter_capital(entry->tiles.letters[tile]);
        WidgetState state = focus_add(
            (Widget){WORDS_FIRST_TILE + place, cell,
                     tr_fill(used ? "words.tile_used" : "words.tile", letter.text, "").text, .instant = true});
        Rect face = rect_move(rect_inset(cell, grid.gap / 2, grid.gap / 2), 0, state.hovered && !used ? -3.0F : 0);
        float landing = screen_tween(greater(feedback()->shuffle_at, 0) + 0.02F * (float)place, 0.25F);
        desk_draw_tile(entry->tiles.letters[tile], face, used, landing < 1 ? mix(0.5F, 1, ease_pop(landing)) : 0);
        if (state.focused)
            focus_ring_draw(rect_inset(face, 2, 2), radius * 0.7F);
    }
}

void letter_tiles_draw_entry(Rect rect)
{
    const Entry *entry = &puzzle()->entry;
    desk_draw_hollow(rect);
    rect = rect_inset(rect, 10, 5);
    if (feedback()->message.text[0] != '\0' &&
        (entry->word.length == 0 || screen_tween(feedback()->message_at, 1.2F) < 1)) {
        words_draw_message(rect, feedback()->message.text, feedback()->tone, feedback()->message_at);
        return;
    }
    /* The wide layout says this on its card. */
    if (entry->word.length == 0 && display.shape != SHAPE_WIDE &&
        board_found(&puzzle()->board, TIER_COUNTED) == 0) {
        DRAW_TEXT(tr("words.task"), rect, TEXT_BODY, DESK_CREAM, ALIGN_CENTRE);
        return;
    }
    int places = int_max(entry->word.length, int_min(entry->tiles.length, 8));
    float size = lesser(rect.h / DESK_TILE_SHAPE, rect.w / (float)places - 3);
    Rect row = rect_around(rect_centre(rect), (size + 3) * (float)places - 3, size * DESK_TILE_SHAPE);
    for (int i = 0; i < places; i++) {
        Rect cell = rect_column(row, i, places, 3);
        if (i >= entry->word.length) {
            shape_round((Rect){cell.x + 4, rect_bottom(cell) - 6, cell.w - 8, 3}, 1.5F,
                        i == entry->word.length ? COLOUR_STAR : RGB(0x8A5C34));
        } else if (entry->taken[i] == NO_TILE) {
            shape_round_outline(rect_inset(cell, 1, 1), size * 0.17F, 2, COLOUR_WARNING);
            DRAW_TEXT(letter_capital(entry->word.letters[i]).text, cell, size * 0.58F, COLOUR_WARNING, ALIGN_CENTRE,
                      .bold = true);
        } else {
            float landing = i == entry->word.length - 1 ? screen_tween(feedback()->letter_at, 0.16F) : 1;
            desk_draw_tile(entry->word.letters[i], cell, false, mix(0.6F, 1, ease_pop(landing)));
        }
    }
}

void letter_tiles_draw_buttons(Rect rect)
{
    static const struct {
        int id;
        const char *text;
        Sprite icon;
    } buttons[] = {{WORDS_SHUFFLE, "words.shuffle", SPRITE_WORDS_ICON_SHUFFLE},
                   {WORDS_UNDO, "words.undo", SPRITE_ICON_UNDO},
                   {WORDS_CLEAR, "words.clear", SPRITE_ICON_CLEAR}};
    bool wide = display.shape == SHAPE_WIDE;
    for (int i = 0; i < COUNT_OF(buttons); i++)
        BUTTON(buttons[i].id, cut_left(&rect, wide ? 160 : 54, wide ? 12 : 6), tr(buttons[i].text), buttons[i].icon,
               .icon_only = !wide, .colour = DESK_BUTTON, .instant = true);
    BUTTON(WORDS_SUBMIT, rect, tr("words.enter"), SPRITE_ICON_CHECK, COLOUR_STAR, .instant = true);
}
