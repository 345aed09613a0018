/* The tables of `pentacade check`: how often each bot wins each level of a pack, and earns each star. */
#pragma once

#include "arcade/run/pack.h"

/* Prints a level's row as soon as it is known. While one takes long, standard error says how far it has come. */
void bot_report_print(const Pack *pack);
