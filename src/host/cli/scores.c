#include <stdio.h>
#include <string.h>

#include "arcade/save/players.h"
#include "arcade/save/progress.h"
#include "arcade/save/records.h"
#include "base/date.h"
#include "base/memory.h"
#include "games/registry.h"
#include "host/cli/saved.h"
#include "host/desktop/system.h"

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
    int count;
    RunFact last;
} Report;

/* A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
static void add_csv_text(Buffer *out, const char *text)
{
    bool quoted = strpbrk(text, ",\"\r\n") != NULL;
    buffer_format(out, "%s%s", quoted ? "\"" : "",
                  text[0] != '\0' && strchr("=+-@\t\r", text[0]) != NULL ? "'" : "");
    for (; *text != '\0'; text++)
        buffer_add(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    buffer_add_text(out, quoted ? "\"" : "");
}

static void add_fields(Report *report, const Row *row, Label date)
{
    const struct {
        const char *name, *text;
        int64_t number;
    } fields[] = {{"game", row->run.game},         {"pack", row->run.pack},
                  {"level", row->run.level},       {"players", NULL, row->run.players},
                  {"rank", NULL, row->rank},       {"player", row->player.text},
                  {"score", NULL, row->run.score}, {"stars", NULL, row->stars},
                  {"speed", NULL, row->run.speed}, {"date", date.text}};
    Buffer *out = &report->text;
    bool json = report->format == AS_JSON;
    buffer_add_text(out, !json ? "" : report->count > 0 ? ",\n  {" : "\n  {");
    for (int i = 0; i < COUNT_OF(fields); i++) {
        buffer_format(out, json ? "%s\"%s\": " : "%s", i == 0 ? "" : json ? ", " : ",", fields[i].name);
        if (fields[i].text == NULL)
            buffer_format(out, "%lld", (long long)fields[i].number);
        else
            (json ? buffer_add_json : add_csv_text)(out, fields[i].text);
    }
    buffer_add_text(out, json ? "}" : "\n");
}

static void add_row(Report *report, const Row *row)
{
    const RunFact *run = &row->run;
    Label date = date_text(day_of(row->time, system_utc_offset_minutes(row->time)));
    if (report->format != AS_TABLE) {
        add_fields(report, row, date);
    } else {
        if (report->count == 0 || !records_share_table(&report->last, run))
            buffer_format(&report->text, "%s%s%s%s%s%s%s\n", report->count > 0 ? "\n" : "", run->game,
                          str_equal(run->pack, run->game) ? "" : ", ",
                          str_equal(run->pack, run->game) ? "" : run->pack, run->level[0] != '\0' ? ", level " : "",
                          run->level, run->players > 1 ? ", two players" : "");
        buffer_format(&report->text, "%4d %10lld  %s  %s%s\n", row->rank, (long long)run->score, date.text,
                      row->player.text,
                      run->speed < 100 ? label(" (at %lld%% speed)", (long long)run->speed).text : "");
    }
    report->last = *run;
    report->count++;
}

static void add_runs(Report *report, const FactSet *facts, const char *game, const char *player)
{
    int count = 0, listed = 0;
    Ranked *runs = records_rank_all(facts, &count);
    for (int i = 0; i < count; i++) {
        const Fact *fact = runs[i].fact;
        listed = runs[i].rank == 1 ? 0 : listed;
        if ((game == NULL || str_equal_any_case(game, fact->run.game)) &&
            (player == NULL || str_equal(player, fact->owner)) && listed++ < TABLE_ROWS)
            add_row(report, &(Row){fact->run, runs[i].rank, stars_count(fact_stars(fact)),
                                   player_name(facts, fact->owner), fact->time});
    }
    memory_free(runs);
}

/* For a game whose points add up over its levels. */
static void add_totals(Report *report, const FactSet *facts, const GameEntry *game, const char *language,
                       const char *player)
{
    PlayerTotals ranking[PLAYERS_MAX];
    for (int i = 0, count = game->levels->rank_players(facts, language, ranking); i < count; i++) {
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
}

/* `only` is NULL for every game. */
static void add_all_totals(Report *report, const FactSet *facts, const GameEntry *only, const char *player)
{
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        if (game->levels->rank_players == NULL || (only != NULL && game != only))
            continue;
        for (int i = 0; i < pack_language_count(game); i++)
            add_totals(report, facts, game, pack_language(game, i).code, player);
    }
}

static Exit scores(const Arguments *arguments, Error *error)
{
    bool json = arguments->values[FLAG_JSON] != NULL, csv = arguments->values[FLAG_CSV] != NULL;
    const GameEntry *game = arguments->operand != NULL ? registry_find(arguments->operand, error) : NULL;
    if (arguments->operand != NULL && game == NULL)
        return EXIT_USAGE;
    if (json && csv) {
        fail(error, "choose --json or --csv, not both");
        return EXIT_USAGE;
    }
    FactSet *facts = NULL;
    const char *player = NULL;
    Exit result = saved_open(arguments, &facts, &player, error);
    if (result == EXIT_OK) {
        Report report = {json ? AS_JSON : csv ? AS_CSV : AS_TABLE};
        add_runs(&report, facts, arguments->operand, player);
        add_all_totals(&report, facts, game, player);
        printf(json  ? "[%s\n]\n"
               : csv ? "game,pack,level,players,rank,player,score,stars,speed,date\n%s"
                     : "%s",
               report.count > 0 || json || csv ? buffer_text(&report.text) : "There are no scores yet.\n");
        buffer_free(&report.text);
    }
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
