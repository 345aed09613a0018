/* Which Screen each id stands for. A new screen gets an id in screens/common/screen_stack.h and a row here. */
#pragma once

#include "screens/common/screen_stack.h"

const Screen *route_to(ScreenId id);
