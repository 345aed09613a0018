/* Compression in the zlib format (RFC 1950), by stb. */
#pragma once

#include "base/buffer.h"

/* `bytes` must not be empty. */
void zlib_deflate(Bytes bytes, Buffer *out);

/* False if the stream is damaged or would grow past `size_max`, which bounds the memory that it can take. */
bool zlib_inflate(Bytes bytes, int size_max, Buffer *out);

/* The size of the stream that `bytes` start with, whatever follows it, or 0 if it is damaged. */
size_t zlib_stream_size(Bytes bytes, int size_max);
