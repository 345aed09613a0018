#include "screens/create/qr_dialog.h"

#include <string.h>

#include "screens/common/dialog.h"
#include "session/host_request.h"

enum { QUIET_MODULES = 4 }; /* the light border that a reader needs */

static Buffer modules;

void qr_dialog_open(const char *code)
{
    buffer_clear(&modules);
    host_request_send(REQUEST_MAKE_QR, "", code);
    dialog_open(DIALOG_QR, WIDGET_CLOSE);
}

void qr_dialog_take_modules(const char *text)
{
    buffer_clear(&modules);
    buffer_add_text(&modules, text);
}

/* A module is a whole number of pixels, and starts on one. */
static void draw_code(Rect room)
{
    int side = (int)sqrtf((float)modules.size);
    float pixel = 1 / draw_scale();
    float size = floorf(lesser(room.w, room.h) / pixel / (float)(side + 2 * QUIET_MODULES)) * pixel;
    Rect code = rect_around(rect_centre(room), size * (float)side, size * (float)side);
    code.x = roundf(code.x / pixel) * pixel;
    code.y = roundf(code.y / pixel) * pixel;
    shape_rect(rect_inset(code, -QUIET_MODULES * size, -QUIET_MODULES * size), WHITE);
    for (int y = 0; y < side; y++) {
        const char *row = modules.data + y * side;
        for (int x = 0; x < side; x++) {
            int dark = int_min((int)strspn(row + x, "1"), side - x);
            if (dark > 0)
                shape_rect((Rect){code.x + (float)x * size, code.y + (float)y * size, (float)dark * size, size},
                           RGB(0x000000));
            x += dark;
        }
    }
}

static Label news(void)
{
    return label_of(tr(modules.size > 0 ? "share.scan" : "loading.busy"));
}

static void draw(void)
{
    Rect room = rect_inset(display.rect, 4, 4);
    Rect side = display.shape == SHAPE_TALL ? cut_bottom(&room, 130, 0) : cut_right(&room, 220, 0);
    shape_rect(display.rect, COLOUR_INK);
    if (modules.size > 0)
        draw_code(room);
    side = rect_around(rect_centre(side), side.w - 24, 116);
    BUTTON(WIDGET_CLOSE, cut_bottom(&side, display.button_height, 0), tr("menu.close"));
    text_draw_wrapped(news().text, side, (TextStyle){TEXT_BODY - 1, COLOUR_TEXT, ALIGN_CENTRE, .fixed = true});
}

const Screen qr_dialog = {
    .name = "qr",
    .event = dialog_event,
    .draw = draw,
    .news = news,
};
