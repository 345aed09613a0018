/* What a command is, and what commands share. To add one, write its file and list it here and in main.c. */
#pragma once

#include "arcade/run/pack.h"
#include "arcade/run/run.h"
#include "host/cli/arguments.h"

typedef enum { EXIT_OK, EXIT_FAILED /* a bad file or a failed check */, EXIT_USAGE } Exit;

typedef struct {
    const char *name, *summary;
    const char *operand; /* "GAME" or "FILE" */
    bool operand_optional;
    uint32_t required_flags, optional_flags; /* besides FLAGS_EVERYWHERE */
    /* The arguments have passed those checks. Anything but EXIT_OK comes with an error. */
    Exit (*run)(const Arguments *arguments, Error *error);
} Subcommand;

extern const Subcommand play_command, levels_command, sim_command, verify_command, watch_command, scores_command,
    export_command, import_command, merge_command, check_command, share_command, solve_command, daily_command,
    tour_command, bench_command;

/* What `solve` does for a word of 15 letters, without the printing: for `bench` to time. */
void solve_long_word(void);

/* Reads the levels of the game that the operand names: its own, or those of --pack. */
Exit command_read_pack(const Arguments *arguments, Pack *pack, Error *error);

/* The game's Adventure. It is left empty if the game has none, or --pack takes the place of its levels. */
Exit command_read_adventure(const Arguments *arguments, const Pack *originals, Pack *adventure, Error *error);

/* Prints a run's result, as JSON with --json and as a line for people otherwise. */
void command_print_result(const Arguments *arguments, const Run *run);
