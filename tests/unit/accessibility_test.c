#include "host/desktop/accessibility.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "support/scratch.h"
#include "support/test.h"

/* With a `gsettings` that runs the script, or with none. */
static AppOptions options_with(const char *script, int patience_ms)
{
    Label folder = scratch_folder(), program = label("%s/gsettings", folder.text);
    if (script != NULL) {
        scratch_write(program.text, bytes_of(label("#!/bin/sh\n%s\n", script).text));
        assert_int_equal(chmod(program.text, S_IRWXU), 0);
    }
    setenv("PATH", folder.text, true);
    AppOptions options = {0};
    accessibility_ask();
    accessibility_read(patience_ms, &options);
    return options;
}

TEST(each_answer_sets_its_own_option)
{
    AppOptions still = options_with("echo false", 60000), stark = options_with("echo true", 60000);
    assert_true(still.reduced_motion && !still.high_contrast);
    assert_true(!stark.reduced_motion && stark.high_contrast);
}

TEST(a_gsettings_that_is_missing_fails_or_hangs_sets_nothing)
{
    static const char *const scripts[] = {NULL, "echo 'No such schema' >&2; exit 1", "exec /bin/sleep 600"};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        AppOptions options = options_with(scripts[i], 50);
        assert_false(options.reduced_motion || options.high_contrast);
    }
}
