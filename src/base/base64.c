#include "base/base64.h"

#include <string.h>

enum { DIGIT_BITS = 6, DIGIT_MASK = (1 << DIGIT_BITS) - 1, BYTE_BITS = 8 };

static const char digits[] = BASE64_DIGITS;

void base64_encode(Bytes bytes, Buffer *out)
{
    uint32_t bits = 0;
    int waiting = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        bits = bits << BYTE_BITS | bytes.data[i];
        for (waiting += BYTE_BITS; waiting >= DIGIT_BITS; waiting -= DIGIT_BITS)
            buffer_add(out, &digits[bits >> (waiting - DIGIT_BITS) & DIGIT_MASK], 1);
    }
    if (waiting > 0)
        buffer_add(out, &digits[bits << (DIGIT_BITS - waiting) & DIGIT_MASK], 1);
}

bool base64_decode(const char *text, Buffer *out)
{
    uint32_t bits = 0;
    int waiting = 0;
    for (; *text != '\0'; text++) {
        const char *digit = strchr(digits, *text);
        if (digit == NULL)
            return false;
        bits = bits << DIGIT_BITS | (uint32_t)(digit - digits);
        waiting += DIGIT_BITS;
        if (waiting >= BYTE_BITS) {
            waiting -= BYTE_BITS;
            buffer_add(out, &(unsigned char){(unsigned char)(bits >> waiting)}, 1);
        }
    }
    return waiting < DIGIT_BITS && (bits & ((1U << waiting) - 1)) == 0;
}
