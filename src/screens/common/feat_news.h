/* Announces each feat once, on the results or in a menu, when no other notice is up. One that has just been played
 * for gets a notice of its own and a sound. All others, as from an old save or an import, share one quiet notice.
 */
#pragma once

#include "arcade/feats/feats.h"

void feat_news_reset(void);

/* The notice for one feat. */
void feat_news_show(const Feat *feat);

/* Call it in every frame, once the screen has been updated. */
void feat_news_update(void);
