#include "host/desktop/speaker.h"

#include <SDL.h>

#include "audio/synth.h"
#include "host/desktop/system.h"

enum { SAMPLE_RATE = 48000, CHANNELS = 2, BUFFER_FRAMES = 512 /* 11 ms */ };

static struct {
    SDL_mutex *mutex; /* guards the synthesiser, `device` and `filled_ms` */
    SDL_Thread *opener;
    SDL_AudioDeviceID device; /* 0 for none */
    double filled_ms;         /* when it last asked for samples */
    bool running;
} speaker;

static void fill(void *unused, Uint8 *stream, int size)
{
    (void)unused;
    SDL_LockMutex(speaker.mutex);
    speaker.filled_ms = system_steady_ms();
    synth_mix((float *)(void *)stream, size / (CHANNELS * (int)sizeof(float)), SAMPLE_RATE);
    SDL_UnlockMutex(speaker.mutex);
}

static int open_device(void *unused)
{
    (void)unused;
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = CHANNELS,
                            .samples = BUFFER_FRAMES,
                            .callback = fill};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return 0;
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    SDL_LockMutex(speaker.mutex);
    speaker.device = device;
    SDL_UnlockMutex(speaker.mutex);
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT}); /* wakes a still screen's loop, to start the music */
    return 0;
}

bool speaker_open(Error *error)
{
    if (!synth_load(error))
        return false;
    speaker.mutex = SDL_CreateMutex();
    if (speaker.mutex != NULL)
        speaker.opener = SDL_CreateThread(open_device, "open audio", NULL);
    return true;
}

/* SDL can't tell a device's delay. It asks for a buffer as the one before begins to play, so the next is heard
 * after those two. */
static double next_heard_ms(void)
{
    const double buffer_ms = 1000.0 * BUFFER_FRAMES / SAMPLE_RATE;
    return (speaker.running ? speaker.filled_ms : system_steady_ms()) + 2 * buffer_ms;
}

bool speaker_update(void)
{
    bool due = audio_commands_due(system_steady_ms());
    if (speaker.opener == NULL)
        return false;
    SDL_LockMutex(speaker.mutex);
    SDL_AudioDeviceID device = speaker.device;
    if (due && device != 0) {
        synth_set_heard_ms(next_heard_ms());
        synth_obey(audio_take_commands());
    }
    bool wanted = device != 0 && !synth_silent();
    SDL_UnlockMutex(speaker.mutex);
    /* Outside the lock: pausing waits for `fill`, which may be waiting for the lock. */
    if (wanted != speaker.running)
        SDL_PauseAudioDevice(device, !wanted);
    speaker.running = wanted;
    return wanted;
}

void speaker_close(void)
{
    SDL_WaitThread(speaker.opener, NULL);
    if (speaker.device != 0)
        SDL_CloseAudioDevice(speaker.device);
    SDL_DestroyMutex(speaker.mutex);
    SDL_zero(speaker);
}
