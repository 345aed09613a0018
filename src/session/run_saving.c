#include "session/run_saving.h"

#include <string.h>

#include "arcade/replay/share_code.h"
#include "arcade/save/daily.h"
#include "arcade/save/records.h"
#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"
#include "session/current_run.h"
#include "session/session.h"

#define SUSPENSION_PREFIX "suspended-"

static Label suspension_id(void)
{
    return label(SUSPENSION_PREFIX "%s", play.id.text);
}

static const char *suspension(void)
{
    const Fact *file = fact_set_find(&session.facts, FACT_FILE, suspension_id().text);
    return file != NULL ? file->file.text : "";
}

static void forget_suspension(void)
{
    if (suspension()[0] != '\0')
        session_save_file(suspension_id().text, session.player, "");
}

void outing_finish(void)
{
    const Run *run = &play.view.run;
    Fact fact = {.kind = FACT_RUN, .run = play.origin.table};
    /* Another window may have resumed and finished the same run, or had the day's attempt. */
    if (fact_set_find(&session.facts, FACT_RUN, play.id.text) == NULL)
        str_copy(fact.id, sizeof fact.id, play.id.text);
    if (play.origin.kind == ORIGIN_DAILY &&
        daily_attempt(&session.facts, session.player, fact.run.game, play.origin.day) != NULL)
        str_copy(fact.run.pack, ID_MAX, PRACTICE_PACK);
    fact.run.seed = run->setup.seed;
    fact.run.ticks = run->ticks;
    fact.run.score = run->status.score;
    fact.run.won = run->status.outcome == OUTCOME_WON;
    fact.run.stars = run_stars(run);
    fact.run.players = run_players(run);
    fact.run.speed = play.recording.speed;
    score_history_write(&play.history, &fact.run);
    play.result = session_save(fact);
    play.live = false;

    Buffer code = {0};
    Error too_long;
    if (share_code_write(&play.recording, run, &code, &too_long))
        session_save_file(play.result.id, session.player, code.data);
    buffer_free(&code);
    forget_suspension();
    records_prune(&session.facts);
}

void outing_abandon(void)
{
    const Run *run = &play.view.run;
    if (!play.live)
        return;
    if ((run->setup.level.kind == LEVEL_CLASSIC && run->status.score > 0) ||
        (str_equal(play.origin.table.pack, DAILY_PACK) && run->ticks > 0))
        outing_finish();
    play.live = false;
    forget_suspension();
}

/* A line each: the run's code, its pack, and its rival's code if it has one. */
void outing_suspend(void)
{
    Buffer text = {0};
    Error too_long;
    if (play.live && play.view.run.ticks > 0 &&
        share_code_write(&play.recording, &play.view.run, &text, &too_long)) {
        buffer_format(&text, "\n%s\n", play.origin.table.pack);
        if (play.racing)
            share_code_write(&play.rival.recording, &play.rival.result, &text, &too_long);
        if (!str_equal(suspension(), text.data))
            session_save_file(suspension_id().text, session.player, text.data);
    }
    buffer_free(&text);
}

void outing_set_aside(void)
{
    outing_suspend();
    play.live = false;
}

static bool allows(const char *asked, const char *actual)
{
    return asked == NULL || str_equal_any_case(asked, actual);
}

static bool resume(const Fact *file, const AppRequest *request)
{
    Label id = label("%s", file->id + strlen(SUSPENSION_PREFIX));
    const char *text = file->file.text, *second_line = strchr(text, '\n');
    const RunSetup *setup = &opened.recording.setup;
    Error error;
    if (second_line == NULL || !share_code_read(&opened.recording, &opened.result, "suspended run", text, &error) ||
        run_over(&opened.result) || !allows(request->game, setup->rules->id) ||
        !allows(request->level, setup->level.id) ||
        (request->level != NULL && !allows(request->seed, label("%u", setup->seed).text)))
        return false;
    Label pack = label("%.*s", (int)strcspn(second_line + 1, "\n"), second_line + 1);
    RunOrigin origin = run_origin_of(setup);
    if ((request->pack_file != NULL || (request->level != NULL && origin.kind != ORIGIN_DAILY)) &&
        !str_equal(origin.table.pack, session.cabinet->pack.id))
        return false;
    play_begin(setup);
    /* A Daily begun before midnight still counts after it. */
    if (play.origin.kind == ORIGIN_DAILY && str_equal(pack.text, DAILY_PACK))
        str_copy(play.origin.table.pack, ID_MAX, DAILY_PACK);
    play.racing =
        share_code_read(&play.rival.recording, &play.rival.result, "suspended run", second_line, &error) &&
        play.rival.recording.setup.rules == setup->rules;
    play_catch_up(&opened.recording);
    play.id = id;
    screen_fade_to(&pause_screen);
    notice_toast(tr("pause.resumed"));
    return true;
}

/* An export can bring back the suspension of a run that has ended since. */
static bool is_waiting(const Fact *file)
{
    return file->kind == FACT_FILE && str_starts_with(file->id, SUSPENSION_PREFIX) &&
           str_equal(file->owner, session.player) && !fact_is_removal(file) &&
           fact_set_find(&session.facts, FACT_RUN, file->id + strlen(SUSPENSION_PREFIX)) == NULL;
}

bool outing_resume(const AppRequest *request)
{
    outing_set_aside(); /* so that beginning another run saves nothing, and the facts stay where they are */
    for (int64_t before = INT64_MAX;;) {
        const Fact *latest = NULL;
        for (int i = 0; i < session.facts.count; i++) {
            const Fact *file = &session.facts.items[i];
            if (is_waiting(file) && file->time < before && (latest == NULL || file->time > latest->time))
                latest = file;
        }
        if (latest == NULL || resume(latest, request))
            return latest != NULL;
        before = latest->time;
    }
}
