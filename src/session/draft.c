#include "session/draft.h"

#include <string.h>

#include "base/memory.h"
#include "session/kept_packs.h"
#include "session/own_packs.h"
#include "session/packs.h"

enum { RING_SIZE = DRAFT_STEPS_MAX + 1 };

/* A form of the stage, and the id that its scores are under. */
typedef struct {
    Label id;
    uint64_t fingerprint;
} Form;

static struct {
    Stage stage;
    Stage *ring; /* of the steps from `first_step` to `last_step` */
    int first_step, step, last_step;
    bool in_stroke, is_saved;
    Label pack_id, pack_name;
    Form opened, saved; /* with no id while the stage is in no pack */
    int packs_revision; /* when it was last compared with its pack */
    int serial, revision;
} draft;

static Stage *step_at(int step)
{
    return &draft.ring[step % RING_SIZE];
}

static uint64_t fingerprint(void)
{
    Level level = stage_to_level(&draft.stage);
    return level_fingerprint(&level, level.grid, draft.stage.rules).value;
}

void draft_begin(const Stage *stage, const Pack *pack)
{
    if (draft.ring == NULL)
        draft.ring = memory_new(RING_SIZE * sizeof(Stage));
    draft.stage = *step_at(0) = *stage;
    draft.first_step = draft.step = draft.last_step = 0;
    draft.in_stroke = draft.is_saved = false;
    draft.pack_id = label_of(pack->id);
    draft.pack_name = label_of(pack->name);
    draft.opened = draft.saved = (Form){0};
    draft.packs_revision = packs_revision();
    draft.serial++;
    draft.revision++;
}

void draft_open(const Pack *pack, int index)
{
    stage_from_level(&draft.stage, pack->rules, &pack->levels[index]);
    draft_begin(&draft.stage, pack);
    draft.opened = draft.saved = (Form){.id = label_of(draft.stage.level.id), .fingerprint = fingerprint()};
    draft.is_saved = true;
}

void draft_free(void)
{
    memory_free(draft.ring);
    draft.ring = NULL;
}

const Stage *draft_stage(void)
{
    return &draft.stage;
}

int draft_serial(void)
{
    return draft.serial;
}

int draft_revision(void)
{
    return draft.revision;
}

EditResult draft_edit(Edit edit)
{
    draft.in_stroke = true;
    draft.revision++;
    return edit_apply(&draft.stage, edit);
}

/* "barn" and "barn-v2" both give "barn-v". */
static Label next_version_stem(const char *id)
{
    const char *dash = strrchr(id, '-');
    int64_t version = 0;
    bool has_version = dash != NULL && dash[1] == 'v' && str_to_int(dash + 2, &version);
    return label("%.*s-v", (int)(has_version ? (size_t)(dash - id) : strlen(id)), id);
}

static Label id_to_save_under(const Pack *pack, bool is_in_pack)
{
    if (!is_in_pack)
        return own_pack_free_id(pack, "", 1);
    if (fingerprint() == draft.saved.fingerprint)
        return draft.saved.id;
    if (fingerprint() == draft.opened.fingerprint && own_pack_index(pack, draft.opened.id.text) < 0)
        return draft.opened.id;
    if (own_pack_has_scores(pack, draft.saved.id.text))
        return own_pack_free_id(pack, next_version_stem(draft.saved.id.text).text, 2);
    return draft.saved.id;
}

bool draft_save(Error *error)
{
    if (draft.is_saved)
        return true;
    kept_packs_load(true, error); /* so that another window's changes to its other stages stay */
    Pack pack = own_pack_named(draft.stage.rules->id, draft.pack_id.text, draft.pack_name.text);
    int index = own_pack_index(&pack, draft.saved.id.text);
    Form form = {.id = id_to_save_under(&pack, index >= 0), .fingerprint = fingerprint()};
    Level level = stage_to_level(&draft.stage);
    str_copy(level.id, sizeof level.id, form.id.text);
    if (!own_pack_splice(&pack, index >= 0 ? index : pack.level_count, index >= 0, &level, 1, error))
        return false;
    draft.saved = form;
    draft.is_saved = true;
    draft.packs_revision = packs_revision();
    return true;
}

static void add_step(void)
{
    draft.last_step = ++draft.step;
    draft.first_step = int_max(draft.first_step, draft.step - DRAFT_STEPS_MAX);
    *step_at(draft.step) = draft.stage;
}

bool draft_end_stroke(Error *error)
{
    bool changed = draft.in_stroke && !stage_equal(&draft.stage, step_at(draft.step));
    draft.in_stroke = false;
    if (!changed)
        return true;
    add_step();
    draft.is_saved = false;
    return draft_save(error);
}

bool draft_can_step(int way)
{
    return draft.step + way >= draft.first_step && draft.step + way <= draft.last_step;
}

bool draft_step(int way, Error *error)
{
    bool saved = draft_end_stroke(error);
    if (!draft_can_step(way))
        return saved;
    draft.step += way;
    draft.stage = *step_at(draft.step);
    draft.revision++;
    draft.is_saved = false;
    return draft_save(error);
}

bool draft_is_saved(void)
{
    return draft.is_saved;
}

const Pack *draft_place(int *index)
{
    const Pack *pack = packs_find(draft.stage.rules->id, draft.pack_id.text);
    *index = pack != NULL ? own_pack_index(pack, draft.saved.id.text) : -1;
    return *index >= 0 ? pack : NULL;
}

void draft_follow_other_windows(void)
{
    kept_packs_load(true, &(Error){""});
    if (draft.packs_revision == packs_revision() || draft.in_stroke || !draft.is_saved)
        return;
    draft.packs_revision = packs_revision();
    int index = 0;
    const Pack *pack = draft_place(&index);
    draft.is_saved = pack != NULL;
    if (pack == NULL)
        return;
    Stage theirs;
    stage_from_level(&theirs, pack->rules, &pack->levels[index]);
    str_copy(theirs.level.id, sizeof theirs.level.id, draft.stage.level.id);
    if (stage_equal(&theirs, &draft.stage))
        return;
    draft.stage = theirs;
    draft.saved.fingerprint = fingerprint();
    draft.revision++;
    add_step();
}
