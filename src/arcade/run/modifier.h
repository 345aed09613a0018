/* A modifier is data that changes some of a level's keys for one run, such as a gale or a glass heart:
 *
 *     [modifier gale]
 *     wind = 600              ; sets a key
 *     energy = add -20
 *     bomb_speed = times 1.5
 *
 * It may also change the keys of the house rules, which every game has. Whatever they add up to, every key stays
 * within its range. A replay carries those it was played with. */
#pragma once

#include "arcade/run/house_rules.h"
#include "arcade/run/id.h"
#include "base/hash.h"
#include "base/ini.h"
#include "base/params.h"

enum { MODIFIERS_MAX = 16, MODIFIER_CHANGES_MAX = 8 };
enum { MODIFIER_HOUSE_KEYS = LEVEL_PARAMS_MAX };

typedef enum { CHANGE_SET, CHANGE_ADD, CHANGE_TIMES } ChangeKind;

typedef struct {
    int32_t key; /* an index into the game's level keys, or from MODIFIER_HOUSE_KEYS on into the house's */
    ChangeKind kind;
    int32_t amount; /* as the key holds its values; for CHANGE_TIMES, a Fixed */
} KeyChange;

typedef struct {
    char id[ID_MAX];
    KeyChange changes[MODIFIER_CHANGES_MAX];
    int change_count;
} Modifier;

/* They apply in this order. */
typedef struct {
    Modifier items[MODIFIERS_MAX];
    int count;
} Modifiers;

/* Changes `values`, the struct that `keys` fill, and `house`. */
void modifiers_apply(const Modifiers *modifiers, ParamTable keys, void *values, HouseKeys *house);

/* Reads one `key = change` onto the end of a modifier's changes. */
bool modifier_read_change(Modifier *modifier, ParamTable keys, const char *name, const char *text, Error *error);

/* Reads a `[modifier ID]` section onto the end of the list. */
bool modifiers_read(Modifiers *modifiers, ParamTable keys, const Ini *ini, const IniSection *section, Error *error);

/* Writes a section for each, with a blank line before it. */
void modifiers_write(const Modifiers *modifiers, ParamTable keys, Buffer *out);

/* Adds nothing for an empty list. */
void modifiers_hash(const Modifiers *modifiers, Hash *hash);
