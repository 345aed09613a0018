#include "gfx/resolution.h"

#include "gfx/geometry.h"

enum { SPELL_FRAMES_LEAST = 6, SETTLING_FRAMES = 2 };

static const float SPELL_MS = 400, SIXTY_HZ_MS = 1000.0F / 60;
static const float SLOWEST_DISPLAY_MS = 45; /* a little over a film's 24 Hz */

/* As multiples of a smooth frame's time. One slow spell may be chance, but a crawl is not. */
static const float SLOW = 1.08F, CRAWLING = 2.1F;

/* As factors of the number of pixels. */
static const float STEP_UP = 1.25F, STEP_DOWN_LEAST = 0.8F;

static const float PATIENCE_FIRST_MS = 4000, PATIENCE_GROWTH = 4, NEXT_RISE_MS = 1500,
                   RESIGNATION_FIRST_MS = 120000;

Resolution resolution_start(float refresh_ms)
{
    refresh_ms = clamp(refresh_ms, SIXTY_HZ_MS, SLOWEST_DISPLAY_MS);
    return (Resolution){
        .pixels = INFINITY,
        .refresh_ms = refresh_ms,
        .smooth_ms = refresh_ms,
        .patience_ms = PATIENCE_FIRST_MS,
        .resignation_ms = RESIGNATION_FIRST_MS,
    };
}

static void change_to(Resolution *resolution, float pixels, float screen_pixels)
{
    resolution->pixels = pixels < screen_pixels * 0.95F ? greater(pixels, RESOLUTION_PIXELS_LEAST) : INFINITY;
    resolution->spell.frames = -SETTLING_FRAMES;
    resolution->smooth_for_ms = 0;
}

/* A slow pace that was taken for the display's may have been another program's doing, so it is not kept for good.
 */
static void reconsider_pace(Resolution *resolution, float frame_ms)
{
    if (frame_ms < resolution->smooth_ms * 0.8F) /* the display has sped up, as when a phone is plugged in */
        resolution->smooth_ms = resolution->refresh_ms = SIXTY_HZ_MS;
    if (resolution->smooth_ms == resolution->refresh_ms)
        return;
    resolution->resigned_for_ms += SPELL_MS;
    if (resolution->resigned_for_ms >= resolution->resignation_ms) {
        resolution->smooth_ms = resolution->refresh_ms;
        resolution->resignation_ms *= PATIENCE_GROWTH;
    }
}

static void note_smooth_spell(Resolution *resolution, float frame_ms, float screen_pixels)
{
    resolution->slow_spells = 0;
    resolution->descent_pixels = 0;
    resolution->smooth_for_ms += SPELL_MS;
    reconsider_pace(resolution, frame_ms);
    float wait_ms = resolution->rose ? NEXT_RISE_MS : resolution->patience_ms;
    if (resolution->smooth_for_ms < wait_ms)
        return;
    if (resolution->pixels < screen_pixels) {
        resolution->rose = true;
        resolution->pixels_before_rise = resolution->pixels;
        change_to(resolution, resolution->pixels * STEP_UP, screen_pixels);
    } else if (resolution->smooth_for_ms >= resolution->patience_ms) {
        resolution->rose = false; /* full resolution has proved itself */
    }
}

static void take_back_rise(Resolution *resolution, float screen_pixels)
{
    resolution->rose = false;
    resolution->patience_ms *= PATIENCE_GROWTH;
    change_to(resolution, resolution->pixels_before_rise, screen_pixels);
}

/* Stretching a picture has a cost of its own, so the descent may even have lost time. */
static bool descent_gained_nothing(const Resolution *resolution, float frame_ms)
{
    return resolution->descent_pixels >= 2 * RESOLUTION_PIXELS_LEAST && frame_ms <= SLOWEST_DISPLAY_MS &&
           frame_ms > resolution->descent_ms * 0.95F && frame_ms < resolution->descent_ms * 1.5F;
}

static void take_back_descent(Resolution *resolution, float screen_pixels)
{
    resolution->smooth_ms = resolution->descent_ms;
    resolution->resigned_for_ms = 0;
    resolution->slow_spells = 0;
    change_to(resolution, resolution->descent_pixels, screen_pixels);
}

static void note_slow_spell(Resolution *resolution, float frame_ms, float screen_pixels)
{
    float pixels = lesser(resolution->pixels, screen_pixels), shortfall = frame_ms / resolution->smooth_ms;
    resolution->smooth_for_ms = 0;
    resolution->slow_spells++;
    if (resolution->rose) {
        take_back_rise(resolution, screen_pixels);
    } else if (pixels <= RESOLUTION_PIXELS_LEAST) {
        if (descent_gained_nothing(resolution, frame_ms))
            take_back_descent(resolution, screen_pixels);
        resolution->descent_pixels = 0;
    } else if (resolution->slow_spells >= 2 || shortfall >= CRAWLING) {
        if (resolution->descent_pixels == 0) {
            resolution->descent_pixels = pixels;
            resolution->descent_ms = frame_ms;
        }
        /* Part of a frame's time is not for pixels, so they must fall by more than the time has to. */
        float factor = lesser(1 / (shortfall * sqrtf(shortfall)), STEP_DOWN_LEAST);
        change_to(resolution, pixels * factor, screen_pixels);
    }
}

void resolution_note_frame(Resolution *resolution, float ms, float screen_pixels)
{
    if (++resolution->spell.frames <= 0)
        return;
    float *longest = resolution->spell.longest_ms;
    longest[1] = greater(longest[1], lesser(longest[0], ms));
    longest[0] = greater(longest[0], ms);
    resolution->spell.ms += ms;
    float counted_ms = resolution->spell.ms - longest[0] - longest[1];
    if (resolution->spell.frames < SPELL_FRAMES_LEAST || counted_ms < SPELL_MS)
        return;
    float frame_ms = counted_ms / (float)(resolution->spell.frames - 2);
    resolution->spell.frames = 0;
    resolution->spell.ms = longest[0] = longest[1] = 0;
    if (frame_ms > resolution->smooth_ms * SLOW)
        note_slow_spell(resolution, frame_ms, screen_pixels);
    else
        note_smooth_spell(resolution, frame_ms, screen_pixels);
}

float resolution_share(float pixels, float screen_pixels)
{
    return pixels < screen_pixels ? sqrtf(pixels / screen_pixels) : 1;
}
