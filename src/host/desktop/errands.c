#include "host/desktop/errands.h"

#include <SDL.h>

#include "screens/app.h"

void errands_run(void)
{
    const Errand *errand = errand_take();
    if (errand != NULL && errand->type == ERRAND_OPEN_LINK)
        SDL_OpenURL(buffer_text(&errand->text));
}
