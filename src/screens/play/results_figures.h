/* The figures under a result's score: what it is made of, its grade, and the star conditions. */
#pragma once

#include "arcade/run/run.h"
#include "engine/game.h"

/* A stage's score part by part, or else the first three of the game's stats. */
float results_figures_height(const Run *run);
void results_figures_draw(Rect rect, const Game *game, const Run *run);

/* Stamps the grade in a square, if the run has one. `landed` runs from 0 to 1. */
void results_grade_draw(Rect square, const Run *run, float landed);

/* An endless level has none, nor has a stage of the Tour. */
bool results_show_stars(const Run *run);

/* Zero where there are no stars. */
float results_goals_height(const Run *run);
void results_goals_draw(Rect rect, const Run *run);
