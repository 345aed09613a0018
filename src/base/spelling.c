#include "base/spelling.h"

#include <string.h>

#include "base/str.h"

enum { LENGTH_MAX = 40 };

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static int distance(const char *a, int a_length, const char *b, int b_length)
{
    int edits[LENGTH_MAX + 1][LENGTH_MAX + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int fewest = i + j;
            if (i > 0 && j > 0)
                fewest = int_min(int_min(edits[i - 1][j], edits[i][j - 1]) + 1,
                                 edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                fewest = int_min(fewest, edits[i - 2][j - 2] + 1);
            edits[i][j] = fewest;
        }
    }
    return edits[a_length][b_length];
}

void guess_offer(Guess *guess, const char *name)
{
    error_add_choice(&guess->choices, guess->count++, name);
    size_t written = strlen(guess->written), length = strlen(name);
    if (written > LENGTH_MAX || length > LENGTH_MAX)
        return;
    int edits = distance(guess->written, (int)written, name, (int)length);
    if (edits <= int_max((int)length / 3, 1) && (guess->nearest == NULL || edits < guess->distance)) {
        guess->nearest = name;
        guess->distance = edits;
    }
}

bool guess_explain(const Guess *guess, Error *error)
{
    if (guess->nearest != NULL)
        str_append(error->message, sizeof error->message, "; did you mean \"%s\"?", guess->nearest);
    else
        str_append(error->message, sizeof error->message, "; choose one of%s", guess->choices.message);
    return false;
}
