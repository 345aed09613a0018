/* A run's life outside its ticks: saved when it ends, suspended when it is left unfinished, and brought back. */
#pragma once

#include "app/app.h"

/* Saves the result and the replay of the run being played. */
void outing_finish(void);

/* The player is leaving before the end. An endless run's score still counts, and so does a Daily's attempt. */
void outing_abandon(void);

/* Saves the run as it stands, for the next start. */
void outing_suspend(void);

/* The same, when something else takes the screen. It is then no longer the run being played. */
void outing_set_aside(void);

/* Shows, paused, the player's latest suspended run that suits the request. Returns whether there was one. */
bool outing_resume(const AppRequest *request);
