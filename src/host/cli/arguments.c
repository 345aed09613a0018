#include "host/cli/arguments.h"

#include <string.h>

#include "base/str.h"
#include "host/desktop/user_folders.h"

const Flag flags[FLAG_COUNT] = {
    [FLAG_LEVEL] = {"--level", "ID", "A level, as `pentacade levels GAME` lists them"},
    [FLAG_SEED] = {"--seed", "N", "One seed is one challenge: 0 to 4294967295"},
    [FLAG_BOT] = {"--bot", "SKILL", "Who plays: idle, novice, average or expert"},
    [FLAG_INPUTS] = {"--inputs", "FILE", "In place of --bot: lines of TICKS BUTTONS AIM, repeated to the end"},
    [FLAG_PLAYERS] = {"--players", "N", "How many play: 1 or 2"},
    [FLAG_RANK] = {"--rank", "N", "The Tour's rank: 1 to 5 (default 1)"},
    [FLAG_DATE] = {"--date", "YYYY-MM-DD", "The Daily's date (default today)"},
    [FLAG_PACK] = {"--pack", "FILE", "A level pack to use in place of the game's own levels"},
    [FLAG_TICKS] = {"--ticks", "N", "Stop after this many ticks, 60 a second (default 216000)"},
    [FLAG_RECORD] = {"--record", "FILE", "Write a replay of the run"},
    [FLAG_SCREENSHOT] = {"--screenshot", "FILE.png", "Write a picture of the run's last moment"},
    [FLAG_SIZE] = {"--size", "WxH", "The picture's size in pixels (default 1280x720)"},
    [FLAG_JSON] = {"--json", NULL, "Print JSON"},
    [FLAG_CSV] = {"--csv", NULL, "Print CSV"},
    [FLAG_RESTORE] = {"--restore", NULL, "Bring back the file's players who were deleted here"},
    [FLAG_SETTINGS] = {"--settings", NULL, "Take the file's settings too"},
    [FLAG_INTO] = {"--into", "NAME", "The player who stays, and gets the other's progress"},
    [FLAG_PROFILE] = {"--profile", "NAME", "The player; playing under a new name makes one"},
    [FLAG_LANG] = {"--lang", "CODE", "The language of the screens, and of levels that have one: en or ru"},
    [FLAG_DATA_DIR] = {"--data-dir", "DIR", "Where progress is saved (default " USUAL_DATA_FOLDER ")"},
    [FLAG_HELP] = {"--help", NULL, "Print this help"},
    [FLAG_VERSION] = {"--version", NULL, "Print the version"},
};

/* FLAG_COUNT for an unknown one. */
static FlagId find_flag(const char *text)
{
    Label name = label("%.*s", (int)strcspn(text, "="), text);
    if (str_equal(name.text, "-h"))
        return FLAG_HELP;
    int id = 0;
    while (id < FLAG_COUNT && !str_equal(flags[id].name, name.text))
        id++;
    return (FlagId)id;
}

/* Reads the flag at `*index`, and steps on to its value if that is the next text. */
static bool read_flag(Arguments *arguments, int count, char **texts, int *index, Error *error)
{
    const char *text = texts[*index];
    FlagId id = find_flag(text);
    if (id == FLAG_COUNT) {
        arguments->unknown_flag = arguments->unknown_flag != NULL ? arguments->unknown_flag : text;
        return true;
    }
    const Flag *flag = &flags[id];
    const char *equals = strchr(text, '=');
    const char *value = equals != NULL ? equals + 1 : "";
    if (flag->value_name == NULL && equals != NULL)
        return fail(error, "%s takes no value", flag->name);
    if (flag->value_name != NULL && equals == NULL && *index + 1 < count &&
        !str_starts_with(texts[*index + 1], "--"))
        value = texts[++*index];
    if (flag->value_name != NULL && value[0] == '\0')
        return fail(error, "%s needs a value: %s %s", flag->name, flag->name, flag->value_name);
    arguments->values[id] = value;
    return true;
}

bool arguments_parse(Arguments *arguments, int count, char **texts, Error *error)
{
    *arguments = (Arguments){0};
    bool only_words = false;
    for (int i = 0; i < count; i++) {
        if (only_words || texts[i][0] != '-') {
            if (arguments->word_count < WORDS_MAX)
                arguments->words[arguments->word_count++] = texts[i];
        } else if (str_equal(texts[i], "--")) {
            only_words = true;
        } else if (!read_flag(arguments, count, texts, &i, error)) {
            return false;
        }
    }
    return true;
}

bool arguments_number(const Arguments *arguments, FlagId flag, int64_t high, int64_t *number, Error *error)
{
    const char *text = arguments->values[flag];
    if (text == NULL || (str_to_int(text, number) && *number >= 0 && *number <= high))
        return true;
    return fail(error, "%s must be a whole number from 0 to %lld, not \"%s\"", flags[flag].name, (long long)high,
                text);
}
