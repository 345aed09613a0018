#include "host/desktop/speaker.h"

#include <SDL.h>

#include "audio/audio.h"

enum { SAMPLE_RATE = 48000, CHANNELS = 2, BUFFER_FRAMES = 512 /* 11 ms */ };

static struct {
    SDL_mutex *mutex;
    SDL_Thread *opener;
    SDL_AudioDeviceID device; /* 0 for none; guarded by the mutex */
    bool running;
} speaker;

static void fill(void *unused, Uint8 *stream, int size)
{
    (void)unused;
    speaker_lock();
    audio_mix((float *)(void *)stream, size / (CHANNELS * (int)sizeof(float)), SAMPLE_RATE);
    speaker_unlock();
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
    speaker_lock();
    audio_stop(); /* sounds from before now would come late */
    speaker.device = device;
    speaker_unlock();
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT}); /* wakes a still screen's loop, to start the music */
    return 0;
}

void speaker_open(void)
{
    speaker.mutex = SDL_CreateMutex();
    if (speaker.mutex != NULL)
        speaker.opener = SDL_CreateThread(open_device, "open audio", NULL);
}

void speaker_lock(void)
{
    if (speaker.mutex != NULL)
        SDL_LockMutex(speaker.mutex);
}

void speaker_unlock(void)
{
    if (speaker.mutex != NULL)
        SDL_UnlockMutex(speaker.mutex);
}

bool speaker_update(void)
{
    speaker_lock();
    SDL_AudioDeviceID device = speaker.device;
    bool wanted = device != 0 && !audio_silent();
    speaker_unlock();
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
