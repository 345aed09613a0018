#include "screens/play/modifier_strip.h"

#include "engine/thumb_buttons.h"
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

/* To the emblem's right, unless that is off the screen, or over the cards while its left is free. */
static void draw_name(const char *text, Rect emblem, float opacity, const HudLayout *layout)
{
    TextStyle style = {by_shape(TEXT_BODY, TEXT_SMALL, TEXT_SMALL), COLOUR_TEXT, ALIGN_CENTRE, .bold = true};
    Rect pill = {rect_right(emblem) + 4, rect_centre(emblem).y - 12, text_width(text, style) + 18, 24};
    if (rect_right(pill) > display.rect.w || (emblem.x < layout->left.x && emblem.x - 4 >= pill.w))
        pill.x = emblem.x - 4 - pill.w;
    draw_push();
    draw_fade(opacity);
    /* Things in play pass behind it, and must stay in sight. */
    shape_round(pill, pill.h / 2,
                colour_fade(COLOUR_INK, rect_contains(layout->field, rect_centre(pill)) ? 0.4F : 1));
    style.outline = COLOUR_INK;
    text_draw(text, pill, style);
    draw_pop();
}

/* Returns how much of its name should show, from 0 to 1. */
static float draw_emblem(const RunView *view, const Modifier *modifier, Rect rect)
{
    Standing standing = standing_of(&view->run, modifier);
    float since = standing.acted_tick > 0 ? (float)(view->age_ticks - standing.acted_tick) : NAME_TICKS;
    shape_disc(rect_centre(rect), rect.w / 2, colour_fade(COLOUR_INK, 0.6F));
    if (standing.charge > 0)
        shape_arc((Arc){rect_centre(rect), rect.w / 2 - 1, 0, TURN * (float)standing.charge / 100}, 2, COLOUR_STAR);
    float inset = rect.w * (0.13F - (display.reduced_motion ? 0 : 0.35F * ramp(since, POP_TICKS, 0)));
    sprite_fit(modifier_emblem(modifier->id), rect_inset(rect, inset, inset),
               colour_fade(WHITE, standing.is_spent && since >= NAME_TICKS ? 0.35F : 1));
    /* Perks are known by then, and eight names would hide the field. */
    bool is_new = catalogue_find(modifier->id)->kind == MODIFIER_TWIST;
    float opening = is_new ? ramp((float)view->age_ticks, OPENING_TICKS, OPENING_TICKS - FADE_TICKS) : 0;
    return run_over(&view->run) ? 0 : greater(opening, ramp(since, NAME_TICKS, NAME_TICKS - FADE_TICKS));
}

typedef struct {
    Rect first;
    Vec step;
} Strip;

/* It keeps off the field where it can: in a column beside it or the cards, or on an upright phone in a row above or
 * below. */
static Strip place_strip(const HudLayout *layout)
{
    const float size = by_shape(36, 24, 26), step = size + by_shape(6, 3, 4);
    Rect field = layout->field;
    float gutter = field.x - rect_right(layout->left);
    if (display.shape == SHAPE_TALL && gutter < step) {
        if (field.y - rect_bottom(layout->bar) >= step + 4)
            return (Strip){{layout->bar.x, rect_bottom(layout->bar) + 6, size, size}, {step, 0}};
        if (rect_bottom(layout->room) - rect_bottom(field) >= step + 12 + THUMB_PAD_HEIGHT_MOST)
            return (Strip){{layout->bar.x, rect_bottom(field) + 6, size, size}, {step, 0}};
    }
    float x = field.x + 3;
    if (gutter >= size + 4)
        x = field.x - (gutter + size) / 2;
    else if (layout->left.x >= step + 8)
        x = layout->left.x - step - 4;
    return (Strip){{x, field.y + layout->top_strip + by_shape(56, 40, 48), size, size}, {0, step}};
}

void modifier_strip_draw(const RunView *view, const HudLayout *layout)
{
    const Modifiers *modifiers = &view->run.modifiers;
    Strip strip = place_strip(layout);
    bool is_row = strip.step.x > 0;
    struct {
        const char *id;
        Rect emblem;
        float opacity;
    } named = {0}; /* a row has room for one name, over its neighbours */
    Rect rect = strip.first;
    for (const Modifier *modifier = modifiers->items; modifier < modifiers->items + modifiers->count; modifier++) {
        if (modifier_emblem(modifier->id) == SPRITE_NONE)
            continue;
        float opacity = draw_emblem(view, modifier, rect);
        if (!is_row && opacity > 0) {
            draw_name(modifier_name(modifier->id), rect, opacity, layout);
        } else if (opacity > named.opacity) {
            named.id = modifier->id;
            named.emblem = rect;
            named.opacity = opacity;
        }
        rect = rect_move(rect, strip.step.x, strip.step.y);
    }
    if (view->run.house.points != 100)
        DRAW_TEXT(label("%d%%", view->run.house.points).text,
                  (is_row ? (Rect){rect.x, rect.y, 60, rect.h} : (Rect){rect.x - 2, rect.y, 60, 18}), TEXT_CAPTION,
                  COLOUR_STAR, .bold = true, .outline = COLOUR_INK);
    if (named.id != NULL)
        draw_name(modifier_name(named.id), named.emblem, named.opacity, layout);
}
