/* Keeps the loaded packs in step with those among the saves. */
#pragma once

/* Takes in the kept packs that an import or another window has added, changed or removed. */
void follow_kept_packs(void);
