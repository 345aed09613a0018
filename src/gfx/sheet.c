#include "gfx/sheet.h"

#include <string.h>

#include "base/str.h"

static Sprite find(const char *sheet, const char *name)
{
    for (int i = SPRITE_NONE + 1; i < SPRITE_COUNT; i++) {
        const SpritePlace *place = &sprite_places[i];
        if (str_equal_any_case(place->name, name) && str_equal_any_case(sheets[place->sheet].name, sheet))
            return (Sprite)i;
    }
    return SPRITE_NONE;
}

Sprite sprite_named(const char *sheet, const char *name)
{
    Sprite sprite = find(sheet, name);
    size_t length = strcspn(name, "-");
    if (sprite == SPRITE_NONE && name[length] == '-')
        sprite = find(label("%s-%.*s", sheet, (int)length, name).text, name + length + 1);
    return sprite != SPRITE_NONE ? sprite : find("common", name);
}
