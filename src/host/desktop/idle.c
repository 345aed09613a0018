#include "host/desktop/idle.h"

#include <SDL.h>

enum { PAD_POLL_MS = 16, HIDDEN_PAD_POLL_MS = 250 };

int idle_follow_picture(bool moved, bool hidden, double now_ms)
{
    static double awake_until_ms;
    if (hidden)
        awake_until_ms = now_ms;
    else if (moved)
        awake_until_ms = now_ms + IDLE_AWAKE_MS;
    if (now_ms >= awake_until_ms) {
        SDL_EnableScreenSaver();
        return IDLE_FOR_EVER;
    }
    SDL_DisableScreenSaver();
    return (int)(awake_until_ms - now_ms) + 1;
}

void idle_wait(int timeout_ms, bool hidden)
{
    if (SDL_NumJoysticks() <= 0) {
        SDL_WaitEventTimeout(NULL, timeout_ms);
        return;
    }
    /* SDL can't sleep on a pad, and would look at it every millisecond. */
    int step_ms = hidden ? HIDDEN_PAD_POLL_MS : PAD_POLL_MS;
    for (int64_t waited_ms = 0; timeout_ms == IDLE_FOR_EVER || waited_ms < timeout_ms; waited_ms += step_ms) {
        SDL_PumpEvents();
        if (SDL_HasEvents(SDL_QUIT, SDL_LASTEVENT))
            return;
        SDL_Delay((Uint32)step_ms);
    }
}
