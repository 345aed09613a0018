#include "base/zlib.h"

#include <stb_image.h>
#include <stdlib.h>

#include "base/memory.h"

enum { EFFORT = 8, CHECKSUM_BYTES = 4 };

/* stb_image_write.h exports this, but declares it only beside its definition. */
unsigned char *stbi_zlib_compress(unsigned char *data, int data_len, int *out_len, int quality);

void zlib_deflate(Bytes bytes, Buffer *out)
{
    int size = 0;
    unsigned char *deflated = stbi_zlib_compress((unsigned char *)bytes.data, (int)bytes.size, &size, EFFORT);
    if (deflated == NULL)
        abort(); /* out of memory, as in base/memory.h */
    buffer_add(out, deflated, (size_t)size);
    free(deflated);
}

static uint32_t adler32(Bytes bytes)
{
    enum { MODULUS = 65521 };
    uint32_t low = 1, high = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        low = (low + bytes.data[i]) % MODULUS;
        high = (high + low) % MODULUS;
    }
    return high << 16 | low;
}

/* A stream ends with a checksum, which stb skips. */
static uint32_t checksum_before(const unsigned char *end)
{
    uint32_t checksum = 0;
    for (const unsigned char *at = end - CHECKSUM_BYTES; at < end; at++)
        checksum = checksum << 8 | *at;
    return checksum;
}

bool zlib_inflate(Bytes bytes, int size_max, Buffer *out)
{
    if (bytes.size < CHECKSUM_BYTES)
        return false;
    unsigned char *room = memory_new((size_t)size_max);
    int size = stbi_zlib_decode_buffer((char *)room, size_max, (const char *)bytes.data, (int)bytes.size);
    bool whole = size >= 0 && checksum_before(bytes.data + bytes.size) == adler32((Bytes){room, (size_t)size});
    if (whole)
        buffer_add(out, room, (size_t)size);
    memory_free(room);
    return whole;
}

size_t zlib_stream_size(Bytes bytes, int size_max)
{
    unsigned char *room = memory_new((size_t)size_max);
    int size = stbi_zlib_decode_buffer((char *)room, size_max, (const char *)bytes.data, (int)bytes.size);
    uint32_t checksum = adler32((Bytes){room, (size_t)int_max(size, 0)});
    memory_free(room);
    for (size_t end = CHECKSUM_BYTES; size >= 0 && end <= bytes.size; end++) {
        if (checksum_before(bytes.data + end) == checksum)
            return end;
    }
    return 0;
}
