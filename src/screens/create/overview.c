#include "screens/create/overview.h"

#include "gfx/still.h"
#include "screens/create/glossary.h"
#include "screens/create/grid_view.h"
#include "session/draft.h"
#include "ui/widgets.h"

enum { OVERVIEW = WIDGET_GRID + 1, BANDS_MAX = 160, BOSS = UINT8_MAX };

static const float PADDING = 6, BAND_LEAST = 3;

/* A long stage has several rows to a band. */
typedef struct {
    Rect rect;
    int32_t band_count, lanes;
    uint8_t cells[BANDS_MAX][GRID_LANES_MAX];
    bool has_losses[BANDS_MAX];
} Strip;

static Rect shown;
static UiEvent grip; /* the press that holds it, if that is of the type DEVICE_POINTER_DOWN */

static bool runs_across(Rect rect)
{
    return rect.w > rect.h;
}

/* The part of the strip between two shares of its length, and two of its breadth. */
static Rect part_of(Rect rect, float from, float to, float side, float other_side)
{
    Rect inner = rect_inset(rect, PADDING, PADDING);
    Vec first = runs_across(rect) ? rect_at(inner, from, side) : rect_at(inner, side, from);
    Vec last = runs_across(rect) ? rect_at(inner, to, other_side) : rect_at(inner, other_side, to);
    return (Rect){first.x, first.y, last.x - first.x, last.y - first.y};
}

bool overview_event(const UiEvent *event)
{
    if (event->type == DEVICE_POINTER_DOWN && focus_widget_at(event->at) == OVERVIEW)
        grip = *event;
    else if (grip.type != DEVICE_POINTER_DOWN || event->id != grip.id)
        return false;
    else if (event->type != DEVICE_POINTER_MOVE)
        grip = (UiEvent){0};
    if (grip.type != DEVICE_POINTER_DOWN)
        return false;
    Rect inner = rect_inset(shown, PADDING, PADDING);
    float share = runs_across(shown) ? (event->at.x - inner.x) / inner.w : (event->at.y - inner.y) / inner.h;
    Scroll *scroll = grid_view_scroll();
    scroll_jump_to(scroll, share * (scroll->limit + scroll->view.h) - scroll->view.h / 2);
    return true;
}

static void paint_strip(const void *look)
{
    static const Colour colours[] = {RGB(0x7FD8E8), RGB(0xFFB03B), RGB(0xB9C2F0), RGB(0xC08BFF),
                                     RGB(0xFFE07A), RGB(0xFF8FB8), RGB(0x6BE89A)};
    const Strip *strip = look;
    float bands = (float)strip->band_count, lanes = (float)strip->lanes;
    shape_round(strip->rect, 10, COLOUR_INK);
    for (int band = 0; band < strip->band_count; band++) {
        float from = (float)band / bands, to = ((float)band + 0.7F) / bands;
        if (strip->has_losses[band])
            shape_rect(part_of(strip->rect, from, to, -0.12F, 1.12F), colour_fade(COLOUR_DANGER, 0.55F));
        for (int lane = 0; lane < strip->lanes; lane++) {
            int cell = strip->cells[band][lane];
            Rect dot = part_of(strip->rect, from, to, (float)lane / lanes, ((float)lane + 0.8F) / lanes);
            if (cell == BOSS)
                sprite_fit(SPRITE_NODE_BOSS, rect_around(rect_centre(dot), 16, 16), WHITE);
            else if (cell != GRID_EMPTY)
                shape_rect(rect_around(rect_centre(dot), lesser(dot.w, 6), lesser(dot.h, 6)),
                           colours[(cell - 1) % COUNT_OF(colours)]);
        }
    }
}

static void gather_rows(Strip *strip, Rect rect, int rows, const uint8_t *losses)
{
    const Stage *stage = draft_stage();
    *strip = (Strip){.rect = rect, .lanes = stage->rules->grid_format->lanes};
    strip->band_count = int_min(rows, int_min((int)(greater(rect.w, rect.h) / BAND_LEAST), BANDS_MAX));
    for (int row = 0; row < stage->grid.row_count; row++) {
        int band = row * strip->band_count / rows;
        strip->has_losses[band] |= losses[row] > 0;
        for (int lane = 0; lane < strip->lanes; lane++) {
            uint8_t cell = stage->grid.rows[row].cells[lane];
            if (cell > strip->cells[band][lane])
                strip->cells[band][lane] = cell_is_boss(stage->rules, cell) ? BOSS : cell;
        }
    }
}

void overview_draw(Rect rect, const Rating *rating)
{
    /* Going through 600 rows is not for every frame. */
    static Strip strip;
    static uint64_t gathered_for;
    Hash key = hash_start();
    HASH_FIELDS(&key, draft_revision(), rating->runs_ended, grid_view_row_count(), (int)rect.x, (int)rect.y,
                (int)rect.w, (int)rect.h);
    if (key.value != gathered_for)
        gather_rows(&strip, rect, grid_view_row_count(), rating->losses);
    gathered_for = key.value;
    shown = rect;
    focus_add((Widget){OVERVIEW, rect, tr("editor.overview"), .pointer_only = true});
    DRAW_STILL(paint_strip, strip);

    const Scroll *scroll = grid_view_scroll();
    float length = scroll->limit + scroll->view.h;
    Rect frame = part_of(rect, scroll->offset / length, (scroll->offset + scroll->view.h) / length, 0, 1);
    shape_round_outline(rect_inset(frame, 1 - PADDING, 1 - PADDING), 8, 2, COLOUR_TEXT);
}
