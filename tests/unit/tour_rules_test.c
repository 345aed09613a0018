/* The Tour's rules, its text, its code and the records that follow from saved Tours. */
#include "support/test.h"

#include <string.h>

#include "arcade/save/export.h"
#include "arcade/save/import.h"
#include "arcade/save/players.h"
#include "arcade/tour/tour_code.h"
#include "support/tour_driver.h"

static Tour played(uint32_t seed, int32_t rank, const char *attempts)
{
    Tour tour = {{seed, rank, tour_all_perks()}};
    tour_pretend(&tour, attempts);
    return tour;
}

static Buffer text_of(Tour tour)
{
    Buffer text = {0};
    tour_write(&tour, &text);
    return text;
}

TEST(a_win_brings_a_perk_a_loss_costs_a_heart_and_nine_wins_or_three_losses_end_it)
{
    const struct {
        const char *attempts;
        TourPhase phase;
        int won, hearts, perks;
    } cases[] = {{"", TOUR_CHOOSING, 0, 3, 0},      {"?", TOUR_PLAYING, 0, 3, 0},
                 {"A", TOUR_PICKING, 1, 3, 0},      {"Ax", TOUR_CHOOSING, 1, 2, 1},
                 {"xAxBx", TOUR_LOST, 2, 0, 2},     {"AAAAAAAAxx?", TOUR_PLAYING, 8, 1, 8},
                 {"AAAAAAAAxxA", TOUR_WON, 9, 1, 8}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Tour tour = played(1, 1, cases[i].attempts);
        const CatalogueEntry *perks[TOUR_STAGES];
        assert_int_equal(tour_phase(&tour), cases[i].phase);
        assert_int_equal(tour_stages_won(&tour), cases[i].won);
        assert_int_equal(tour_hearts(&tour), cases[i].hearts);
        assert_int_equal(tour_perks(&tour, perks), cases[i].perks);
    }
}

TEST(a_stage_pays_its_share_of_the_s_times_its_door_and_a_lost_one_nothing)
{
    Tour tour = played(1, 1, "");
    tour_enter(&tour, 1);
    tour_pretend(&tour, "Bx"); /* half the score of the S */
    assert_true(tour.attempts[0].door.pay > 100);
    assert_int_equal(tour.attempts[0].grade, GRADE_B);
    assert_int_equal(tour_score(&tour), TOUR_S_POINTS / 2 * tour.attempts[0].door.pay / 100);
}

TEST(doors_differ_in_game_and_pay_stay_in_the_acts_world_and_end_it_on_a_boss)
{
    for (uint32_t seed = 0; seed < 30; seed++) {
        Tour tour = played(seed, 1, "");
        for (int stage = 0; stage < TOUR_STAGES; stage++, tour_pretend(&tour, "A")) {
            TourDoor doors[] = {tour_door(&tour, 0), tour_door(&tour, 1)};
            assert_ptr_not_equal(doors[0].game, doors[1].game);
            assert_true(doors[0].twist->hardness < doors[1].twist->hardness && doors[0].pay < doors[1].pay);
            for (const TourDoor *door = doors; door < doors + TOUR_DOORS; door++) {
                assert_true(catalogue_suits(door->twist, door->game->rules));
                assert_int_equal(door->level[0] - '1', stage / TOUR_ACT_STAGES);
                assert_int_equal(door->level[2] == '6', (stage + 1) % TOUR_ACT_STAGES == 0);
            }
        }
    }
}

TEST(a_loss_brings_new_doors)
{
    Tour before = played(1, 1, "AA"), after = played(1, 1, "AAx");
    for (int door = 0; door < TOUR_DOORS; door++)
        assert_int_not_equal(tour_door(&before, door).seed, tour_door(&after, door).seed);
}

TEST(offers_are_three_open_perks_that_it_lacks)
{
    for (uint32_t seed = 0; seed < 30; seed++) {
        Tour tour = {{seed, 1, tour_first_perks()}};
        PerkSet left = tour_first_perks();
        for (tour_pretend(&tour, "A"); !tour_is_over(&tour); tour_pretend(&tour, "A")) {
            PerkSet offered = 0;
            for (int i = 0; i < TOUR_OFFERS; i++)
                offered |= 1U << catalogue_index(tour_offer(&tour, i));
            assert_int_equal(__builtin_popcount(offered & left), TOUR_OFFERS);
            left &= ~(1U << catalogue_index(tour_offer(&tour, 0)));
        }
    }
}

/* ---- As text ---- */

TEST(every_step_reads_back_as_it_was_written)
{
    Tour tour = {{UINT32_MAX, TOUR_RANKS, tour_all_perks()}, .to_beat = 48620}, read;
    for (const char *step = "?SAx?BCx?SAABS"; *step != '\0'; step++) {
        tour_pretend(&tour, label("%c", *step).text);
        Buffer text = text_of(tour);
        assert_true(tour_read(&read, text.data));
        Buffer again = text_of(read);
        assert_string_equal(again.data, text.data);
        assert_int_equal(tour_phase(&read), tour_phase(&tour));
        assert_int_equal(tour_score(&read), tour_score(&tour));
        assert_int_equal(read.to_beat, 48620);
        buffer_free(&text);
        buffer_free(&again);
    }
    assert_int_equal(tour_phase(&read), TOUR_WON);
}

TEST(a_text_that_breaks_the_rules_is_no_tour)
{
    const char *const changes[][2] = {{"rank = 1", "rank = 6"},    {"game = ", "game = x"},
                                      {"twist = ", "twist = x"},   {"outcome = won", "outcome = running"},
                                      {"points = ", "points = -"}, {"[tour]", "[cup]"}};
    Buffer text = text_of(played(1, 1, "AAxxx"));
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const char *at = strstr(text.data, changes[i][0]);
        Buffer changed = {0};
        buffer_format(&changed, "%.*s%s%s", (int)(at - text.data), text.data, changes[i][1],
                      at + strlen(changes[i][0]));
        assert_false(tour_read(&(Tour){0}, changed.data));
        buffer_free(&changed);
    }
    Buffer longer = {0};
    buffer_format(&longer, "%s%s", text.data, strstr(text.data, "[attempt]"));
    assert_false(tour_read(&(Tour){0}, longer.data));
    buffer_free(&longer);
    buffer_free(&text);
}

TEST(a_code_is_read_out_of_a_message_and_refused_when_cut_or_changed)
{
    Tour tour = played(UINT32_MAX, 3, "SAxxx"), sent;
    Label code = tour_code_write(&tour);
    Error error;
    Label message =
        label("My tour=great!\nhttps://example.org/#tour%%3D%s 12 minutes", code.text + strlen("tour="));
    assert_true(tour_code_read(&sent, "message", bytes_of(message.text), &error));
    assert_memory_equal(&sent.terms, &tour.terms, sizeof tour.terms);
    assert_int_equal(sent.to_beat, tour_score(&tour));
    assert_int_equal(sent.attempt_count, 0);
    for (int at = (int)strlen("tour="); code.text[at] != '\0'; at++) {
        Label changed = code;
        changed.text[at] = code.text[at] == '1' ? '2' : '1';
        assert_false(tour_code_read(&sent, "code", bytes_of(changed.text), &error));
        assert_false(tour_code_read(&sent, "code", bytes_of(label("%.*s", at, code.text).text), &error));
        assert_contains(error.message, "damaged or cut short");
    }
    tour.terms.rank = TOUR_RANKS + 1;
    assert_false(tour_code_read(&sent, "code", bytes_of(tour_code_write(&tour).text), &error));
    assert_contains(error.message, "newer");
}

/* ---- Saved ---- */

static void save(FactSet *facts, const char *id, const char *player, int64_t time, Tour tour)
{
    Buffer text = text_of(tour);
    Fact fact = {.kind = FACT_FILE, .time = time, .file.text = text.data};
    str_format(fact.id, sizeof fact.id, TOUR_FILE_PREFIX "%s", id);
    str_copy(fact.owner, sizeof fact.owner, player);
    fact_set_add(facts, fact);
    buffer_free(&text);
}

TEST(records_follow_the_players_tours_and_their_merges_and_ignore_other_files)
{
    FactSet facts = {0};
    TourRecords records = {0};
    for (int i = 0; i < 7; i++)
        save(&facts, label("%d", i).text, "ann", 10 + i * 3 % 7, played(1, 1, i == 4 ? "SSxxx" : "Cxxx"));
    save(&facts, "old", "ann", 1, played(1, 1, "SSSS"));
    save(&facts, "new", "ann", 2, played(1, 1, ""));
    save(&facts, "won", "bob", 3, played(1, 2, "AAAAAAAAA"));
    fact_set_add(&facts, (Fact){FACT_FILE, TOUR_FILE_PREFIX "damaged", 99, "ann", .file.text = "[tour]"});
    tour_records_update(&records, &facts, "ann");
    assert_int_equal(records.finished, 7);
    assert_int_equal(records.best[0], tour_score(&tour_records_find(&records, "tour-4")->tour));
    assert_int_equal(tour_records_open_ranks(&records), 1);
    assert_string_equal(records.current->file, "tour-new");
    assert_int_equal(records.recent_count, TOUR_RECENT_MAX);
    for (int i = 0; i < TOUR_RECENT_MAX; i++)
        assert_int_equal(records.recent[i]->time, 16 - i);

    int revision = records.revision;
    fact_set_add(&facts, (Fact){FACT_FILE, SUSPENDED_FILE_PREFIX "1", 99, "ann", .file.text = "run"});
    tour_records_update(&records, &facts, "ann");
    assert_int_equal(records.revision, revision);

    players_merge(&facts, "bob", "ann", 100);
    tour_records_update(&records, &facts, "ann");
    assert_int_equal(records.wins, 1);
    assert_int_equal(tour_records_open_ranks(&records), 3);
    tour_records_free(&records);
    fact_set_free(&facts);
}

static bool import_replaces(Tour own, Tour other, int64_t other_time)
{
    FactSet here = {0}, there = {0};
    Buffer file = {0}, own_text = text_of(own);
    Import import;
    save(&here, "1", "ann", 50, own);
    save(&there, "1", "ann", other_time, other);
    assert_true(export_write(&there, NULL, &file, &(Error){""}));
    assert_true(import_read(&import, &here, "export", buffer_bytes(&file), &(Error){""}));
    bool replaces = !str_equal(fact_set_find(&here, FACT_FILE, "tour-1")->file.text, own_text.data);
    assert_int_equal(import.added, replaces);
    import_free(&import);
    buffer_free(&file);
    buffer_free(&own_text);
    fact_set_free(&here);
    fact_set_free(&there);
    return replaces;
}

TEST(an_import_takes_a_tour_further_and_never_undoes_a_step_whatever_the_clocks_say)
{
    for (int64_t time = 1; time < 100; time += 98) {
        Tour given_up = played(1, 1, "A");
        given_up.given_up = true;
        assert_true(import_replaces(played(1, 1, "A?"), played(1, 1, "AxB"), time));
        assert_true(import_replaces(played(1, 1, "A"), given_up, time));
        assert_false(import_replaces(played(1, 1, "Ax"), played(1, 1, "A?"), time));
        assert_false(import_replaces(played(1, 1, "Ax"), played(1, 1, "ASSS"), time));
        assert_false(import_replaces(played(1, 1, "A?"), played(1, 1, "A"), time));
        assert_false(import_replaces(given_up, played(1, 1, "AA"), time));
    }
}
