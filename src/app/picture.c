#include "app/picture.h"

#include "gfx/glyphs.h"
#include "gfx/planes.h"
#include "gfx/resolution.h"
#include "gfx/sheet_needs.h"
#include "session/settings.h"
#include "ui/display.h"

/* Home shows six, and a stage adds its world's and its boss's. */
enum { SHEETS_HELD_MAX = 10 };

/* Pixels to a point, at which text looks sharp. A denser screen can lose the rest with no need of a front plane. */
static const float TEXT_DENSITY = 2;

/* An interface that changes on more than this share of the screen, as a map does while it scrolls, goes on the back
 * plane until it has been calm for a moment. Text that moves is not being read. */
static const float SWEEPING_SHARE = 0.4F, CALM_MS = 300;
enum { CALM_FRAMES = 3 }; /* so that one long frame is not taken for a calm */

/* A browser copies all of the front when any of it changes. Over a field it is drawn no more often than this. */
static const float FRONT_REST_MS = 45;

typedef struct {
    Graphics graphics;
    Resolution resolution;
    bool timed;    /* the last frame's time tells what its resolution costs */
    bool sweeping; /* the interface is on the back plane for now */
    bool swept;    /* the last frame changed most of the interface */
    bool had_front;
    float calm_ms;
    int calm_frames;
    float front_age_ms; /* since the front was last drawn */
} Picture;

static Picture picture;

void picture_start(void)
{
    picture = (Picture){.resolution = resolution_start(0)};
    picture_forget_textures();
}

void picture_set_graphics(Graphics graphics)
{
    picture.graphics = graphics;
    picture.resolution = resolution_start(graphics.refresh_ms);
}

void picture_set_sheet_ready(int sheet, bool ready)
{
    sheet_set_ready(sheet, ready);
    if (ready)
        planes_forget();
}

void picture_forget_textures(void)
{
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
        sheet_set_ready(sheet, false);
    glyphs_reset();
}

static float screen_pixels(void)
{
    return (float)display.width * (float)display.height;
}

static float back_share(void)
{
    int side = int_max(display.width, display.height);
    if (settings()->quality == QUALITY_HIGH || side > picture.graphics.surface_side_max)
        return 1;
    return resolution_share(
        settings()->quality == QUALITY_LOW ? RESOLUTION_PIXELS_LEAST : picture.resolution.pixels, screen_pixels());
}

static PlanesPlan plan(void)
{
    float back = back_share(), front = lesser(TEXT_DENSITY / display.density, 1);
    return (PlanesPlan){
        .width = display.width,
        .height = display.height,
        .scale = display.scale,
        .back_share = back,
        .front_share = front,
        .has_front = back < front && !picture.sweeping,
        .watch_interface = back < front,
        .front_may_rest = picture.front_age_ms < FRONT_REST_MS,
        .graphics = picture.graphics,
    };
}

void picture_rehearse(void (*draw)(void))
{
    planes_begin(plan());
    draw();
}

static void draw_planes(void (*draw)(void))
{
    picture_rehearse(draw);
    if (glyphs_overflowed()) {
        glyphs_reset();
        picture_rehearse(draw);
    }
    planes_end();
}

/* After the planes are drawn. A change of planes changes everything, which says nothing of the interface. */
static bool interface_swept(void)
{
    return plan().has_front == picture.had_front && planes_changed_share() > SWEEPING_SHARE;
}

/* A sweep that is sure to go on is caught at its first frame, and any other at its second. */
static void draw_sweeps_on_the_back(void (*draw)(void), float ms)
{
    picture.calm_ms += ms;
    picture.calm_frames++;
    if (picture.calm_ms >= CALM_MS && picture.calm_frames > CALM_FRAMES)
        picture.sweeping = false;
    draw_planes(draw);
    if (planes_front_rests()) {
        display_animate(); /* for the frame that brings it up to date */
        return;
    }
    picture.front_age_ms = 0;
    bool swept = interface_swept();
    bool goes_on = picture.swept || (display_is_animating() && !planes_have_field());
    picture.swept = swept;
    if (swept) {
        picture.calm_ms = 0;
        picture.calm_frames = 0;
    }
    if (swept && goes_on && !picture.sweeping) {
        picture.sweeping = true;
        draw_planes(draw);
    }
    if (picture.sweeping)
        display_animate(); /* for the frame that makes it sharp again */
}

/* A little above the screen's scale, as turned sprites blur. Phones are dense enough without, and short of memory.
 */
static float sheet_scale(void)
{
    return clamp(display.scale * 1.25F, 1.25F, display.shape == SHAPE_WIDE ? 3 : 2.5F);
}

const Frame *picture_make(void (*draw)(void), float ms)
{
    if (ms > 0 && picture.timed && settings()->quality == QUALITY_AUTO)
        resolution_note_frame(&picture.resolution, ms, screen_pixels());
    display.frugal = plan().watch_interface;
    picture.front_age_ms = ms > 0 ? picture.front_age_ms + ms : INFINITY;
    if (display.frugal) {
        draw_sweeps_on_the_back(draw, ms);
    } else {
        picture.sweeping = picture.swept = false;
        draw_planes(draw);
    }
    picture.had_front = plan().has_front;
    picture.timed = !picture.had_front || planes_have_field();

    Frame *frame = planes_hand_over();
    glyphs_hand_over(frame);
    sheet_needs_hand_over(frame, SHEETS_HELD_MAX);
    frame->sheet_scale = sheet_scale();
    return frame;
}
