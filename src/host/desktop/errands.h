/* What the arcade asks the desktop to do for it: see screens/errand.h. */
#pragma once

/* Does the waiting errand, if there is one. */
void errands_run(void);
