/* Writes JSON, and minds its commas and escapes:
 *
 *     Json json = {.out = &buffer};
 *     json_open_object(&json, NULL);
 *     json_text(&json, "game", "turret");
 *     json_close_object(&json);                    {"game": "turret"}
 *
 * `key` is NULL for the outermost value and for an array's items. An outermost array has one item a line, and all
 * else is on one line. */
#pragma once

#include "base/buffer.h"

typedef struct {
    Buffer *out;
    int depth;
    bool has_items; /* the object or array that is open */
} Json;

void json_open_object(Json *json, const char *key);
void json_close_object(Json *json);
void json_open_array(Json *json, const char *key);
void json_close_array(Json *json);

/* Every control character is escaped, so the result is safe in a terminal too. */
void json_text(Json *json, const char *key, const char *text);

void json_int(Json *json, const char *key, int64_t value);
void json_bool(Json *json, const char *key, bool value);

/* A number that has been formatted already, such as "0.125". */
void json_number(Json *json, const char *key, const char *digits);
