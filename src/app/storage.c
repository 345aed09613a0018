/* Facts on their way to and from the host's store. */
#include "app/app_internal.h"
#include "screens/common/notice.h"
#include "session/session.h"
#include "ui/strings.h"

void app_load_fact(const Fact *fact)
{
    if (ledger_join(&session.ledger, fact))
        app_mark_changed();
}

void app_recover_fact(const Fact *fact)
{
    if (ledger_import(&session.ledger, fact))
        app_mark_changed();
}

int app_unsaved_count(void)
{
    return session.ledger.unsaved_count;
}

const Fact *app_unsaved_fact(int index)
{
    return ledger_unsaved(&session.ledger, index);
}

void app_resave_facts(void)
{
    ledger_unconfirm_all(&session.ledger);
}

void app_facts_saved(int count)
{
    ledger_confirm(&session.ledger, count);
    if (session.showing_write_failure) {
        session.showing_write_failure = false;
        notice_close();
        app_mark_changed();
    }
}

void app_storage_problem(StorageProblem problem, const char *detail)
{
    static const char *const names[] = {"storage.write_failed", "storage.unavailable", "storage.newer",
                                        "storage.damaged", "storage.restored"};
    /* A retry that fails again doesn't bring back a notice that the player has closed. */
    if (problem == STORAGE_WRITE_FAILED && session.showing_write_failure)
        return;
    session.showing_write_failure = problem == STORAGE_WRITE_FAILED;
    notice_explain(tr(names[problem]), detail);
    app_mark_changed();
}
