/* Facts on their way to and from the host's store. */
#include "app/app.h"
#include "app/redraw.h"
#include "screens/common/notice.h"
#include "session/saves.h"
#include "ui/strings.h"

void app_load_fact(const Fact *fact)
{
    if (fact_set_join(saves_facts(), fact))
        app_mark_changed();
}

void app_recover_fact(const Fact *fact)
{
    if (fact_set_import(saves_facts(), fact))
        app_mark_changed();
}

int app_unsaved_count(void)
{
    return saves_facts()->unsaved.count;
}

const Fact *app_unsaved_fact(int index)
{
    return fact_set_unsaved(saves_facts(), index);
}

void app_resave_facts(void)
{
    fact_set_unconfirm_all(saves_facts());
}

void app_facts_saved(int count)
{
    fact_set_confirm(saves_facts(), count);
    if (saves_failing()) {
        saves_set_failing(false);
        notice_close();
        app_mark_changed();
    }
}

void app_storage_problem(StorageProblem problem, const char *detail)
{
    static const char *const names[] = {"storage.write_failed", "storage.unavailable", "storage.newer",
                                        "storage.damaged",      "storage.restored",    "storage.recovered"};
    /* A retry that fails again doesn't bring back a notice that the player has closed. */
    if (problem == STORAGE_WRITE_FAILED && saves_failing())
        return;
    saves_set_failing(problem == STORAGE_WRITE_FAILED);
    notice_explain(tr(names[problem]), detail);
    app_mark_changed();
}
