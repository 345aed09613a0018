/* Prints a piano roll of each of Catcher's songs, as one SVG. scripts/piano-roll runs it. A note is gold if it is
 * in its chord and pink if it passes between two, and a line is a measure. */
#include <stdio.h>

#include "arcade/run/pack.h"
#include "support/tunes.h"

enum { EIGHTH_WIDTH = 4, NOTE_HEIGHT = 4, ROLL_HEIGHT = 66, MARGIN = 150, WIDTH = MARGIN + 380 * EIGHTH_WIDTH };

static void print_box(int x, int y, int width, int height, const char *colour)
{
    printf("<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>\n", x, y, width, height, colour);
}

static void print_roll(const Level *level, int top)
{
    Tune tune = tune_of(level);
    printf("<text x='6' y='%d' fill='#F4F2FF' font-family='sans-serif' font-size='13'>%s %s</text>\n", top + 36,
           level->id, level->name);
    print_box(MARGIN, top + 4, tune.length * EIGHTH_WIDTH, ROLL_HEIGHT - 8, "#1B1F3F");
    for (int i = 0; i < tune.length; i += tune.measure_eighths)
        print_box(MARGIN + i * EIGHTH_WIDTH, top + 4, 1, ROLL_HEIGHT - 8, "#2A3060");
    for (int i = 0; i < tune.length; i++) {
        if (tune.notes[i] == TUNE_REST)
            continue;
        int length = 1;
        while (i + length < tune.length && tune.held[i + length] && tune.notes[i + length] == TUNE_REST)
            length++;
        print_box(MARGIN + i * EIGHTH_WIDTH, top + 7 + (TUNE_NOTE_COUNT - 1 - tune.notes[i]) * NOTE_HEIGHT,
                  length * EIGHTH_WIDTH + 1, NOTE_HEIGHT,
                  tune_in_chord((TuneNote)tune.notes[i], tune.chords[i]) ? "#FFD35C" : "#FF6FB5");
    }
}

int main(void)
{
    Pack pack;
    Error error;
    if (!pack_read_adventure(&pack, "catcher", &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'>\n", WIDTH,
           pack.level_count * ROLL_HEIGHT);
    print_box(0, 0, WIDTH, pack.level_count * ROLL_HEIGHT, "#0E1024");
    for (int i = 0; i < pack.level_count; i++)
        print_roll(&pack.levels[i], i * ROLL_HEIGHT);
    puts("</svg>");
    return 0;
}
