#include "session/open_replay.h"

#include "arcade/replay/replay.h"
#include "arcade/replay/share_code.h"
#include "arcade/save/players.h"
#include "arcade/save/records.h"
#include "base/memory.h"
#include "session/current_player.h"
#include "session/saves.h"
#include "ui/strings.h"

static Replay opened;

const Replay *open_replay(void)
{
    return &opened;
}

void open_replay_set(const Replay *replay)
{
    opened = *replay;
}

/* Frees the scratch copy, which is opened if it was read. */
static bool finish_reading(Replay *scratch, bool read)
{
    if (read)
        open_replay_set(scratch);
    memory_free(scratch);
    return read;
}

bool open_replay_read(const char *name, Bytes bytes, Error *error)
{
    Replay *scratch = memory_new(sizeof *scratch);
    return finish_reading(scratch, replay_read(&scratch->recording, &scratch->result, name, bytes, error));
}

bool open_replay_read_code(const char *name, const char *text, Error *error)
{
    Replay *scratch = memory_new(sizeof *scratch);
    return finish_reading(scratch, share_code_read(&scratch->recording, &scratch->result, name, text, error));
}

bool open_replay_of_run(const Fact *run, Error *error)
{
    const char *code = records_replay(saves_facts(), run);
    if (code == NULL)
        return fail(error, "%s", tr("replay.gone"));
    if (!open_replay_read_code(tr("replay.title"), code, error))
        return false;
    str_copy(opened.recording.run_id, sizeof opened.recording.run_id, run->id);
    open_replay_rename(player_name(saves_facts(), run->owner).text);
    return true;
}

void open_replay_rename(const char *player)
{
    str_copy(opened.recording.player, sizeof opened.recording.player, player);
}

bool replay_is_own(const Replay *replay)
{
    const Fact *run = fact_set_find(saves_facts(), FACT_RUN, replay->recording.run_id);
    return run != NULL && str_equal(run->owner, current_player_id());
}
