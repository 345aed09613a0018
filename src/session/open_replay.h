/* The replay that was last opened, to watch, share or race. A failure to open one leaves the one before. */
#pragma once

#include "arcade/replay/recording.h"

/* A recording that has been verified. Keep it off the stack. */
typedef struct {
    Recording recording;
    Run result;
} Replay;

const Replay *open_replay(void);

void open_replay_set(const Replay *replay);

/* Opens a replay file. */
bool open_replay_read(const char *name, Bytes bytes, Error *error);

/* Opens the first challenge code in a text. */
bool open_replay_read_code(const char *name, const char *text, Error *error);

/* Opens a saved run's replay, under its player's present name. */
bool open_replay_of_run(const Fact *run, Error *error);

void open_replay_rename(const char *player);

/* Whether it is of one of the current player's saved runs. Names don't tell: two people may have the same. */
bool replay_is_own(const Replay *replay);
