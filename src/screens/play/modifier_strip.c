#include "screens/play/modifier_strip.h"

#include "screens/common/emblems.h"
#include "ui/widgets.h"

enum { OPENING_TICKS = 170, NAME_TICKS = 80, POP_TICKS = 20, FADE_TICKS = 12 };

/* How a modifier stands, from its house keys. */
typedef struct {
    int32_t acted_tick, charge;
    bool is_spent;
} Standing;

static Standing standing_of(const Run *run, const Modifier *modifier)
{
    Standing standing = {TICK_NEVER, -1, true};
    for (const KeyChange *change = modifier->changes; change < modifier->changes + modifier->change_count;
         change++) {
        int key = change->key - MODIFIER_HOUSE_KEYS;
        standing.is_spent = standing.is_spent && key >= 0 && house_is_spent(&run->house, key);
        if (key < 0)
            continue;
        standing.acted_tick = int_max(standing.acted_tick, run->house.acted_ticks[key]);
        if (standing.charge < 0)
            standing.charge = house_charge(&run->house, run->setup.rules, key);
    }
    return standing;
}

static void draw_name(const char *text, Rect emblem, float opacity)
{
    TextStyle style = {by_shape(TEXT_BODY, TEXT_SMALL, TEXT_SMALL), COLOUR_TEXT, ALIGN_CENTRE, .bold = true};
    Rect pill = {rect_right(emblem) + 4, rect_centre(emblem).y - 12, text_width(text, style) + 18, 24};
    draw_push();
    draw_fade(opacity);
    pill_draw(pill);
    text_draw(text, pill, style);
    draw_pop();
}

static void draw_emblem(const RunView *view, const Modifier *modifier, Rect rect)
{
    Standing standing = standing_of(&view->run, modifier);
    float since = (float)(view->age_ticks - standing.acted_tick);
    shape_disc(rect_centre(rect), rect.w / 2, colour_fade(COLOUR_INK, 0.6F));
    if (standing.charge > 0)
        shape_arc((Arc){rect_centre(rect), rect.w / 2 - 1, 0, TURN * (float)standing.charge / 100}, 2, COLOUR_STAR);
    float inset = rect.w * (0.13F - (display.reduced_motion ? 0 : 0.35F * ramp(since, POP_TICKS, 0)));
    sprite_fit(modifier_emblem(modifier->id), rect_inset(rect, inset, inset),
               colour_fade(WHITE, standing.is_spent && since > NAME_TICKS ? 0.35F : 1));
    /* Perks are known by then, and eight names would hide the field. */
    bool is_new = catalogue_find(modifier->id)->kind == MODIFIER_TWIST;
    float opening = is_new ? ramp((float)view->age_ticks, OPENING_TICKS, OPENING_TICKS - FADE_TICKS) : 0;
    float shown = greater(opening, standing.acted_tick > 0 ? ramp(since, NAME_TICKS, NAME_TICKS - FADE_TICKS) : 0);
    if (shown > 0 && !run_over(&view->run))
        draw_name(modifier_name(modifier->id), rect, shown);
}

void modifier_strip_draw(const RunView *view, const HudLayout *layout)
{
    const Modifiers *modifiers = &view->run.modifiers;
    const float size = by_shape(36, 24, 26), gap = by_shape(6, 3, 4);
    /* On a wide screen there is room for it beside the field. */
    float gutter = layout->field.x - rect_right(layout->left);
    float x = display.shape == SHAPE_WIDE && gutter >= size + 4 ? layout->field.x - (gutter + size) / 2
                                                                : layout->field.x + 3;
    Rect rect = {x, layout->field.y + layout->top_strip + by_shape(56, 40, 48), size, size};
    for (const Modifier *modifier = modifiers->items; modifier < modifiers->items + modifiers->count; modifier++) {
        if (modifier_emblem(modifier->id) == SPRITE_NONE)
            continue;
        draw_emblem(view, modifier, rect);
        rect.y += size + gap;
    }
    if (view->run.house.points != 100)
        DRAW_TEXT(label("%d%%", view->run.house.points).text, ((Rect){rect.x - 2, rect.y, 60, 18}), TEXT_CAPTION,
                  COLOUR_STAR, .bold = true, .outline = COLOUR_INK);
}
