#include "ui/pad_seats.h"

#include <math.h>
#include <string.h>

/* A stick that is pushed this far is not just resting off centre. */
static const float STICK_USED = 0.5F;

typedef struct {
    bool taken;
    int32_t pad;
    int64_t last_use;
} Seat;

static Seat seats[PADS_MAX];
static int64_t uses;

void pad_seats_reset(void)
{
    memset(seats, 0, sizeof seats);
}

static int seat_held_by(int32_t pad)
{
    for (int i = 0; i < PADS_MAX; i++) {
        if (seats[i].taken && seats[i].pad == pad)
            return i;
    }
    return PAD_SEAT_NONE;
}

/* The first pads keep to the order that the system gives them. */
static int free_seat_for(int32_t pad)
{
    if (pad < PADS_MAX && !seats[pad].taken)
        return pad;
    for (int i = 0; i < PADS_MAX; i++) {
        if (!seats[i].taken)
            return i;
    }
    return PAD_SEAT_NONE;
}

static int seat_idle_for_longest(void)
{
    int idlest = 0;
    for (int i = 1; i < PADS_MAX; i++) {
        if (seats[i].last_use < seats[idlest].last_use)
            idlest = i;
    }
    return idlest;
}

int pad_seats_find(const DeviceEvent *event, bool *taken_over)
{
    bool pressed = event->type == DEVICE_PAD_DOWN;
    bool used = pressed || (event->type == DEVICE_STICK && fmaxf(fabsf(event->x), fabsf(event->y)) > STICK_USED);
    int seat = seat_held_by(event->id);
    if (seat == PAD_SEAT_NONE)
        seat = free_seat_for(event->id);
    *taken_over = seat == PAD_SEAT_NONE && pressed;
    if (*taken_over)
        seat = seat_idle_for_longest();

    if (seat != PAD_SEAT_NONE && used)
        seats[seat] = (Seat){.taken = true, .pad = event->id, .last_use = ++uses};
    if (seat != PAD_SEAT_NONE && event->type == DEVICE_PAD_GONE)
        seats[seat] = (Seat){0};
    return seat;
}
