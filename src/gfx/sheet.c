#include "gfx/sheet.h"

#include "base/str.h"

static Sprite find(const char *sheet, const char *name)
{
    Label path = label("%s/%s", sheet, name);
    for (int i = SPRITE_NONE + 1; i < SPRITE_COUNT; i++) {
        if (str_equal_any_case(sprite_places[i].name, path.text))
            return (Sprite)i;
    }
    return SPRITE_NONE;
}

Sprite sprite_named(const char *sheet, const char *name)
{
    Sprite sprite = find(sheet, name);
    return sprite != SPRITE_NONE ? sprite : find("common", name);
}
