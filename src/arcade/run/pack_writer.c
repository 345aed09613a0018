#include "arcade/run/pack_writer.h"

#include "arcade/run/grid_text.h"

static int oldest_format(const Pack *pack)
{
    for (int i = 0; i < pack->level_count; i++) {
        const Level *level = &pack->levels[i];
        if (pack->rules != NULL ? level->grid != NULL || level_has_newer_keys(level, pack->rules)
                                : pack->format->grid_kind != NULL && pack->format->grid_kind(level) != NULL)
            return PACK_FORMAT;
    }
    return 1;
}

void pack_write(const Pack *pack, Buffer *out)
{
    buffer_format(out, "[pack]\nformat = %d\nid = %s\ngame = %s\n", oldest_format(pack), pack->id, pack->game);
    if (!str_equal(pack->name, pack->id))
        ini_write(out, "name", pack->name);
    if (pack->language.code != NULL)
        ini_write(out, "language", pack->language.code);
    for (const Level *level = pack->levels; level < pack->levels + pack->level_count; level++) {
        buffer_add_text(out, "\n");
        pack->format->write_level(level, pack, out);
        if (level->grid != NULL) {
            buffer_add_text(out, "\n");
            grid_write(level->grid, pack->rules->grid_format, level->id, out);
        }
    }
}
