/* What is unusual about the platform, so that the screens promise nothing that it can't do. */
#pragma once

#include "base/common.h"

typedef struct {
    bool has_address; /* a code can be given as a link to it, and as a QR code */
    bool lacks_fullscreen;
    bool is_ios; /* its silent switch mutes a page, and a page on its Home Screen has storage of its own */
} HostTraits;

void host_traits_set(HostTraits traits);
HostTraits host_traits(void);
