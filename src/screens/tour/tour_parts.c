#include "screens/tour/tour_parts.h"

#include "engine/scenery.h"
#include "screens/common/emblems.h"
#include "screens/common/labels.h"
#include "screens/common/menu_frame.h"

static void paint_dusk(const void *look)
{
    enum { PEAKS = 11 };
    const Rect *sky = look;
    Rect all = draw_visible();
    shape_gradient_stops(all, (const Colour[]){RGB(0x171340), RGB(0x2B1A62), RGB(0x3A2078), RGB(0x1D1748)}, 4);
    stars_scatter((Rect){0, 0, sky->w, sky->h * 0.6F});
    Vec ridge[PEAKS];
    for (int i = 0; i < PEAKS; i++)
        ridge[i] = (Vec){all.x + all.w * (float)i / (PEAKS - 1), sky->h * mix(0.6F, 0.68F, noise(i, 7))};
    shape_band(ridge, PEAKS, (Vec){0, sky->h * 0.5F}, RGB(0x251B58), RGB(0x14122F));
}

Rect tour_draw_frame(Rect *header)
{
    DRAW_STILL(paint_dusk, display.rect);
    return menu_frame_draw_header(TOUR_BACK, header);
}

void tour_draw_title(Rect header, const Tour *tour, const char *title)
{
    Label caption = label("%s · %s", tr("home.tour"), tr_count("tour.rank", tour->terms.rank).text);
    caption_draw(caption.text, cut_top(&header, header.h * 0.4F, 0), TOUR_ACCENT, ALIGN_LEFT);
    DRAW_TEXT(title, header, by_shape(26, 18, 18), COLOUR_TEXT, .bold = true);
}

Label tour_stage_label(const Tour *tour)
{
    return tr_fill("tour.stage_of", tr_number(int_min(tour_stages_won(tour) + 1, TOUR_STAGES)).text,
                   tr_number(TOUR_STAGES).text);
}

/* ---- The path ---- */

/* `stage` may lie between two. */
static Vec path_at(Rect line, float stage)
{
    return rect_at(line, stage / (TOUR_STAGES - 1), 0.5F + 0.5F * wave(stage / 2 + 0.25F));
}

static void draw_badge(Vec node, float radius, const char *text, Colour colour)
{
    float size = greater(radius * 0.48F, 8);
    Vec at = vec_move(node, radius * 0.66F, radius * 0.66F);
    shape_disc(at, size + 1.5F, COLOUR_INK);
    shape_disc(at, size, colour);
    DRAW_TEXT(text, rect_around(at, 2 * size, 2 * size), size * 1.35F, COLOUR_INK, ALIGN_CENTRE, .bold = true,
              .fixed = true);
}

static void draw_won_stage(Vec at, float radius, const TourAttempt *attempt)
{
    const GameLook *look = &attempt->door.game->look;
    shape_disc(at, radius, colour_mix(COLOUR_INK, look->accent, 0.3F));
    shape_ring(at, radius - 1, 2, look->accent);
    sprite_fit(look->icon, rect_around(at, radius * 1.45F, radius * 1.45F), WHITE);
    if (attempt->grade != GRADE_NONE)
        draw_badge(at, radius, grade_names[attempt->grade], grade_colour((Grade)attempt->grade));
}

static void draw_later_stage(Vec at, float radius, int stage)
{
    if ((stage + 1) % TOUR_ACT_STAGES == 0) {
        float size = radius * (stage + 1 == TOUR_STAGES ? 2.5F : 1.9F);
        sprite_fit(SPRITE_NODE_BOSS, rect_around(at, size, size), WHITE);
        return;
    }
    shape_disc(at, radius * 0.72F, COLOUR_PANEL_TOP);
    shape_ring(at, radius * 0.72F, 1.5F, COLOUR_CHOSEN);
    DRAW_TEXT(tr_number(stage + 1).text, rect_around(at, radius, radius), greater(radius * 0.58F, 12), COLOUR_MUTED,
              ALIGN_CENTRE, .bold = true, .fixed = true);
}

static void draw_road(Rect line, float reached, float width)
{
    enum { STEPS = 10, POINTS = STEPS * (TOUR_STAGES - 1) + 1 };
    Vec points[POINTS];
    int gold = 0;
    for (int i = 0; i < POINTS; i++) {
        points[i] = path_at(line, (float)i / STEPS);
        gold += (float)i / STEPS <= reached;
    }
    shape_path(points, POINTS, 2 * width, colour_fade(COLOUR_INK, 0.5F));
    for (int i = gold; i < POINTS; i += display.shape == SHAPE_TALL ? 2 : 1)
        shape_disc(points[i], width * 0.35F, RGB(0x7076B8));
    if (gold > 1)
        shape_path(points, gold, width, COLOUR_STAR);
}

void tour_draw_path(Rect rect, const Tour *tour)
{
    float radius = lesser(rect.h * by_shape(0.34F, 0.47F, 0.47F), rect.w / TOUR_STAGES * 0.42F);
    Rect line = rect_inset(rect, radius * 1.15F, by_shape(radius * 1.1F, rect.h / 2, rect.h / 2));
    int won = tour_stages_won(tour), stage = 0;
    bool has_advanced = tour_phase(tour) == TOUR_PICKING;
    draw_road(line, (float)won - (has_advanced ? 1 - screen_tween(0.1F, 0.4F) : 0), by_shape(6, 3, 3));
    for (int i = 0; i < tour->attempt_count; i++) {
        if (tour->attempts[i].outcome == OUTCOME_WON)
            draw_won_stage(path_at(line, (float)stage++), radius, &tour->attempts[i]);
    }
    for (stage = won + 1; stage < TOUR_STAGES; stage++)
        draw_later_stage(path_at(line, (float)stage), radius, stage);
    if (won == TOUR_STAGES)
        return;
    Vec at = path_at(line, (float)won);
    float size = radius * 2.6F * (has_advanced ? ease_pop(screen_tween(0.4F, 0.3F)) : 1);
    if (!tour_is_over(tour))
        sprite_glow(at, size * (1.2F + 0.1F * wave(display_ambient_seconds() / 2)), colour_fade(COLOUR_STAR, 0.4F));
    sprite_fit(SPRITE_TOUR_DOOR, rect_around(at, size, size), WHITE);
    draw_badge(at, radius, tr_number(won + 1).text, tour_is_over(tour) ? COLOUR_WARNING : COLOUR_STAR);
}

/* ---- Hearts and perks ---- */

void tour_draw_hearts(Rect rect, const Tour *tour)
{
    for (int i = 0; i < TOUR_HEARTS; i++)
        sprite_fit(i < tour_hearts(tour) ? SPRITE_HEART : SPRITE_HEART_EMPTY, rect_column(rect, i, TOUR_HEARTS, 2),
                   WHITE);
}

void tour_draw_broken_heart(Rect square, float broken)
{
    float scale = square.h / sprite_size(SPRITE_TOUR_HEART_LEFT).y * 0.9F, apart = ease_out(broken);
    sprite_glow(rect_centre(square), square.h * 0.9F, colour_fade(COLOUR_DANGER, 0.35F));
    for (int half = 0; half < 2; half++) {
        float side = half == 0 ? -apart : apart;
        DRAW_SPRITE(half == 0 ? SPRITE_TOUR_HEART_LEFT : SPRITE_TOUR_HEART_RIGHT,
                    vec_move(rect_centre(square), side * square.h * 0.09F, side * square.h * 0.02F), scale,
                    .angle = side * 0.18F);
    }
}

void tour_draw_perks(Rect rect, const Tour *tour, const CatalogueEntry *pending)
{
    const CatalogueEntry *perks[TOUR_STAGES + 1];
    int count = tour_perks(tour, perks);
    if (pending != NULL)
        perks[count++] = pending;
    const float gap = by_shape(8, 3, 3), height = by_shape(48, 36, 36);
    TextStyle style = {TEXT_CAPTION, COLOUR_SOFT, .bold = true, .caps = true, .fixed = true};
    Rect rest = rect_around(rect_centre(rect), rect.w - 12, height);
    cut_left(&rest, text_draw(tr("tour.your_perks"), rest, style), by_shape(16, 8, 8));
    style = (TextStyle){TEXT_BODY - 1, .bold = true};
    float named_width = 0;
    for (int i = 0; i < count; i++)
        named_width += height + text_width(modifier_name(perks[i]->id), style) + 16 + gap;
    bool has_names = display.shape == SHAPE_WIDE && named_width <= rest.w;
    float size = lesser(height, (rest.w + gap) / (float)int_max(count, 1) - gap);
    rest = rect_around(rect_centre(rest), rest.w, size);
    if (count == 0)
        shape_ring(rect_centre(cut_left(&rest, size, gap)), size / 2 - 1, 1.5F, COLOUR_CHOSEN);
    for (int i = 0; i < count; i++) {
        const char *name = modifier_name(perks[i]->id);
        Rect chip = cut_left(&rest, size + (has_names ? text_width(name, style) + 16 : 0), gap);
        shape_round(chip, size / 2, COLOUR_RAISED);
        if (perks[i] == pending)
            shape_round_outline(chip, size / 2, 2, COLOUR_STAR);
        sprite_fit(modifier_emblem(perks[i]->id), rect_inset(cut_left(&chip, size, 0), size / 8, size / 8), WHITE);
        style.colour = perks[i] == pending ? COLOUR_STAR : COLOUR_TEXT;
        if (has_names)
            text_draw(name, chip, style);
    }
    rect.w = lesser(rest.x + 6 - rect.x, rect.w);
    WidgetState state = focus_add((Widget){TOUR_PERKS, rect, tr_count("tour.your_perks_count", count).text});
    if (state.hovered)
        shape_round(rect, BUTTON_RADIUS, colour_fade(WHITE, 0.06F));
    if (state.focused)
        focus_ring_draw(rect, BUTTON_RADIUS);
}

void tour_draw_standing(Rect panel, const Tour *tour)
{
    panel_draw(panel);
    Rect rest = rect_inset(panel, by_shape(20, 12, 12), by_shape(18, 10, 10));
    Rect header = cut_top(&rest, by_shape(54, 42, 42), 8);
    tour_draw_hearts(cut_right(&header, by_shape(120, 84, 84), 8), tour);
    tour_draw_title(header, tour, tr_number(tour_score(tour)).text);
    tour_draw_path(rect_around(rect_centre(rest), rest.w, lesser(rest.h, 80)), tour);
}

void tour_draw_text(const char *text, Rect box, TextStyle style)
{
    const float smallest = 11;
    while (text_wrapped_height(text, box.w, style) > box.h + 2 && style.size > smallest) {
        style.size -= style.fixed ? 1 : 0;
        style.fixed = true;
    }
    text_draw_wrapped(text, box, style);
}
