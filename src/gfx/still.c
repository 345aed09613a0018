#include "gfx/still.h"

void still_draw(const Still *still)
{
    draw_push();
    still->paint(still->look);
    draw_pop();
}
