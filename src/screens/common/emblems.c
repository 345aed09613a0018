#include "screens/common/emblems.h"

#include "arcade/run/catalogue.h"
#include "ui/widgets.h"

Sprite modifier_emblem(const char *id)
{
    const CatalogueEntry *entry = catalogue_find(id);
    return entry != NULL && entry->kind != MODIFIER_PRESSURE ? sprite_named("emblems", entry->id) : SPRITE_NONE;
}

const char *modifier_name(const char *id)
{
    return tr_named("modifier.%s.name", id);
}

const char *modifier_text(const char *id, const char *game)
{
    const char *own = game != NULL ? tr_find(label("modifier.%s.%s", id, game).text) : NULL;
    return own != NULL ? own : tr_named("modifier.%s.text", id);
}

void modifier_row_draw(Rect *rest, const char *id, const char *game)
{
    const float emblem = 40, gap = 10, name_height = 20;
    const TextStyle style = {TEXT_SMALL, COLOUR_SOFT};
    float height = text_wrapped_height(modifier_text(id, game), rest->w - emblem - gap, style);
    Rect row = cut_top(rest, greater(name_height + height, emblem), gap);
    sprite_fit(modifier_emblem(id), cut_left(&row, emblem, gap), WHITE);
    DRAW_TEXT(modifier_name(id), cut_top(&row, name_height, 0), TEXT_BODY, COLOUR_TEXT, .bold = true);
    text_draw_wrapped(modifier_text(id, game), row, style);
}
