#include "host/cli/help.h"

#include <stdio.h>

#include "games/registry.h"

static Label flag_with_value(const Flag *flag)
{
    return flag->value_name != NULL ? label("%s %s", flag->name, flag->value_name) : label("%s", flag->name);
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
    puts("Usage:");
    for (int i = 0; i < count; i++) {
        printf("  %s\n      %s.\n", help_usage(commands[i]).text, commands[i]->summary);
        taken |= commands[i]->required_flags | commands[i]->optional_flags;
    }
    printf("\nGames:");
    for (int i = 0; i < registry_count; i++)
        printf("%s %s", i > 0 ? "," : "", registry[i].look->id);
    puts("\n\nFlags:");
    for (int id = 0; id < FLAG_COUNT; id++) {
        if (taken >> id & 1)
            printf("  %-22s %s\n", flag_with_value(&flags[id]).text, flags[id].meaning);
    }
}
