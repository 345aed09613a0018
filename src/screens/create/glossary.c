#include "screens/create/glossary.h"

#include <string.h>

#include "base/utf8.h"
#include "games/registry.h"
#include "ui/widgets.h"

#define NAME_END " | "

enum { CELLS_MAX = 96 }; /* a cell is a printable ASCII character */

static const char *find(const char *owner, const char *kind, const char *name)
{
    Label string = label("legend.%s.%s.%s", owner, kind, name);
    str_lower(string.text);
    return tr_find(string.text);
}

static Term term_of(const char *string, const char *name, const char *meaning)
{
    const char *name_end = string != NULL ? strstr(string, NAME_END) : NULL;
    if (name_end != NULL)
        return (Term){label("%.*s", (int)(name_end - string), string), name_end + strlen(NAME_END)};
    Term term = {label_of(name), string != NULL ? string : meaning};
    for (char *at = strchr(term.name.text, '_'); at != NULL; at = strchr(at, '_'))
        *at = ' ';
    if (name[0] >= 'a' && name[0] <= 'z')
        term.name.text[0] += 'A' - 'a';
    return term;
}

Term glossary_cell(const GameRules *rules, int cell)
{
    const GridCell *entry = &rules->grid_format->legend[cell];
    const char *string = cell == GRID_EMPTY ? tr("editor.eraser") : find(rules->id, "cell", entry->name);
    return term_of(string, entry->name, entry->meaning);
}

Term glossary_word(const GameRules *rules, int word)
{
    const GridWord *entry = &rules->grid_format->words[word];
    return term_of(find(rules->id, "word", entry->name), entry->name, entry->meaning);
}

Term glossary_key(const GameRules *rules, const Param *key)
{
    const char *owner = params_find(rules->level_params, key->name) == key ? rules->id : "level";
    return term_of(find(owner, "key", key->name), key->name, key->meaning);
}

const char *glossary_grid(const GameRules *rules)
{
    const char *own = find("level", "grid", rules->id);
    return own != NULL ? own : tr("editor.rows_note");
}

const char *glossary_lanes(const GameRules *rules)
{
    return find("level", "lanes", rules->id);
}

Label glossary_value(const Param *key, int32_t value)
{
    Label text = key->type == PARAM_WHOLE ? tr_number(value) : param_format(key, value);
    const char *word = key->type == PARAM_CHOICE ? text.text : key->unit;
    const char *translated = find("level", "word", word);
    word = translated != NULL ? translated : word;
    if (key->type == PARAM_CHOICE)
        return label_of(word);
    return label("%s%s%s", text.text, word[0] == '\0' || word[0] == '%' ? "" : " ", word);
}

/* Finding a sprite by its name is too slow to do for every cell of every frame. */
typedef struct {
    const GameRules *rules;
    Sprite sprites[CELLS_MAX];
    bool has_twin[CELLS_MAX];
} Pictures;

static const Pictures *pictures_of(const GameRules *rules)
{
    static Pictures known[GAMES_MAX];
    Pictures *pictures = known;
    while (pictures->rules != NULL && pictures->rules != rules)
        pictures++;
    if (pictures->rules == rules)
        return pictures;
    pictures->rules = rules;
    const GridCell *legend = rules->grid_format->legend;
    for (int cell = GRID_EMPTY + 1; cell < rules->grid_format->legend_count; cell++) {
        pictures->sprites[cell] = sprite_named(rules->id, legend[cell].sprite);
        for (int other = GRID_EMPTY + 1; other < cell; other++)
            pictures->has_twin[cell] |= pictures->sprites[other] == pictures->sprites[cell];
    }
    return pictures;
}

static void draw_initial(const char *name, Rect rect)
{
    char initial[UTF8_MAX + 1] = "";
    utf8_encode(utf8_next(&name), initial);
    Rect badge = {rect_right(rect) - 13, rect_bottom(rect) - 13, 14, 14};
    shape_round(badge, 4, COLOUR_TEXT);
    DRAW_TEXT(initial, badge, 11, COLOUR_INK, ALIGN_CENTRE, .bold = true, .fixed = true);
}

void cell_draw(const GameRules *rules, int cell, Rect rect)
{
    if (cell == GRID_EMPTY) {
        sprite_fit(SPRITE_EDITOR_ERASER, rect_inset(rect, rect.w * 0.12F, rect.h * 0.12F), COLOUR_WARNING);
        return;
    }
    const Pictures *pictures = pictures_of(rules);
    sprite_fit(pictures->sprites[cell], rect, WHITE);
    if (pictures->has_twin[cell])
        draw_initial(glossary_cell(rules, cell).name.text,
                     rect_around(rect_centre(rect), lesser(rect.w, rect.h * 1.2F), rect.h));
}
