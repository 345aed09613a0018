/* The replays dialog: ways to open someone else's run, and lists of the paused runs, the challenges that have come,
 * and the latest runs. */
#include "arcade/save/records.h"
#include "screens/common/dialog.h"
#include "screens/common/file_actions.h"
#include "screens/common/labels.h"
#include "screens/common/notice.h"
#include "screens/common/score_charts.h"
#include "screens/play/play_flow.h"
#include "screens/replay/replay_dialog.h"
#include "session/challenges.h"
#include "session/host_request.h"
#include "session/now.h"
#include "session/saves.h"

enum { OPEN = 1, PASTE, FIRST_RUN = 100, FIRST_CHALLENGE = 200, FIRST_WAITING = 300, WAITING_SHOWN_MAX = 50 };

static int list_runs(const Fact *runs[RECENT_RUNS])
{
    return records_recent(saves_facts(), NULL, now_unix_ms(), runs, RECENT_RUNS);
}

static void open_run(int index)
{
    const Fact *runs[RECENT_RUNS];
    if (index < list_runs(runs) && replay_dialog_load(runs[index]))
        replay_dialog_open();
}

static void open_challenge(int index)
{
    Challenge challenges[CHALLENGES_MAX];
    Error error;
    if (index >= challenges_list(challenges))
        return;
    if (open_replay_read_code(tr("replay.title"), challenges[index].file->file.text, &error))
        replay_dialog_open();
    else
        notice_show(error.message);
}

static void press(int widget)
{
    if (widget == OPEN)
        files_pick();
    else if (widget == PASTE)
        host_request_send(REQUEST_PASTE, tr("request.paste"), "");
    else if (widget < FIRST_CHALLENGE)
        open_run(widget - FIRST_RUN);
    else if (widget < FIRST_WAITING)
        open_challenge(widget - FIRST_CHALLENGE);
    else if (widget - FIRST_WAITING < waiting_runs_count())
        play_resume_waiting((RunFilter){.id = waiting_run_at(widget - FIRST_WAITING)->run_id});
}

static void draw_summary(Rect *rest, int id, const RunSummary *summary, Label detail)
{
    ScoreLine line = {.title = run_origin_full_label(&summary->run), .detail = detail, .score = summary->run.score};
    Label name = label("%s, %s, %s", detail.text, line.title.text, tr_number(line.score).text);
    score_line_draw(dialog_list_row(rest, id, name.text, false), &line);
}

static void draw_waiting(Rect *rest)
{
    if (waiting_runs_count() > 0)
        dialog_caption(rest, tr("recent.paused"));
    for (int i = 0; i < int_min(waiting_runs_count(), WAITING_SHOWN_MAX); i++) {
        const WaitingRun *run = waiting_run_at(i);
        draw_summary(rest, FIRST_WAITING + i, &run->summary,
                     label("%s · %s", tr("pause.title"), score_date_label(run->file->time).text));
    }
}

static int draw_challenges(Rect *rest)
{
    Challenge challenges[CHALLENGES_MAX];
    int count = challenges_list(challenges);
    if (count > 0)
        dialog_caption(rest, tr("recent.challenges"));
    for (int i = 0; i < count; i++) {
        const char *name =
            challenges[i].summary.player[0] != '\0' ? challenges[i].summary.player : tr("race.rival");
        draw_summary(rest, FIRST_CHALLENGE + i, &challenges[i].summary,
                     label("%s · %s", name, score_date_label(challenges[i].file->time).text));
    }
    return count;
}

static void draw_body(Rect *rest)
{
    Rect row = dialog_row(rest);
    BUTTON(OPEN, rect_column(row, 0, 2, 8), tr("files.open"), SPRITE_ICON_OPEN);
    BUTTON(PASTE, rect_column(row, 1, 2, 8), tr("recent.paste"));
    draw_waiting(rest);
    if (draw_challenges(rest) + waiting_runs_count() > 0)
        dialog_caption(rest, tr("recent.runs"));
    const Fact *runs[RECENT_RUNS];
    int count = list_runs(runs);
    for (int i = 0; i < count; i++)
        score_row_draw(rest, FIRST_RUN + i, 0, runs[i]);
    if (count == 0)
        dialog_text(rest, tr("recent.none"), COLOUR_MUTED);
}

static void enter(void)
{
    focus_set(OPEN);
}

static void draw(void)
{
    dialog_draw(tr("recent.title"), 560, draw_body);
}

const Screen recent_dialog = {
    .name = "replays",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
