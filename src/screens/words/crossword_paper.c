/* The sheet of paper: the grid, and a note about the chosen word. */
#include "screens/words/crossword_parts.h"
#include "screens/words/crossword_texts.h"

static const float LETTER_SHARE = 0.6F; /* of the distance between squares */
static const float FLIGHT_SECONDS = 0.34F, FLIGHT_STAGGER = 0.05F;
static const Colour BLANK = RGB(0xD4B680), THEMED_BLANK = RGB(0x9CC4A0), THEMED_TILE = RGB(0xE0F4DC);

/* The squares, centred in a room. */
typedef struct {
    Vec corner;
    float step;
} GridShape;

static GridShape grid_within(Rect room)
{
    const Crossword *crossword = &crossword_play()->board.crossword;
    float columns = (float)crossword->columns, rows = (float)crossword->rows;
    float step = lesser(lesser(room.w / columns, room.h / rows), by_shape(84, 52, 58));
    return (GridShape){vec_move(rect_centre(room), -step * columns / 2, -step * rows / 2), step};
}

static Rect square_rect(GridShape grid, Square square)
{
    return (Rect){grid.corner.x + grid.step * (float)square.column, grid.corner.y + grid.step * (float)square.row,
                  grid.step, grid.step};
}

/* Where in a slot the square is, or -1. The slot may be NO_SLOT. */
static int place_in(int slot, Square square)
{
    return slot != NO_SLOT ? slot_place_of(crossword_play()->board.crossword.slots[slot], square) : -1;
}

static bool is_in_any(uint32_t slots, Square square)
{
    for (int slot = 0; slot < crossword_play()->board.crossword.slot_count; slot++) {
        if (slot_is_among(slots, slot) && place_in(slot, square) >= 0)
            return true;
    }
    return false;
}

static void draw_letter(Square square, Rect face, float step, Colour ink, float zoom)
{
    DRAW_TEXT(letter_capital(crossword_letter(&crossword_play()->board.crossword, square)).text, face,
              step * LETTER_SHARE, ink, ALIGN_CENTRE, .bold = true, .fixed = true, .zoom = zoom == 1 ? 0 : zoom);
}

static void draw_tile(Square square, Rect face, float step, Colour colour, float zoom)
{
    Rect tile = rect_around(rect_centre(face), face.w * zoom, face.h * zoom);
    shape_round(rect_move(tile, 0, step * 0.05F), step * 0.15F, colour_mix(colour, DESK_INK, 0.36F));
    shape_round(tile, step * 0.15F, colour);
    draw_letter(square, face, step, colour == DESK_TEAL ? DESK_CARD : DESK_INK, zoom);
}

static void draw_blank(Square square, Rect face, float step)
{
    const CrosswordPlay *play = crossword_play();
    Colour colour = is_in_any(play->board.crossword.theme_slots, square) ? THEMED_BLANK : BLANK;
    shape_round(face, step * 0.15F, colour_mix(colour, DESK_INK, 0.16F));
    cut_top(&face, step * 0.04F, 0);
    shape_round(face, step * 0.15F, colour);
    if (play->board.given[square.row][square.column])
        draw_letter(square, face, step, RGB(0x0E4842), 1);
}

static Colour tile_colour(Square square)
{
    const CrosswordPlay *play = crossword_play();
    const Crossword *crossword = &play->board.crossword;
    int lit = play->newest != NO_SLOT ? play->newest : play->chosen;
    int prize = crossword_slot_of(crossword, &crossword->word);
    if (slot_is_among(play->board.found, prize) && place_in(prize, square) >= 0 &&
        (lit == prize || place_in(lit, square) < 0))
        return COLOUR_STAR;
    if (slot_is_among(play->board.found, lit) && place_in(lit, square) >= 0)
        return DESK_TEAL;
    return is_in_any(crossword->theme_slots, square) ? THEMED_TILE : DESK_CARD;
}

/* From 0 to 1, for the letter at a place in the newest word. */
static float flight(int place)
{
    return place < 0 ? 1
                     : screen_tween(crossword_play()->newest_at + FLIGHT_STAGGER * (float)place, FLIGHT_SECONDS);
}

static Rect face_of(GridShape grid, Square square)
{
    return rect_inset(square_rect(grid, square), grid.step * 0.035F, grid.step * 0.045F);
}

static void draw_square(GridShape grid, Square square)
{
    const CrosswordPlay *play = crossword_play();
    Rect face = face_of(grid, square);
    bool is_in_flight = flight(place_in(play->newest, square)) < 1;
    if (!is_in_any(play->board.found & ~(is_in_flight ? 1U << play->newest : 0), square)) {
        draw_blank(square, face, grid.step);
        return;
    }
    /* When the last word is in, a wave runs across the grid. */
    float hop = screen_tween(play->finished_at + 0.6F + 0.04F * (float)(square.row + square.column), 0.4F);
    draw_tile(square, rect_move(face, 0, -grid.step * hop * (1 - hop)), grid.step,
              hop > 0 && hop < 1 ? COLOUR_STAR : tile_colour(square), 1);
}

static void draw_newest_in_flight(GridShape grid, Vec origin)
{
    const CrosswordPlay *play = crossword_play();
    if (play->newest == NO_SLOT)
        return;
    Slot slot = play->board.crossword.slots[play->newest];
    for (int place = 0; place < slot.length; place++) {
        Square square = slot_square(slot, place);
        Rect face = face_of(grid, square);
        float share = flight(place);
        float burst = screen_tween(play->newest_at + FLIGHT_STAGGER * (float)place + FLIGHT_SECONDS, 0.4F);
        Vec from = vec_move(origin, grid.step * 0.5F * ((float)place - (float)slot.length / 2), 0);
        if (share > 0 && share < 1)
            draw_tile(square, rect_around(vec_mix(from, rect_centre(face), ease_out(share)), face.w, face.h),
                      grid.step, tile_colour(square), mix(0.5F, 1, ease_pop(share)));
        for (int spark = 0; spark < 3 && burst > 0 && burst < 1; spark++) {
            Vec at = vec_toward(rect_centre(face), TURN * (noise(place, 0) + (float)spark / 3),
                                grid.step * mix(0.4F, 1, ease_out(burst)));
            sprite_fit(SPRITE_STAR, rect_around(at, grid.step * 0.4F * (1 - burst), grid.step), WHITE);
        }
    }
}

/* An outline round the chosen blank word, and a badge on each letter or word that a hint was bought for. */
static void draw_marks(GridShape grid)
{
    const CrosswordPlay *play = crossword_play();
    const CrosswordBoard *board = &play->board;
    float badge = grid.step * 0.4F;
    for (int i = 0; i < board->crossword.slot_count; i++) {
        Slot slot = board->crossword.slots[i];
        Rect first = square_rect(grid, slot_square(slot, 0)),
             last = square_rect(grid, slot_square(slot, slot.length - 1));
        if (slot_is_among(board->found, i))
            continue;
        if (i == play->chosen)
            shape_round_outline((Rect){first.x, first.y, rect_right(last) - first.x, rect_bottom(last) - first.y},
                                grid.step * 0.17F, by_shape(3.5F, 2.5F, 2.5F), DESK_TEAL);
        for (int place = 0; place < slot.length; place++) {
            Square square = slot_square(slot, place);
            bool given = board->given[square.row][square.column] && !crossword_is_filled(board, square);
            if (given || (place == 0 && slot_is_among(board->clued, i)))
                sprite_fit(SPRITE_WORDS_HINT_TOKEN,
                           rect_around(rect_at(square_rect(grid, square), 0.92F, 0.08F), badge, badge), WHITE);
        }
    }
}

static void draw_grid(Rect room, Vec origin)
{
    const Crossword *crossword = &crossword_play()->board.crossword;
    GridShape grid = grid_within(room);
    if (focus_add((Widget){CROSSWORD_GRID, room, crossword_grid_name().text}).focused)
        focus_ring_draw(rect_inset(room, 1, 1), 8);
    for (int i = 0; i < crossword->rows * crossword->columns; i++) {
        Square square = {i / crossword->columns, i % crossword->columns};
        if (crossword_letter(crossword, square) != 0)
            draw_square(grid, square);
    }
    draw_layer();
    draw_marks(grid);
    draw_newest_in_flight(grid, origin);
}

static void draw_note(Rect rect)
{
    CrosswordNote note = crossword_note();
    shape_rect(cut_top(&rect, 1.5F, by_shape(8, 1, 1)), RGB(0xC8A468));
    DRAW_TEXT(note.title.text, cut_top(&rect, by_shape(30, 19, 19), 0), by_shape(25, 16, 16), DESK_TEAL,
              .bold = true, .fixed = true);
    TextStyle style = {by_shape(18, 14, 14), DESK_INK, .fixed = true};
    while (style.size > 11 && text_wrapped_height(note.text.text, rect.w, style) > rect.h)
        style.size--;
    text_draw_wrapped(note.text.text, rect, style);
}

void crossword_paper_draw(Rect rect, Vec origin)
{
    desk_draw_paper(rect);
    Rect rest = rect_inset(rect, by_shape(24, 10, 10), by_shape(14, 6, 6));
    draw_note(cut_bottom(&rest, by_shape(86, 55, rest.h > 320 ? 62 : 55), by_shape(12, 3, 3)));
    cut_top(&rest, by_shape(8, 0, 0), 0);
    if (display.shape == SHAPE_WIDE)
        DRAW_SPRITE(SPRITE_WORDS_PAPERCLIP, vec_move(rect_at(rect, 0.5F, 0), 0, -4), 0.8F, .angle = 0.15F);
    draw_grid(rest, origin);
}

int crossword_paper_slot_at(Vec point)
{
    const CrosswordPlay *play = crossword_play();
    GridShape grid = grid_within(focus_find(CROSSWORD_GRID)->widget.rect);
    Square square = {(int)floorf((point.y - grid.corner.y) / grid.step),
                     (int)floorf((point.x - grid.corner.x) / grid.step)};
    int count = play->board.crossword.slot_count;
    for (int i = 1; i <= count; i++) {
        if (place_in((play->chosen + i) % count, square) >= 0)
            return (play->chosen + i) % count;
    }
    return NO_SLOT;
}
