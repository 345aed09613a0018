#include "host/cli/help.h"

#include "games/registry.h"
#include "host/desktop/terminal.h"

static Label flag_with_value(const Flag *flag)
{
    return flag->value_name != NULL ? label("%s %s", flag->name, flag->value_name) : label_of(flag->name);
}

Label help_usage(const Subcommand *command)
{
    Label usage = label("pentacade %s", command->name);
    if (command->operand != NULL)
        str_append(usage.text, sizeof usage.text, command->operand_optional ? " [%s]" : " %s", command->operand);
    for (int id = 0; id < FLAG_COUNT; id++) {
        if (command->required_flags >> id & 1)
            str_append(usage.text, sizeof usage.text, " %s", flag_with_value(&flags[id]).text);
        else if (command->optional_flags >> id & 1)
            str_append(usage.text, sizeof usage.text, " [%s]", flag_with_value(&flags[id]).text);
    }
    return usage;
}

void help_print(const Subcommand *const *commands, int count)
{
    uint32_t taken = FLAGS_EVERYWHERE;
    terminal_print("Usage:\n");
    for (int i = 0; i < count; i++) {
        terminal_print("  %s\n      %s.\n", help_usage(commands[i]).text, commands[i]->summary);
        taken |= commands[i]->required_flags | commands[i]->optional_flags;
    }
    terminal_print("\nGames:");
    for (int i = 0; i < registry_count; i++)
        terminal_print("%s %s", i > 0 ? "," : "", registry[i].look->id);
    terminal_print("\n\nFlags:\n");
    for (int id = 0; id < FLAG_COUNT; id++) {
        if (taken >> id & 1)
            terminal_print("  %-22s %s\n", flag_with_value(&flags[id]).text, flags[id].meaning);
    }
}
