/* The text of --help, made from the tables of commands and flags. */
#pragma once

#include "host/cli/command.h"

/* "pentacade verify FILE [--json]" */
Label help_usage(const Subcommand *command);

/* Prints the usage of those commands, the games, and the flags that the commands take. */
void help_print(const Subcommand *const *commands, int count);
