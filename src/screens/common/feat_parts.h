/* How feats and avatars are shown. */
#pragma once

#include "session/avatars.h"
#include "ui/widgets.h"

Sprite feat_icon(const Feat *feat);
const char *feat_name(const Feat *feat);
const char *feat_text(const Feat *feat);

/* The name of the perk or the avatar that it opens. */
const char *feat_reward_name(const Feat *feat);

/* "3 of 5". */
Label feat_count_label(int32_t count, int32_t target);

/* How many feats the current player has, in words and on a meter. */
void feats_total_draw(Rect rect);

/* The same after a title, on a row that can be pressed: the way to DIALOG_FEATS. */
void feats_button_draw(int id, Rect row);

const char *avatar_name(const Feat *avatar);

/* A disc, as large as fits. Only the robot is in the common sheet. */
void avatar_draw(const Feat *avatar, Rect rect, Colour tint);
