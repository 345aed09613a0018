/* Bytes as text, in the alphabet that is safe in a link (RFC 4648's base64url), with no padding. */
#pragma once

#include "base/buffer.h"

#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

void base64_encode(Bytes bytes, Buffer *out);

/* False for any text that base64_encode could not have written. */
bool base64_decode(const char *text, Buffer *out);
