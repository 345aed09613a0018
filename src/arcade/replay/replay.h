/* Replay files. One carries its own level, so retuning a level never breaks it. Verifying proves that the result
 * follows from the inputs, not that a person played. docs/file-formats.md describes the format. */
#pragma once

#include "arcade/replay/recording.h"

enum { REPLAY_FORMAT = 2, REPLAY_BYTES_MAX = 4 << 20 };

/* Adds the replay of `run`, which `recording` followed. Fails if the run outlasted the recording. */
bool replay_write(const Recording *recording, const Run *run, Buffer *out, Error *error);

/* Reads a replay into `recording`, plays it into `run`, and checks every hash and the result that it claims.
 * The error names the file and gives the reason. */
bool replay_read(Recording *recording, Run *run, const char *file, Bytes bytes, Error *error);

/* The same, for a caller that wants only the finished run. */
bool replay_verify(Run *run, const char *file, Bytes bytes, Error *error);

/* For a link, which carries the inputs of replay_inputs_pack beside a file whose [inputs] section is empty. */
bool replay_write_without_inputs(const Recording *recording, const Run *run, Buffer *out, Error *error);
bool replay_read_with_inputs(Recording *recording, Run *run, const char *file, Bytes bytes, const char *inputs,
                             Error *error);

/* Adds {"game", "level", "seed", "ticks", "score", "stars", "outcome", "hash"}, on one line with no line end. */
void replay_result_json(const Run *run, Buffer *out);
