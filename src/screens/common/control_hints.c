#include "screens/common/control_hints.h"

#include "engine/pair_play.h"
#include "ui/widgets.h"

enum { ALONE = -1 };

static const float ROW_HEIGHT = 24, ROW_GAP = 4;
static const TextStyle STYLE = {.size = TEXT_CAPTION, .colour = COLOUR_SOFT};

static void draw_sentence(Rect rest, const char *game, const char *group, Using using)
{
    KeysText sentence = key_names_fill(tr_named("%s.%s.%s", game, group, using_name(using)));
    if (text_wrapped_height(sentence.text, rest.w, STYLE) <= rest.h)
        text_draw_wrapped(sentence.text, rest, STYLE);
}

static const char *cap_name(const Binding *control, Using using, int player)
{
    Binding bound = binding_chosen(control);
    return using == USING_PAD ? input_pad_name(bound.pad) : input_key_name(bound.keys[int_max(player, 0)]);
}

static bool has_name(const Binding *control, const char *name)
{
    return control->name != NULL && str_equal(control->name, name);
}

/* Neighbours with one name are one hint, which is never broken over two rows. */
static void draw_caps(Rect *rest, const Game *game, Using using, int player)
{
    const Binding *controls = player == ALONE ? game->controls : game->pair->controls;
    int count = player == ALONE ? game->control_count : game->pair->control_count;
    Rect row = {0};
    for (int first = 0, end = 1; first < count; first = end++) {
        if (controls[first].name == NULL || controls[first].only_pad > 1)
            continue;
        while (end < count && has_name(&controls[end], controls[first].name) && controls[end].only_pad <= 1)
            end++;
        const char *name =
            tr_named("%s.%s.%s", game->look.id, player == ALONE ? "control" : "pair", controls[first].name);
        float width = text_width(name, STYLE);
        for (int i = first; i < end; i++)
            width += keycap_width(cap_name(&controls[i], using, player));
        if (width > row.w && rest->h < ROW_HEIGHT)
            return;
        if (width > row.w)
            row = cut_top(rest, ROW_HEIGHT, ROW_GAP);
        for (int i = first; i < end; i++)
            keycap_draw(&row, cap_name(&controls[i], using, player));
        cut_left(&row, text_draw(name, row, STYLE), 12);
    }
}

static void draw(Rect rest, const Game *game, Using using, int player)
{
    if (using == USING_KEYS || using == USING_PAD)
        draw_caps(&rest, game, using, player);
    if (using != USING_KEYS)
        draw_sentence(rest, game->look.id, player == ALONE ? "using" : "pair", using);
}

void control_hints_draw(Rect rest, const GameEntry *game, Using using)
{
    if (game->action != NULL)
        draw(rest, game->action, using, ALONE);
    else
        draw_sentence(rest, game->look->id, "using", using);
}

void control_hints_draw_for_pair(Rect rest, const Game *game, Using using, int player)
{
    draw(rest, game, using, player);
}
