#include "screens/common/name_prompt.h"

#include "session/current_player.h"
#include "session/saves.h"

TextPrompt name_prompt(const char *title, const char *note, Label (*accept)(const char *text))
{
    return (TextPrompt){.title = title,
                        .note = note,
                        .action = "menu.ok",
                        .accept = accept,
                        .letters = strings_language()->letters,
                        .capital = true};
}

Label name_prompt_read(char name[PLAYER_NAME_MAX], const char *text)
{
    NameFault fault = player_read_name(name, text);
    if (fault == NAME_FINE)
        return label_of("");
    return tr_count(fault == NAME_EMPTY ? "players.empty" : "players.long", PLAYER_NAME_LETTERS);
}

Label name_prompt_rename_player(const char *text)
{
    char name[PLAYER_NAME_MAX];
    Label objection = name_prompt_read(name, text);
    if (objection.text[0] != '\0')
        return objection;
    const Fact *namesake = player_named(saves_facts(), name);
    if (namesake != NULL && !str_equal(namesake->id, current_player_id()))
        return tr_fill("players.taken", name, "");
    current_player_rename(name);
    return objection;
}
