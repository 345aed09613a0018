#include "screens/outing.h"

#include <string.h>

#include "arcade/code.h"
#include "arcade/records.h"
#include "screens/notice.h"
#include "screens/play.h"
#include "screens/screen.h"
#include "screens/session.h"

static Label suspension_id(void)
{
    return label("suspended-%s", session.player);
}

static const char *suspension(void)
{
    const Fact *file = ledger_find(&session.ledger, FACT_FILE, suspension_id().text);
    return file != NULL ? file->file.text : "";
}

/* Another window may have suspended a run of its own since, and that one stays. */
static void forget_suspension(void)
{
    const Fact *file = ledger_find(&session.ledger, FACT_FILE, suspension_id().text);
    if (file != NULL && file->time == play.suspended_at && !fact_is_removal(file))
        session_save_file(file->id, session.player, "");
}

void outing_finish(void)
{
    const Run *run = &play.stage.run;
    Fact fact = {.kind = FACT_RUN, .run = play.venue.table};
    fact.run.seed = run->setup.seed;
    fact.run.ticks = run->ticks;
    fact.run.score = run->status.score;
    fact.run.won = run->status.outcome == OUTCOME_WON;
    fact.run.stars = run_stars(run);
    fact.run.players = run_players(run);
    fact.run.speed = play.recording.speed;
    curve_write(&play.curve, &fact.run);
    play.result = session_save(fact);
    play.live = false;

    Buffer code = {0};
    Error too_long;
    if (code_write(&play.recording, run, &code, &too_long))
        session_save_file(play.result.id, session.player, code.data);
    buffer_free(&code);
    forget_suspension();
    records_prune(&session.ledger);
}

void outing_abandon(void)
{
    const Run *run = &play.stage.run;
    if (!play.live)
        return;
    if ((run->setup.level.kind == LEVEL_CLASSIC && run->status.score > 0) ||
        (str_equal(play.venue.table.pack, DAILY_PACK) && run->ticks > 0))
        outing_finish();
    play.live = false;
    forget_suspension();
}

/* A line each: the run's code, its pack, and its rival's code if it has one. */
void outing_suspend(void)
{
    Buffer text = {0};
    Error too_long;
    if (play.live && play.stage.run.ticks > 0 && code_write(&play.recording, &play.stage.run, &text, &too_long)) {
        buffer_format(&text, "\n%s\n", play.venue.table.pack);
        if (play.racing)
            code_write(&play.rival.recording, &play.rival.result, &text, &too_long);
        if (!str_equal(suspension(), text.data))
            play.suspended_at = session_save_file(suspension_id().text, session.player, text.data).time;
    }
    buffer_free(&text);
}

static bool allows(const char *asked, const char *actual)
{
    return asked == NULL || str_equal_any_case(asked, actual);
}

bool outing_resume(const AppRequest *request)
{
    const char *text = suspension(), *second_line = strchr(text, '\n');
    const RunSetup *setup = &opened.recording.setup;
    Error error;
    if (second_line == NULL || !code_read(&opened.recording, &opened.result, "suspended run", text, &error) ||
        run_over(&opened.result) || !allows(request->game, setup->rules->id) ||
        !allows(request->level, setup->level.id) ||
        (request->level != NULL && !allows(request->seed, label("%u", setup->seed).text)))
        return false;
    Label pack = label("%.*s", (int)strcspn(second_line + 1, "\n"), second_line + 1);
    if ((request->pack_file != NULL || request->level != NULL) &&
        !str_equal(venue_of(setup).table.pack, session.cabinet->pack.id))
        return false;
    play_begin(setup);
    /* A Daily begun before midnight still counts after it. */
    if (play.venue.kind == VENUE_DAILY && str_equal(pack.text, DAILY_PACK))
        str_copy(play.venue.table.pack, ID_MAX, DAILY_PACK);
    play.racing = code_read(&play.rival.recording, &play.rival.result, "suspended run", second_line, &error) &&
                  play.rival.recording.setup.rules == setup->rules;
    play_catch_up(&opened.recording);
    play.suspended_at = ledger_find(&session.ledger, FACT_FILE, suspension_id().text)->time;
    screen_fade_to(&pause_screen);
    notice_toast(tr("pause.resumed"));
    return true;
}
