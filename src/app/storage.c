/* Facts on their way to and from the host's store. */
#include "app/app_internal.h"
#include "screens/common/notice.h"
#include "session/session.h"
#include "ui/strings.h"

void app_load_fact(const Fact *fact)
{
    if (fact_set_join(&session.facts, fact))
        app_mark_changed();
}

void app_recover_fact(const Fact *fact)
{
    if (fact_set_import(&session.facts, fact))
        app_mark_changed();
}

int app_unsaved_count(void)
{
    return session.facts.unsaved_count;
}

const Fact *app_unsaved_fact(int index)
{
    return fact_set_unsaved(&session.facts, index);
}

void app_resave_facts(void)
{
    fact_set_unconfirm_all(&session.facts);
}

void app_facts_saved(int count)
{
    fact_set_confirm(&session.facts, count);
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
