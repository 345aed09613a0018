#include "arcade/replay/replay_inputs.h"

#include "base/base64.h"
#include "base/zlib.h"

enum {
    NUMBER_WIDTH_MAX = 18, /* bits; enough for the count of inputs */
    CHANGE_CODE_BITS_MAX = 33,
    PACKED_BYTES_MAX =
        (2 * NUMBER_WIDTH_MAX + RUN_PLAYERS_MAX * RECORDING_TICKS_MAX * 2 * CHANGE_CODE_BITS_MAX) / 8 + 1,
};

typedef struct {
    Buffer bytes;
    size_t at; /* the next bit to write or read, the highest of each byte first */
    bool damaged;
} Bits;

static void write_bit(Bits *bits, uint32_t bit)
{
    if (bits->at % 8 == 0)
        buffer_add(&bits->bytes, "", 1);
    ((unsigned char *)bits->bytes.data)[bits->at / 8] |= (unsigned char)(bit << (7 - bits->at % 8));
    bits->at++;
}

static uint32_t read_bit(Bits *bits)
{
    size_t at = bits->at++;
    bits->damaged |= at / 8 >= (size_t)bits->bytes.size;
    return bits->damaged ? 1 : buffer_bytes(&bits->bytes).data[at / 8] >> (7 - at % 8) & 1;
}

/* Exp-Golomb: 0 is "1", 1 is "010", 2 is "011", 3 is "00100". stb's deflate spends a whole byte on even the
 * commonest value, so it is this code that makes a hand's small movements cheap. */
static void write_number(Bits *bits, uint32_t number)
{
    uint32_t code = number + 1;
    int place = 0;
    for (; code >> place > 1; place++)
        write_bit(bits, 0);
    for (; place >= 0; place--)
        write_bit(bits, code >> place & 1);
}

static uint32_t read_number(Bits *bits)
{
    int zeros = 0;
    while (read_bit(bits) == 0)
        bits->damaged |= ++zeros >= NUMBER_WIDTH_MAX;
    uint32_t code = 1;
    for (; zeros > 0; zeros--)
        code = code << 1 | read_bit(bits);
    return code - 1;
}

/* Changes wrap at 16 bits, and are numbered 0, -1, 1, -2, 2 and so on. */
static void write_change(Bits *bits, int32_t from, int32_t to)
{
    int32_t change = (int16_t)(to - from);
    write_number(bits, (uint32_t)(change < 0 ? -2 * change - 1 : 2 * change));
}

static int32_t read_change(Bits *bits, int32_t from)
{
    int32_t number = (int32_t)read_number(bits);
    return from + (number % 2 == 1 ? -(number + 1) / 2 : number / 2);
}

static Input input_before(const Input *inputs, int32_t tick)
{
    return tick > 0 ? inputs[tick - 1] : (Input){0};
}

/* A hand tends to keep its speed, so an aim is coded against where that would have taken it. */
static int32_t expected_aim(const Input *inputs, int32_t tick)
{
    return 2 * input_before(inputs, tick).aim - input_before(inputs, tick - 1).aim;
}

/* All the buttons come before all the aims, so that deflate finds the long stretches where either rests. */
static void write_player(Bits *bits, const Input *inputs, int32_t count)
{
    for (int32_t tick = 0; tick < count; tick++)
        write_change(bits, input_before(inputs, tick).buttons, inputs[tick].buttons);
    for (int32_t tick = 0; tick < count; tick++)
        write_change(bits, expected_aim(inputs, tick), inputs[tick].aim);
}

static void read_player(Bits *bits, Input *inputs, int32_t count)
{
    for (int32_t tick = 0; tick < count; tick++)
        inputs[tick].buttons = (uint16_t)read_change(bits, input_before(inputs, tick).buttons);
    for (int32_t tick = 0; tick < count; tick++)
        inputs[tick].aim = (int16_t)read_change(bits, expected_aim(inputs, tick));
}

static void write_inputs(Bits *bits, const Recording *recording)
{
    write_number(bits, (uint32_t)recording->input_count);
    write_player(bits, recording->inputs, recording->input_count);
    if (recording->setup.players > 1)
        write_player(bits, recording->partner_inputs, recording->input_count);
}

static bool read_inputs(Bits *bits, Recording *recording)
{
    uint32_t count = read_number(bits);
    if (count > RECORDING_TICKS_MAX)
        return false;
    recording->input_count = (int32_t)count;
    read_player(bits, recording->inputs, recording->input_count);
    if (recording->setup.players > 1)
        read_player(bits, recording->partner_inputs, recording->input_count);
    return !bits->damaged && (bits->at + 7) / 8 == (size_t)bits->bytes.size;
}

void replay_inputs_pack(const Recording *recording, Buffer *text)
{
    Bits bits = {0};
    Buffer deflated = {0};
    write_inputs(&bits, recording);
    zlib_deflate(buffer_bytes(&bits.bytes), &deflated);
    base64_encode(buffer_bytes(&deflated), text);
    buffer_free(&deflated);
    buffer_free(&bits.bytes);
}

bool replay_inputs_unpack(Recording *recording, const char *text)
{
    Bits bits = {0};
    Buffer deflated = {0};
    bool read = base64_decode(text, &deflated) &&
                zlib_inflate(buffer_bytes(&deflated), PACKED_BYTES_MAX, &bits.bytes) &&
                read_inputs(&bits, recording);
    buffer_free(&deflated);
    buffer_free(&bits.bytes);
    return read;
}

size_t replay_inputs_length(const char *digits)
{
    Buffer padded = {0}, bytes = {0};
    buffer_add_text(&padded, digits);
    while (padded.size % 4 != 0) /* any four digits are three bytes */
        buffer_add_text(&padded, "A");
    base64_decode(buffer_text(&padded), &bytes);
    size_t size = zlib_stream_size(buffer_bytes(&bytes), PACKED_BYTES_MAX);
    buffer_free(&padded);
    buffer_free(&bytes);
    return (size * 4 + 2) / 3;
}
