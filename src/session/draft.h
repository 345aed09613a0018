/* The stage that is open in the editor, with the steps that lead back from it. Edits gather into a stroke, and the
 * end of each stroke is one step, which is saved at once into the stage's pack.
 *
 * Scores are filed under a level's id. So when a stage that has any is changed, it is saved under a new id, and its
 * earlier form keeps the old one with its scores and replays. */
#pragma once

#include "arcade/create/edit.h"

enum { DRAFT_STEPS_MAX = 128 }; /* that can be undone */

/* Opens a level of an editable pack. */
void draft_open(const Pack *pack, int index);

/* Opens a stage that is in no pack yet. It joins that one, which may have no levels, when it is first saved. */
void draft_begin(const Stage *stage, const Pack *pack);

void draft_free(void);

const Stage *draft_stage(void);
int draft_serial(void);   /* rises when another stage is opened */
int draft_revision(void); /* rises with every change */

EditResult draft_edit(Edit edit);

/* Each of these saves what has changed. That fails only if the pack can't hold it, and the draft then stays as it
 * is, unsaved. */
bool draft_end_stroke(Error *error);
bool draft_step(int way, Error *error); /* -1 undoes, and 1 redoes */
bool draft_save(Error *error);          /* even a new stage that has not been changed */

bool draft_can_step(int way);
bool draft_is_saved(void);

/* Its pack, and its index there. NULL until it has been saved. */
const Pack *draft_place(int *index);

/* Takes up what another window has made of the stage, as a step that can be undone. */
void draft_follow_other_windows(void);
