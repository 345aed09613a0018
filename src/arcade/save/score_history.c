#include "arcade/save/score_history.h"

#include <string.h>

enum { FIRST_STEP_TICKS = 8 };

void score_history_record(ScoreHistory *recorder, int32_t ticks, int32_t score)
{
    if (ticks != (int64_t)(recorder->count + 1) * FIRST_STEP_TICKS << recorder->doublings)
        return;
    recorder->samples[recorder->count++] = score;
    if (recorder->count < SCORE_HISTORY_SAMPLES)
        return;
    recorder->count /= 2;
    recorder->doublings++;
    for (int i = 0; i < recorder->count; i++)
        recorder->samples[i] = recorder->samples[2 * i + 1];
}

void score_history_write(const ScoreHistory *recorder, RunFact *run)
{
    run->curve[0] = '\0';
    for (int point = 1; point < SCORE_HISTORY_POINTS; point++) {
        int taken =
            int_min((int)(run->ticks * point / SCORE_HISTORY_POINTS / FIRST_STEP_TICKS >> recorder->doublings),
                    recorder->count);
        str_append(run->curve, sizeof run->curve, "%d ", taken > 0 ? recorder->samples[taken - 1] : 0);
    }
    str_append(run->curve, sizeof run->curve, "%d", (int)run->score);
}

void score_history_read(const RunFact *run, int32_t points[SCORE_HISTORY_POINTS])
{
    const char *rest = run->curve;
    for (int i = 0; i < SCORE_HISTORY_POINTS; i++) {
        size_t length = strcspn(rest, " ");
        int64_t score = run->score;
        str_to_int(label("%.*s", (int)length, rest).text, &score);
        points[i] = score < 0 ? 0 : score > SCORE_MAX ? SCORE_MAX : (int32_t)score;
        rest += length + (rest[length] == ' ');
    }
}
