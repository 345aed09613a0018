/* Standard output and standard error, which posix/ and windows/ each reach in their way, for terminal.h. */
#pragma once

#include <stdio.h>

#include "base/common.h"

/* Joins the terminal that the program was started from, if any. The program calls it before it prints. */
void console_start(void);

/* Writes UTF-8 to `stdout` or `stderr`. A file or a pipe gets exactly those bytes. */
void console_write(FILE *stream, const char *text, size_t size);

/* Whether what is written to `stderr` goes nowhere, as when the program is started by its icon on Windows. */
bool console_is_missing(void);
