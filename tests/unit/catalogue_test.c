/* The twists, perks and pressures of assets/modifiers.ini, and the level key `twists`. */
#include "support/test.h"

#include <string.h>

#include "arcade/run/pack.h"
#include "arcade/tour/tour.h"
#include "games/aliens/aliens.h"
#include "games/registry.h"
#include "screens/common/emblems.h"
#include "support/play.h"
#include "ui/strings.h"

static Error error;
static Run run;

static int games_suited(const CatalogueEntry *entry)
{
    int count = 0;
    for (int game = 0; game < action_game_count(); game++)
        count += catalogue_suits(entry, action_game(game)->rules);
    return count;
}

static bool is_for_a_game(const char *key)
{
    bool is = str_starts_with(key, "all.");
    for (int game = 0; game < action_game_count(); game++)
        is |= str_starts_with(key, label("%s.", action_game(game)->rules->id).text);
    return is;
}

TEST(every_line_is_read)
{
    for (ModifierKind kind = MODIFIER_TWIST; kind <= MODIFIER_PRESSURE; kind++) {
        for (int i = 0; i < catalogue_count(kind); i++) {
            const CatalogueEntry *entry = catalogue_at(kind, i);
            assert_ptr_equal(catalogue_find(entry->id), entry);
            for (int game = 0; game < action_game_count(); game++) {
                Modifiers modifiers = {0};
                catalogue_add(&modifiers, entry, action_game(game)->rules);
                assert_int_equal(modifiers.count, catalogue_suits(entry, action_game(game)->rules));
            }
            for (int line = 0; line < entry->section->entry_count; line++) {
                const char *key = entry->section->entries[line].key;
                if (!is_for_a_game(key) && strstr(" hardness price locked ", label(" %s ", key).text) == NULL)
                    fail_test("%s has the line %s, which nothing reads", entry->id, key);
            }
        }
    }
}

TEST(no_game_has_a_key_with_the_name_of_a_house_key)
{
    for (int game = 0; game < action_game_count(); game++) {
        for (const Param *key = house_params.params; key < house_params.params + house_params.count; key++) {
            if (params_find(action_game(game)->rules->level_params, key->name) != NULL)
                fail_test("%s has its own key %s", action_game(game)->rules->id, key->name);
        }
    }
}

TEST(every_game_has_twelve_twists_and_some_of_each_hardness)
{
    for (int game = 0; game < action_game_count(); game++) {
        int count = 0;
        unsigned hardnesses = 0;
        for (int i = 0; i < catalogue_count(MODIFIER_TWIST); i++) {
            const CatalogueEntry *twist = catalogue_at(MODIFIER_TWIST, i);
            if (catalogue_suits(twist, action_game(game)->rules)) {
                count++;
                hardnesses |= 1U << (twist->hardness - 1);
            }
        }
        assert_between(count, 12, 32);
        assert_int_equal(hardnesses, (1U << HARDNESS_MAX) - 1);
    }
}

TEST(half_of_the_24_perks_are_locked_and_each_acts_in_three_games)
{
    assert_int_equal(catalogue_count(MODIFIER_PERK), 24);
    assert_int_equal(__builtin_popcount(tour_first_perks()), 12);
    for (int i = 0; i < catalogue_count(MODIFIER_PERK); i++)
        assert_true(games_suited(catalogue_at(MODIFIER_PERK, i)) >= 3);
}

TEST(every_twist_and_perk_has_an_emblem_a_name_and_a_sentence)
{
    assert_true(strings_load(&languages[0], &error));
    for (ModifierKind kind = MODIFIER_TWIST; kind <= MODIFIER_PERK; kind++) {
        for (int i = 0; i < catalogue_count(kind); i++) {
            const char *id = catalogue_at(kind, i)->id;
            assert_int_not_equal(modifier_emblem(id), SPRITE_NONE);
            assert_true(modifier_name(id)[0] != '\0' && modifier_text(id, NULL)[0] != '\0');
        }
    }
    assert_string_equal(strings_missing(), "");
    strings_free();
}

TEST(a_levels_twists_are_read_as_people_type_them_and_act_before_a_runs_own_modifiers)
{
    RunSetup setup = play_setup(&aliens_rules, "energy = 100\ntwists =  Glass-Heart,mirror \n[grid test]\nddd", 1);
    catalogue_apply(catalogue_find("shield"), &setup);
    run_start(&run, &setup);
    const AliensLevel *played = &((const Aliens *)run.state.bytes)->level;
    assert_true(played->mirror && played->energy < 50 && run.house.shields > 0);
    assert_int_equal(run.modifiers.count, 3);
    assert_string_equal(run.modifiers.items[2].id, "shield");

    Buffer text = {0};
    level_write_changes(&setup.level, &aliens_rules, &text);
    assert_contains(text.data, "twists = mirror glass-heart\n");
    buffer_free(&text);
    RunSetup plain = play_setup(&aliens_rules, "energy = 100\n[grid test]\nddd", 1);
    setup.modifiers.count = 0;
    assert_true(run_setup_fingerprint(&plain) != run_setup_fingerprint(&setup));
}

TEST(wrong_twists_say_why)
{
    const char *const cases[][2] = {
        {"mirror fog", "test.ini:5: there is no twist \"fog\"; choose from: mirror, night"},
        {"shield", "there is no twist \"shield\""},
        {"thick-skin", "the twist \"thick-skin\" does nothing in catcher"},
        {"mirror night gale tides panic", "at most 4 twists"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pack pack;
        Label text = label("[pack]\nid = test\ngame = catcher\n[level test]\ntwists = %s\n", cases[i][0]);
        assert_false(pack_read(&pack, NULL, "test.ini", bytes_of(text.text), &error));
        assert_contains(error.message, cases[i][1]);
    }
}
