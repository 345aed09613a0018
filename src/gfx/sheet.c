#include "gfx/sheet.h"

#include <string.h>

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
    size_t length = strcspn(name, "-");
    if (sprite == SPRITE_NONE && name[length] == '-')
        sprite = find(label("%s-%.*s", sheet, (int)length, name).text, name + length + 1);
    return sprite != SPRITE_NONE ? sprite : find("common", name);
}
