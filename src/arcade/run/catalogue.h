/* The modifiers that ship with the arcade, from assets/modifiers.ini: twists, perks, and the pressure that a
 * Tour adds by act and by rank.
 *
 * An entry's words are the strings modifier.ID.name and modifier.ID.text, and its emblem is
 * assets/art/emblems/ID.svg. screens/common/emblems.h shows them. */
#pragma once

#include "arcade/run/modifier.h"

typedef enum { MODIFIER_TWIST, MODIFIER_PERK, MODIFIER_PRESSURE } ModifierKind;

enum { CATALOGUE_MAX = 64, HARDNESS_MAX = 3 };

typedef struct {
    const char *id;
    ModifierKind kind;
    int32_t hardness; /* of a twist: 1 changes a stage more than it hardens it, and HARDNESS_MAX hurts */
    int32_t price;    /* a perk that has one, */
    int32_t locked;   /* and one that a feat opens */
    const IniSection *section;
} CatalogueEntry;

/* Of one kind, in the file's order. */
int catalogue_count(ModifierKind kind);
const CatalogueEntry *catalogue_at(ModifierKind kind, int index);

/* NULL if there is none with that id. */
const CatalogueEntry *catalogue_find(const char *id);

/* Its place among those of its kind. */
int catalogue_index(const CatalogueEntry *entry);

/* It alone, as a set of its kind. */
static inline uint32_t catalogue_bit(const CatalogueEntry *entry)
{
    return 1U << catalogue_index(entry);
}

/* Whether it does anything in that game. */
bool catalogue_suits(const CatalogueEntry *entry, const GameRules *rules);

/* Adds it to a run's modifiers, if it suits the game and there is room. */
void catalogue_add(Modifiers *modifiers, const CatalogueEntry *entry, const GameRules *rules);

/* Reads ids with spaces or commas between them, as a bit for each by its place among its kind. With an error for
 * an id that is of no such entry, `*set` has the others. */
bool catalogue_read_set(uint32_t *set, ModifierKind kind, const char *ids, Error *error);

/* Adds those ids, each after a space. */
void catalogue_write_set(uint32_t set, ModifierKind kind, Buffer *out);

/* Whether nothing can hurt in that stage of a game's Adventure. Few twists would matter there, so the Daily and
 * the Tour pass it over. */
bool catalogue_is_harmless(const GameRules *rules, const char *level);

/* The file's `[daily]` key GAME.TWIST.NAME, or `usual` where it has none. */
int32_t catalogue_daily_key(const CatalogueEntry *twist, const GameRules *rules, const char *name, int32_t usual);
