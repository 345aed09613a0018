/* Loaded into the desktop program with LD_PRELOAD, this writes the time of each frame that it presents, in ms. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for RTLD_NEXT
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

void SDL_RenderPresent(void *renderer);

void SDL_RenderPresent(void *renderer)
{
    static void (*present)(void *renderer);
    if (present == NULL)
        *(void **)&present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    printf("%.1f\n", (double)now.tv_sec * 1000 + (double)now.tv_nsec / 1000000);
    fflush(stdout);
}
