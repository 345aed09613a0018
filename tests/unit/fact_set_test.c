/* The set of facts and what is derived from it: files by prefix, the history, merged players and pruning. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/save/daily.h"
#include "arcade/save/import.h"
#include "arcade/save/records.h"
#include "arcade/save/words_progress.h"
#include "base/date.h"
#include "base/random.h"

static const int64_t NOW = 1800000000000, YEAR = 31536000000;
static Error error;

static void add_player(FactSet *facts, const char *id, const char *name)
{
    Fact player = {.kind = FACT_PLAYER, .time = 1};
    str_copy(player.id, sizeof player.id, id);
    str_copy(player.player.name, sizeof player.player.name, name);
    fact_set_add(facts, player);
}

static const Fact *add_file(FactSet *facts, const char *id, int64_t time, const char *text)
{
    Fact file = {.kind = FACT_FILE, .time = time, .file.text = text};
    str_copy(file.id, sizeof file.id, id);
    return fact_set_add(facts, file);
}

static Fact run_of(const char *id, const char *player, int64_t time, int score)
{
    Fact run = {.kind = FACT_RUN, .time = time, .run = {"toy", "toy", "1", .score = score, .players = 1}};
    str_copy(run.id, sizeof run.id, id);
    str_copy(run.owner, sizeof run.owner, player);
    return run;
}

static void add_word(FactSet *facts, const char *player, const char *word, int64_t time)
{
    BoardId board = board_id_make(player, word_language_find("en"), "words-en", "1");
    board.scored = true;
    WordEvent event = {.kind = WORD_EVENT_FOUND, .points = 30};
    word_read(&event.word, word);
    Fact fact = word_event_fact(&event, &board);
    fact.time = time;
    fact_set_add(facts, fact);
}

static Label file_ids(const FactSet *facts, const char *prefix)
{
    Label ids = {""};
    FactRange files = fact_set_files(facts, prefix);
    for (int i = 0; i < files.count; i++)
        str_append(ids.text, sizeof ids.text, "%s ", files.items[i]->id);
    return ids;
}

/* Returns how many facts were new. */
static int carry(const FactSet *from, FactSet *to)
{
    Buffer text = {0};
    Import import;
    assert_true(export_write(from, NULL, &text, &error));
    assert_true(import_read(&import, to, "export", buffer_bytes(&text), &error));
    int added = import.added;
    import_free(&import);
    buffer_free(&text);
    return added;
}

TEST(files_are_listed_by_the_start_of_their_ids_and_change_nothing_that_is_derived)
{
    FactSet facts = {0};
    assert_string_equal(file_ids(&facts, "").text, "");
    const char *ids[] = {"pack-b", "suspended-2", "pack", "pack-a", "suspended-1", "0f"};
    for (int i = 0; i < COUNT_OF(ids); i++)
        add_file(&facts, ids[i], 1, "text");
    add_file(&facts, "pack-b", 1, "");
    add_file(&facts, "suspended-1", 1, "");
    add_file(&facts, "suspended-1", 1, "again");
    add_file(&facts, "suspended-2", 1, "further");
    assert_string_equal(file_ids(&facts, "pack-").text, "pack-a ");
    assert_string_equal(file_ids(&facts, "suspended-").text, "suspended-1 suspended-2 ");
    assert_string_equal(file_ids(&facts, "z").text, "");
    assert_int_equal(facts.revision, 0);
    assert_int_equal(facts.file_revision, 10);
    fact_set_free(&facts);
}

TEST(a_removal_beats_a_copy_of_its_own_moment_in_either_order)
{
    const Fact copies[] = {{FACT_FILE, "a", 5, .file.text = "text"}, {FACT_FILE, "a", 5, .file.text = ""}};
    for (int first = 0; first < 2; first++) {
        FactSet facts = {0};
        fact_set_join(&facts, &copies[first]);
        fact_set_join(&facts, &copies[1 - first]);
        assert_string_equal(file_ids(&facts, "").text, "");
        fact_set_free(&facts);
    }
}

/* The plain way, by looking at every fact. */
static int pick_slowly(const FactSet *facts, const RunFact *like, const char *player, FactOrder *order,
                       const Fact **picked)
{
    int count = 0;
    for (int i = 0; i < facts->count; i++) {
        const Fact *fact = facts->items[i];
        if (fact->kind == FACT_RUN && records_share_table(&fact->run, like) &&
            !player_is_deleted(facts, fact->owner) && (player == NULL || str_equal(player, fact->owner)))
            picked[count++] = fact;
    }
    qsort(picked, (size_t)count, sizeof(const Fact *), order);
    return count;
}

TEST(the_history_agrees_with_a_pass_over_all_facts_however_they_arrive)
{
    enum { STEPS = 1500 };
    static const Fact *slow[STEPS];
    Random random = {1};
    FactSet facts = {0};
    for (int i = 0; i < 6; i++)
        add_player(&facts, label("%d", i).text, "Name");
    for (int step = 0; step < STEPS; step++) {
        Label player = label("%d", random_below(&random, 6)), id = label("%d", random_below(&random, 4 * STEPS));
        int64_t time = random_below(&random, 500);
        Fact run = run_of(id.text, player.text, time, random_below(&random, 50));
        run.run.level[0] = (char)('1' + random_below(&random, 3));
        if (step % 5 == 4) { /* an earlier run, played further */
            run = *facts.items[facts.count - 1 - random_below(&random, int_min(step / 2, 30))];
            run.time += 1 + random_below(&random, 100);
            run.run.score += random_below(&random, 3);
        }
        if (run.kind != FACT_RUN)
            continue;
        fact_set_join(&facts, &run);
        if (step == STEPS / 3)
            players_merge(&facts, "0", "1", NOW);
        if (step == STEPS / 2)
            fact_set_add(&facts, (Fact){FACT_PLAYER, "2", .player.deleted = 1});
        if (random_below(&random, step % 200 < 100 ? 2 : 60) != 0) /* both a few at a time, and many */
            continue;
        const char *whose = random_below(&random, 2) == 0 ? player.text : NULL;
        const Fact *fast[RECENT_RUNS];
        int all = pick_slowly(&facts, &run.run, whose, history_best_first, slow);
        assert_int_equal(records_top(&facts, &run.run, whose, fast, TABLE_ROWS), int_min(all, TABLE_ROWS));
        for (int i = 0; i < int_min(all, TABLE_ROWS); i++)
            assert_ptr_equal(fast[i], slow[i]);
        pick_slowly(&facts, &run.run, whose, history_oldest_first, slow);
        assert_int_equal(records_latest(&facts, &run.run, whose, fast, RECENT_RUNS), int_min(all, RECENT_RUNS));
        for (int i = 0; i < int_min(all, RECENT_RUNS); i++)
            assert_ptr_equal(fast[i], slow[all - 1 - i]);
    }
    fact_set_free(&facts);
}

/* Counting work, not time: a fact that is overwritten behind the set's back can only matter if it is read. */
TEST(questions_about_today_read_no_old_fact)
{
    FactSet facts = {0};
    int32_t today = day_of(NOW, 0);
    Fact daily = run_of("daily", "ann", NOW, 5);
    str_copy(daily.run.pack, ID_MAX, DAILY_PACK);
    str_copy(daily.run.level, ID_MAX, date_text(today).text);
    add_player(&facts, "ann", "Ann");
    fact_set_add(&facts, run_of("first", "ann", 1, 1));
    Fact *old = (Fact *)fact_set_add(&facts, run_of("old", "ann", 2, 1));
    assert_null(daily_attempt(&facts, "ann", "toy", today));
    *old = daily;
    fact_set_add(&facts, run_of("new", "ann", 3, 1));
    assert_null(daily_attempt(&facts, "ann", "toy", today));
    fact_set_add(&facts, run_of("new", "ann", 4, 2)); /* as a run of over an hour is saved again and again */
    assert_int_equal(history_game(fact_set_history(&facts), "ann", "toy")->runs, 3);
    assert_null(daily_attempt(&facts, "ann", "toy", today));
    assert_int_equal(daily_streak(&facts, "ann", today), 0);
    fact_set_free(&facts);
}

static void play_and_prune(FactSet *facts, const char *id, int64_t now_ms)
{
    Fact run = run_of(id, "ann", now_ms, 0);
    str_copy(run.run.pack, ID_MAX, CUSTOM_PACK); /* where only being recent keeps a replay */
    fact_set_add(facts, run);
    add_file(facts, id, now_ms, "replay");
    records_prune(facts, now_ms);
}

TEST(the_latest_runs_keep_their_replays_after_the_clock_was_a_year_out_either_way)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        FactSet facts = {0};
        for (int i = 0; i < 30; i++)
            play_and_prune(&facts, label("before-%d", i).text, NOW + sign * YEAR + i);
        for (int i = 0; i < 30; i++)
            play_and_prune(&facts, label("since-%d", i).text, NOW + i);
        const Fact *recent[RECENT_RUNS];
        assert_int_equal(records_recent(&facts, NULL, NOW + 30, recent, RECENT_RUNS), RECENT_RUNS);
        for (int i = 0; i < RECENT_RUNS; i++) {
            assert_string_equal(recent[i]->id, label("since-%d", 29 - i).text);
            assert_non_null(records_replay(&facts, recent[i]));
        }
        assert_int_equal(fact_set_files(&facts, "since").count, RECENT_RUNS);
        fact_set_free(&facts);
    }
}

static void start_two_devices(FactSet *phone, FactSet *laptop)
{
    add_player(phone, "p", "Phone");
    fact_set_add(phone, run_of("on-phone", "p", 10, 100));
    add_word(phone, "p", "rat", 11);
    add_word(phone, "p", "tea", 12);
    add_player(laptop, "l", "Laptop");
    fact_set_add(laptop, run_of("on-laptop", "l", 20, 200));
    add_word(laptop, "l", "rat", 21);
    add_word(laptop, "l", "art", 22);
    carry(phone, laptop);
}

static void assert_one_player_has(const FactSet *facts, int runs, int words)
{
    assert_int_equal(fact_set_players(facts)->count, 1);
    const char *player = players_chosen(facts)->id;
    assert_int_equal(history_runs(fact_set_history(facts), player)->count, runs);
    assert_int_equal(words_standing(facts, player, word_language_find("en")).found, words);
    assert_int_equal(words_score(facts, player, word_language_find("en")), 30 * words);
}

TEST(a_merge_outlives_more_play_and_a_rename_on_the_other_device_and_a_word_pays_once)
{
    FactSet phone = {0}, laptop = {0};
    start_two_devices(&phone, &laptop);
    players_merge(&laptop, "p", "l", NOW);
    assert_one_player_has(&laptop, 2, 3);
    assert_int_equal(carry(&phone, &laptop), 0);

    add_player(&phone, "p", "Renamed");
    add_word(&phone, "p", "art", NOW + 1);
    add_word(&phone, "p", "ear", NOW + 2);
    fact_set_add(&phone, run_of("later", "p", NOW + 3, 1));
    assert_int_equal(carry(&phone, &laptop), 2);
    carry(&laptop, &phone);
    assert_one_player_has(&laptop, 3, 4);
    assert_one_player_has(&phone, 3, 4);
    assert_string_equal(player_name(&phone, "p").text, "Laptop");
    assert_int_equal(carry(&laptop, &phone) + carry(&phone, &laptop), 0);
    fact_set_free(&phone);
    fact_set_free(&laptop);
}

TEST(merges_in_opposite_directions_end_the_same_in_whatever_order_a_store_gives_the_facts)
{
    FactSet phone = {0}, laptop = {0};
    start_two_devices(&phone, &laptop);
    carry(&laptop, &phone);
    Fact stored[32];
    int count = 0;
    for (; count < phone.count; count++)
        stored[count] = *phone.items[count];
    players_merge(&laptop, "p", "l", NOW);
    players_merge(&phone, "l", "p", NOW + 1);
    stored[count++] = *laptop.merges.facts.items[0];
    stored[count++] = *phone.merges.facts.items[0];
    carry(&laptop, &phone);
    Buffer expected = {0};
    export_write(&phone, NULL, &expected, &error);

    Random random = {1};
    for (int round = 0; round < 50; round++) {
        FactSet facts = {0};
        for (int left = count; left > 0; left--) {
            int pick = random_below(&random, left);
            Fact picked = stored[pick];
            stored[pick] = stored[left - 1];
            stored[left - 1] = picked;
            fact_set_join(&facts, &picked);
        }
        assert_one_player_has(&facts, 2, 3);
        Buffer text = {0};
        export_write(&facts, NULL, &text, &error);
        assert_string_equal(text.data, expected.data);
        buffer_free(&text);
        fact_set_free(&facts);
    }
    buffer_free(&expected);
    fact_set_free(&phone);
    fact_set_free(&laptop);
}

TEST(an_export_past_a_limit_is_refused_when_it_is_written)
{
    FactSet facts = {0};
    Buffer text = {0}, big = {0};
    for (int i = 0; i < 1 << 20; i++)
        buffer_add_text(&big, "sixteen letters.");
    add_file(&facts, "big", 1, big.data);
    assert_false(export_write(&facts, NULL, &text, &error));
    assert_contains(error.message, "at most 16 MB");
    buffer_free(&big);
    buffer_free(&text);
    fact_set_free(&facts);
}
