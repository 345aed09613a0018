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

/* stb skips the checksum at the end of a stream. */
static bool checksum_matches(Bytes stream, Bytes inflated)
{
    uint32_t checksum = 0;
    for (size_t i = stream.size - CHECKSUM_BYTES; i < stream.size; i++)
        checksum = checksum << 8 | stream.data[i];
    return checksum == adler32(inflated);
}

bool zlib_inflate(Bytes bytes, int size_max, Buffer *out)
{
    if (bytes.size < CHECKSUM_BYTES)
        return false;
    unsigned char *room = memory_new((size_t)size_max);
    int size = stbi_zlib_decode_buffer((char *)room, size_max, (const char *)bytes.data, (int)bytes.size);
    bool whole = size >= 0 && checksum_matches(bytes, (Bytes){room, (size_t)size});
    if (whole)
        buffer_add(out, room, (size_t)size);
    memory_free(room);
    return whole;
}
