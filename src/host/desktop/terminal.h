/* All that the program prints. Names and messages may hold text from anyone's file, so a control character is shown
 * as \x1B and the like, never sent for the terminal to obey. Only line ends and tabs pass. */
#pragma once

#include "base/common.h"

/* To standard output. */
void terminal_print(const char *format, ...) PRINTF_LIKE(1);

/* To standard error, after whatever output is waiting. */
void terminal_complain(const char *format, ...) PRINTF_LIKE(1);
