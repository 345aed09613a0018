/* Makes the process die, or the disk fill up, at a chosen write. Counting writes keeps a seeded test repeatable. */
#pragma once

typedef enum { FAULT_NONE, FAULT_KILL, FAULT_FULL_DISK, FAULT_COUNT } Fault;

/* The fault comes after SQLite and the store have changed files that many more times. Call it in a child process.
 */
void faulty_disk_start(Fault fault, int changes);
