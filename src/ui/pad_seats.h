/* Which gamepads play. Hosts report every pad, as some devices that call themselves pads are never pressed. There
 * are PADS_MAX seats: a pad takes one when it is first used, and with none free, that of the pad idle for longest.
 */
#pragma once

#include "ui/device_event.h"

enum { PAD_SEAT_NONE = -1 };

void pad_seats_reset(void);

/* The seat of the pad that sent an event, or PAD_SEAT_NONE if it is to be ignored. `*taken_over` says whether the
 * seat was another pad's until now. */
int pad_seats_find(const DeviceEvent *event, bool *taken_over);
