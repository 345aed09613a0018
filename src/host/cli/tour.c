#include "arcade/tour/tour_bot.h"
#include "base/json.h"
#include "base/memory.h"
#include "host/cli/command.h"
#include "host/desktop/terminal.h"

static const char *outcome_of(const Tour *tour)
{
    return outcome_names[tour_phase(tour) == TOUR_WON ? OUTCOME_WON : OUTCOME_LOST];
}

static void write_json(const Tour *tour, Buffer *out)
{
    const CatalogueEntry *perks[TOUR_STAGES];
    int perk_count = tour_perks(tour, perks);
    Json json = {.out = out};
    json_open_object(&json, NULL);
    json_int(&json, "seed", tour->terms.seed);
    json_int(&json, "rank", tour->terms.rank);
    json_text(&json, "outcome", outcome_of(tour));
    json_int(&json, "stages_won", tour_stages_won(tour));
    json_int(&json, "score", tour_score(tour));
    json_int(&json, "ticks", tour_ticks(tour));
    json_open_array(&json, "perks");
    for (int i = 0; i < perk_count; i++)
        json_text(&json, NULL, perks[i]->id);
    json_close_array(&json);
    json_close_object(&json);
}

static void write_table(const Tour *tour, Buffer *out)
{
    buffer_add_text(out, "game      level  twist         outcome  points  perk\n");
    for (const TourAttempt *attempt = tour->attempts; attempt < tour->attempts + tour->attempt_count; attempt++) {
        buffer_format(out, "%-9s %-6s %-13s %-7s %7d", attempt->door.game->rules->id, attempt->door.level,
                      attempt->door.twist->id, outcome_names[attempt->outcome], attempt->points);
        buffer_format(out, "%s%s\n", attempt->perk != NULL ? "  " : "",
                      attempt->perk != NULL ? attempt->perk->id : "");
    }
    buffer_format(out, "Tour %u at rank %d: %s, %d of %d stages, score %d, %d ticks", tour->terms.seed,
                  tour->terms.rank, outcome_of(tour), tour_stages_won(tour), TOUR_STAGES, tour_score(tour),
                  tour_ticks(tour));
}

static Exit tour(const Arguments *arguments, Error *error)
{
    const char *rank = arguments->values[FLAG_RANK];
    Tour played = {{.rank = 1, .perks = tour_all_perks()}};
    Skill skill = SKILL_IDLE;
    int64_t seed = 0;
    if (!arguments_number(arguments, FLAG_SEED, UINT32_MAX, &seed, error) ||
        !skill_read(arguments->values[FLAG_BOT], &skill, error) ||
        (rank != NULL && !tour_rank_read(&played.terms.rank, rank, error)))
        return EXIT_USAGE;
    played.terms.seed = (uint32_t)seed;
    TourBot *bot = memory_new(sizeof *bot);
    bool has_played = tour_bot_play(bot, &played, skill, error);
    tour_bot_free(bot);
    memory_free(bot);
    if (!has_played)
        return EXIT_FAILED;
    Buffer text = {0};
    (arguments->values[FLAG_JSON] != NULL ? write_json : write_table)(&played, &text);
    terminal_print("%s\n", text.data);
    buffer_free(&text);
    return EXIT_OK;
}

const Subcommand tour_command = {
    .name = "tour",
    .summary = "Let a bot play a whole Tour, with every perk open and no window. It saves no progress",
    .required_flags = FLAG(SEED) | FLAG(BOT),
    .optional_flags = FLAG(RANK) | FLAG(JSON),
    .run = tour,
};
