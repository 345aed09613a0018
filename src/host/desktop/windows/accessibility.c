#include "host/desktop/accessibility.h"

#include <windows.h>

static BOOL animations = TRUE;
static HIGHCONTRASTW contrast = {.cbSize = sizeof contrast};

void accessibility_ask(void)
{
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animations, 0);
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
}

void accessibility_read(int patience_ms, AppOptions *options)
{
    (void)patience_ms; /* Windows answers at once */
    options->reduced_motion = !animations;
    options->high_contrast = (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0;
}
