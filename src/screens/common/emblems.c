#include "screens/common/emblems.h"

#include "arcade/run/catalogue.h"
#include "ui/strings.h"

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
