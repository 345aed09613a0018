/* Level packs in files: those of the packs folder and any that the user names. A saved edit is loaded at once. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/str.h"

/* Reads a file that holds a pack, or the code of one, and gives the pack's text. */
bool pack_file_read(const char *path, Buffer *text, Error *error);

/* Loads every .ini in DATA_FOLDER/packs, after `named` if that is not NULL. */
void pack_files_open(const char *data_folder, const char *named);

/* Watches a file that has just been opened by a button or a drop, if it is a pack. */
void pack_files_watch(const char *path);

/* Loads what has changed, at most a few times a second. Returns whether anything had. */
bool pack_files_update(void);

/* Whether there is any file to watch. */
bool pack_files_watching(void);
