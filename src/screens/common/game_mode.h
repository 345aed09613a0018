/* How a game's levels and its Daily are started and described: one of the two tables of its entry in the registry.
 * The screens that all games share ask this, and never which game it is. Every action game has the same one, in
 * screens/play/action_mode.c. */
#pragma once

#include "arcade/daily/schedule.h"
#include "screens/common/records_page.h"
#include "screens/common/screen_stack.h"
#include "session/current_cup.h"

struct StageNote;

/* How the player has done in a day's Daily. */
typedef struct {
    bool played;
    int stars; /* a bit each */
    Label text;
} DailyResult;

/* A level as facts and addresses name it. */
typedef struct {
    const char *pack, *level;
} LevelName;

typedef struct GameMode {
    /* ---- Starting ---- */

    void (*start_level)(void);                          /* the chosen one */
    void (*start_daily)(const Daily *daily);            /* whose files are here. Any but today's is practice */
    void (*start_turn)(const Pack *pack, CupTurn turn); /* on the level that its seed picks */

    /* ---- Describing ---- */

    Label (*goal)(const Pack *pack, const Level *level, int star); /* a star's condition, as a task */
    DailyResult (*daily_result)(const Pack *originals, int32_t day);
    /* The chosen game's controls on one kind of device, as rows of a dialog. */
    void (*draw_controls)(Rect *rest, Using using);
    /* The records dialog numbers a game's tables. This gives the one to show first, and the next fills one in. */
    int (*first_records_table)(const Pack *pack, bool just_opened);
    void (*fill_records)(RecordsPage *page, const GameEntry *game, int table);
    /* Names of strings. */
    const char *best_name;     /* for the figure on its home card */
    const char *locked_reason; /* why a level is locked, given the number of the one before */
    const char *help_note;     /* the last line of its help */

    /* ---- Optional ---- */

    const Screen *(*own_screen)(ScreenId id); /* for SCREEN_OWN and DIALOG_OWN */
    LevelName (*own_level)(void);             /* that its screen shows */
    /* Starts such a level that is in no pack, as in free play. False if the name is of none. */
    bool (*start_own_level)(LevelName name);
    void (*open_map)(const Pack *pack); /* to fetch what its levels will need */
    const char *free_play_name;         /* a string's name, for a button on its map, */
    void (*start_free_play)(void);      /* and what that does */
    /* Adds the answers of a turn on that seed. False until they have been fetched. */
    bool (*list_answers)(const Pack *pack, uint32_t seed, Buffer *out);
    const char *credits; /* a string's name, for About */
    void (*stop)(void);  /* frees what it holds, as the arcade stops */

    /* For a game that the stage editor doesn't serve. The first opens its own page over Create, on a kept pack's
     * level or with NULL on a new one. The second starts the one level of a pack that came in a code. */
    void (*make_level)(const Pack *pack, int index);
    bool (*open_sent_level)(const Pack *pack, const struct StageNote *note, Error *error);
} GameMode;
