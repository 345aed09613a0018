#include "host/desktop/accessibility.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

typedef struct {
    pid_t child; /* 0 if there is none */
    int output;
} Question;

static Question animations, contrast;

static Question ask(char *schema, char *key)
{
    int ends[2];
    if (pipe(ends) != 0)
        return (Question){0};
    Question question = {.output = ends[0]};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (posix_spawnp(&question.child, "gsettings", &actions, NULL,
                     (char *[]){"gsettings", "get", schema, key, NULL}, environ) != 0) {
        close(ends[0]);
        question.child = 0;
    }
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    return question;
}

static bool answer_is(Question question, const char *expected, int patience_ms)
{
    if (question.child == 0)
        return false;
    char answer[8] = "";
    bool answered = poll(&(struct pollfd){question.output, POLLIN}, 1, patience_ms) > 0 &&
                    read(question.output, answer, sizeof answer - 1) > 0;
    close(question.output);
    kill(question.child, SIGKILL);
    waitpid(question.child, NULL, 0);
    return answered && str_starts_with(answer, expected);
}

void accessibility_ask(void)
{
    animations = ask("org.gnome.desktop.interface", "enable-animations");
    contrast = ask("org.gnome.desktop.a11y.interface", "high-contrast");
}

void accessibility_read(int patience_ms, AppOptions *options)
{
    options->reduced_motion = answer_is(animations, "false", patience_ms);
    options->high_contrast = answer_is(contrast, "true", patience_ms);
}
