/* The bot of Downward's stages. At each glance it works out where its own hands have taken it since the picture,
 * imagines two legs of a way down through the rows that the picture shows, and plays the best until its next
 * glance. It errs by misjudging the way across, and after landing it waits until it has seen itself land. */
#pragma once

#include "games/downward/descent/descent.h"

Input descent_bot(const Descent *seen, Bot *bot);
