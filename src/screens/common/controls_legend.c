#include "screens/common/controls_legend.h"

#include "screens/common/labels.h"
#include "ui/widgets.h"

static const float ROW_HEIGHT = 28, ROW_GAP = 6, ICON_SIZE = 24, ICON_GAP = 10;
static const TextStyle STYLE = {TEXT_SMALL, COLOUR_MUTED};

/* A game may have another one for its Originals. */
static const char *sentence(ControlsLegend legend)
{
    if (legend.using == USING_KEYS)
        return NULL;
    const char *game = legend.game->look.id, *device = using_name(legend.using);
    const char *other = legend.of_stage ? NULL : tr_find(label("%s.using.%s.originals", game, device).text);
    return other != NULL ? other : tr_named("%s.using.%s", game, device);
}

/* Pointers and sticks take a sentence, and keys and buttons a row for each thing that they do. */
static float lay_out(ControlsLegend legend, Rect rest, bool shown)
{
    const Game *game = legend.game;
    Using using = legend.using;
    static const Sprite icons[] = {SPRITE_ICON_MOUSE, SPRITE_ICON_FINGER, SPRITE_ICON_KEYS, SPRITE_ICON_PAD};
    float top = rest.y;
    const char *text = sentence(legend);
    if (text != NULL) {
        Rect row = cut_top(&rest, text_wrapped_height(text, rest.w - ICON_SIZE - ICON_GAP, STYLE), ROW_GAP);
        Rect icon = cut_left(&row, ICON_SIZE, ICON_GAP);
        if (shown) {
            sprite_fit(icons[using], icon, COLOUR_TEXT);
            text_draw_wrapped(text, row, STYLE);
        }
    }
    const Binding *listed[BINDINGS_MAX];
    int count = 0;
    for (const Binding *control = game->controls; control < game->controls + game->control_count; control++) {
        if ((legend.of_stage || !control->only_stages) && (legend.of_two || control->only_pad < 2))
            listed[count++] = control;
    }
    Rect row = {0};
    for (int i = 0; (using == USING_KEYS || using == USING_PAD) && i < count; i++) {
        const Binding *control = listed[i];
        if (i == 0 || !str_equal(listed[i - 1]->name, control->name))
            row = cut_top(&rest, ROW_HEIGHT, ROW_GAP);
        if (!shown)
            continue;
        keycap_draw(&row, using == USING_KEYS ? input_key_name(binding_chosen(control).keys[0])
                                              : input_pad_name(binding_chosen(control).pad));
        if (i + 1 == count || !str_equal(listed[i + 1]->name, control->name))
            text_draw(tr_named("%s.control.%s", game->rules->id, control->name), rect_inset(row, 2, 0), STYLE);
    }
    return rest.y - ROW_GAP - top;
}

float controls_legend_height(ControlsLegend legend, float width)
{
    return lay_out(legend, (Rect){.w = width}, false);
}

void controls_legend_draw(ControlsLegend legend, Rect rect)
{
    lay_out(legend, rect, true);
}
