/* The command `scores`. */
#include <string.h>

#include "arcade/save/players.h"
#include "arcade/save/progress.h"
#include "arcade/save/records.h"
#include "base/date.h"
#include "base/json.h"
#include "base/memory.h"
#include "games/registry.h"
#include "host/cli/saved.h"
#include "host/desktop/system.h"
#include "host/desktop/terminal.h"

typedef enum { AS_TABLE, AS_JSON, AS_CSV } Format;

typedef struct {
    RunFact run; /* with no level for a player's totals */
    int rank, stars;
    Label player;
    int64_t time;
} Row;

typedef struct {
    Format format;
    Buffer text;
    Json json;
    int count;
    RunFact last;
} Report;

typedef struct {
    const char *name;
    const char *text; /* NULL for a number */
    int64_t number;
} Field;

/* A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
static void add_csv_text(Buffer *out, const char *text)
{
    const char *quote = strpbrk(text, ",\"\r\n") != NULL ? "\"" : "";
    buffer_add_text(out, quote);
    if (text[0] != '\0' && strchr("=+-@\t\r", text[0]) != NULL)
        buffer_add_text(out, "'");
    for (; *text != '\0'; text++) {
        if (*text == '"')
            buffer_add_text(out, "\"");
        buffer_add(out, text, 1);
    }
    buffer_add_text(out, quote);
}

static void add_csv_row(Buffer *out, const Field *fields, int count)
{
    for (int i = 0; i < count; i++) {
        if (fields[i].text != NULL)
            add_csv_text(out, fields[i].text);
        else
            buffer_format(out, "%lld", (long long)fields[i].number);
        buffer_add_text(out, i + 1 < count ? "," : "\n");
    }
}

static void add_json_row(Json *json, const Field *fields, int count)
{
    json_open_object(json, NULL);
    for (int i = 0; i < count; i++) {
        if (fields[i].text != NULL)
            json_text(json, fields[i].name, fields[i].text);
        else
            json_int(json, fields[i].name, fields[i].number);
    }
    json_close_object(json);
}

static Label table_heading(const RunFact *run)
{
    Label heading = label_of(run->game);
    if (!str_equal(run->pack, run->game))
        str_append(heading.text, sizeof heading.text, ", %s",
                   str_equal(run->pack, TOUR_PACK) ? "the Tour" : run->pack);
    if (run->level[0] != '\0')
        str_append(heading.text, sizeof heading.text, ", level %s", run->level);
    if (run->players > 1)
        str_append(heading.text, sizeof heading.text, ", two players");
    return heading;
}

static void add_table_row(Report *report, const Row *row, const char *date)
{
    const RunFact *run = &row->run;
    Buffer *out = &report->text;
    if (report->count == 0 || !records_share_table(&report->last, run))
        buffer_format(out, "%s%s\n", report->count > 0 ? "\n" : "", table_heading(run).text);
    buffer_format(out, "%4d %10lld  %s  %s", row->rank, (long long)run->score, date, row->player.text);
    if (run->speed < 100)
        buffer_format(out, " (at %lld%% speed)", (long long)run->speed);
    buffer_add_text(out, "\n");
}

static void add_row(Report *report, const Row *row)
{
    Label date = date_text(day_of(row->time, system_utc_offset_minutes(row->time)));
    const Field fields[] = {
        {.name = "game", .text = row->run.game},     {.name = "pack", .text = row->run.pack},
        {.name = "level", .text = row->run.level},   {.name = "players", .number = row->run.players},
        {.name = "rank", .number = row->rank},       {.name = "player", .text = row->player.text},
        {.name = "score", .number = row->run.score}, {.name = "stars", .number = row->stars},
        {.name = "speed", .number = row->run.speed}, {.name = "date", .text = date.text},
    };
    switch (report->format) {
    case AS_TABLE: add_table_row(report, row, date.text); break;
    case AS_JSON: add_json_row(&report->json, fields, COUNT_OF(fields)); break;
    case AS_CSV: add_csv_row(&report->text, fields, COUNT_OF(fields)); break;
    }
    report->last = row->run;
    report->count++;
}

static void add_runs(Report *report, const FactSet *facts, const char *game, const char *player)
{
    FactList tables = records_tables(facts);
    for (int table = 0; table < tables.count; table++) {
        const RunFact *like = &tables.items[table]->run;
        if (game != NULL && !str_equal_any_case(game, like->game))
            continue;
        const Fact *top[TABLE_ROWS];
        for (int i = 0, count = records_top(facts, like, player, top, TABLE_ROWS); i < count; i++) {
            add_row(report, &(Row){.run = top[i]->run,
                                   .rank = player == NULL ? i + 1 : records_rank(facts, top[i]),
                                   .stars = stars_count(fact_stars(top[i])),
                                   .player = player_name(facts, top[i]->owner),
                                   .time = top[i]->time});
        }
    }
    fact_list_free(&tables);
}

/* For a game whose points add up over its levels. */
static void add_totals(Report *report, const FactSet *facts, const GameEntry *game, const char *language,
                       const char *player)
{
    int most = fact_set_players(facts)->count;
    PlayerTotals *ranking = memory_new((size_t)most * sizeof *ranking);
    for (int i = 0, count = game->levels->rank_players(facts, language, ranking, most); i < count; i++) {
        Row row = {.run = {.score = ranking[i].score, .players = 1, .speed = 100},
                   .rank = i + 1,
                   .stars = ranking[i].star_count,
                   .player = player_name(facts, ranking[i].player),
                   .time = ranking[i].time};
        str_copy(row.run.game, ID_MAX, game->look->id);
        str_copy(row.run.pack, ID_MAX, pack_builtin_id(game->look->id, language).text);
        if (player == NULL || str_equal(player, ranking[i].player))
            add_row(report, &row);
    }
    memory_free(ranking);
}

/* `only` is NULL for every game. */
static void add_all_totals(Report *report, const FactSet *facts, const char *only, const char *player)
{
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        if (game->levels->rank_players == NULL || (only != NULL && !str_equal_any_case(only, game->look->id)))
            continue;
        for (int i = 0; i < pack_language_count(game); i++)
            add_totals(report, facts, game, pack_language(game, i).code, player);
    }
}

static void print_report(Format format, const FactSet *facts, const char *game, const char *player)
{
    Report report = {.format = format};
    report.json.out = &report.text;
    if (format == AS_JSON)
        json_open_array(&report.json, NULL);
    else if (format == AS_CSV)
        buffer_add_text(&report.text, "game,pack,level,players,rank,player,score,stars,speed,date\n");
    add_runs(&report, facts, game, player);
    add_all_totals(&report, facts, game, player);
    if (format == AS_JSON) {
        json_close_array(&report.json);
        buffer_add_text(&report.text, "\n");
    } else if (format == AS_TABLE && report.count == 0) {
        buffer_add_text(&report.text, "There are no scores yet.\n");
    }
    terminal_print("%s", buffer_text(&report.text));
    buffer_free(&report.text);
}

static Exit scores(const Arguments *arguments, Error *error)
{
    if (arguments->operand != NULL && registry_find(arguments->operand, error) == NULL)
        return EXIT_USAGE;
    if (arguments->values[FLAG_JSON] != NULL && arguments->values[FLAG_CSV] != NULL) {
        fail(error, "choose --json or --csv, not both");
        return EXIT_USAGE;
    }
    Format format = AS_TABLE;
    if (arguments->values[FLAG_JSON] != NULL)
        format = AS_JSON;
    else if (arguments->values[FLAG_CSV] != NULL)
        format = AS_CSV;
    FactSet *facts = NULL;
    const char *player = NULL;
    Exit result = saved_open(arguments, &facts, &player, error);
    if (result == EXIT_OK)
        print_report(format, facts, arguments->operand, player);
    saved_close();
    return result;
}

const Subcommand scores_command = {
    .name = "scores",
    .summary = "Print the tables of records",
    .operand = "GAME",
    .operand_optional = true,
    .optional_flags = FLAG(JSON) | FLAG(CSV),
    .run = scores,
};
