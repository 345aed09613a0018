#include "session/run_summary.h"

#include <string.h>

#define PREFIX "\nsummary\t"

void run_summary_write(const RunSummary *summary, Buffer *out)
{
    const RunFact *run = &summary->run;
    buffer_format(out, PREFIX "%s\t%s\t%s\t%lld\t%s\t%d", run->game, run->pack, run->level, (long long)run->score,
                  summary->player, (int)run->players);
}

/* Copies the text up to the next tab, and returns what follows that. */
static const char *read_field(char *field, size_t size, const char *text)
{
    size_t length = strcspn(text, "\t");
    str_format(field, size, "%.*s", (int)length, text);
    return text + length + (text[length] == '\t');
}

bool run_summary_read(RunSummary *summary, const char *text)
{
    const char *rest = strrchr(text, '\n');
    if (rest == NULL || !str_starts_with(rest, PREFIX))
        return false;
    Label score, players;
    *summary = (RunSummary){0};
    rest = read_field(summary->run.game, ID_MAX, rest + strlen(PREFIX));
    rest = read_field(summary->run.pack, ID_MAX, rest);
    rest = read_field(summary->run.level, ID_MAX, rest);
    rest = read_field(score.text, sizeof score.text, rest);
    rest = read_field(summary->player, PLAYER_NAME_MAX, rest);
    read_field(players.text, sizeof players.text, rest);
    summary->run.players = str_equal(players.text, "2") ? 2 : 1;
    return str_to_int(score.text, &summary->run.score);
}
