#include "session/host_traits.h"

static HostTraits known;

void host_traits_set(HostTraits traits)
{
    known = traits;
}

HostTraits host_traits(void)
{
    return known;
}
