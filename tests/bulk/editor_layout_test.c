/* Every screen of Create, for every game that has a grid, in both languages, from the smallest size to the largest.
 */
#include <string.h>

#include "app/app.h"
#include "screens/common/dialog.h"
#include "screens/common/notice.h"
#include "screens/create/editing.h"
#include "screens/create/grid_view.h"
#include "screens/create/key_dialog.h"
#include "screens/create/palette.h"
#include "screens/create/share_dialog.h"
#include "screens/create/stage_menu.h"
#include "session/deleted_stages.h"
#include "session/host_request.h"
#include "session/host_traits.h"
#include "session/packs.h"
#include "support/driver.h"
#include "support/editor.h"
#include "support/inspect.h"
#include "support/test.h"

static const Viewport sizes[] = {{3840, 2160}, {1280, 720}, {1024, 768}, {844, 390},
                                 {640, 360},   {390, 844},  {360, 640}};

static void check_at_every_size(void)
{
    notice_close();
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        app_resize((Viewport){sizes[i].width, sizes[i].height, 1});
        input_state.using = (Using)((i + screen_serial()) % (USING_PAD + 1));
        inspect_layout();
        inspect_reach();
        inspect_contrast();
    }
}

/* At its top, and at each page down to its end. */
static void check_dialog(void)
{
    check_at_every_size();
    for (int page = 0; page < 3; page++) {
        driver_key(page < 2 ? SCAN_PAGE_DOWN : SCAN_END);
        inspect_layout();
    }
    screen_close_dialog();
}

static void check_sharing(void)
{
    int index = 0;
    const Pack *pack = draft_place(&index);
    share_dialog_open(pack, index);
    app_resize((Viewport){1280, 720, 1});
    driver_click(tr("share.link"));
    Buffer code = {0};
    buffer_add_text(&code, host_request_take()->text.data);
    driver_click(tr("share.qr"));
    app_supply_qr("101010101");
    check_dialog();
    check_dialog();
    app_paste(code.data);
    buffer_free(&code);
    assert_string_equal(driver_screen(), "sent stage");
    check_dialog();
}

static void check_editor(const GameEntry *game)
{
    const GameRules *rules = game->action->rules;
    editing_start_new(game, NULL);
    check_at_every_size();
    editing_do((Edit){EDIT_NAME, .text = "Щщщщщщщщщщ Wwwwwwwww Щщщщщщщщщщ Wwwwwwwww"});
    editing_do((Edit){EDIT_GOAL, .value = 2, .goal = {.stat = 1, .target = 100000}});
    editing_do((Edit){EDIT_SAY, 1, .text = "Hello"});
    editing_do((Edit){EDIT_CLEAR, 1, .value = true});
    editing_do((Edit){EDIT_REPEAT, 1, .value = 12});
    for (int word = 0; word < rules->grid_format->word_count; word++)
        editing_do((Edit){EDIT_WORD, 1, .value = word});
    grid_view_set_cursor((GridPlace){1, 0});
    for (int cell = 0; cell < rules->grid_format->legend_count; cell++) {
        palette_step(1);
        app_resize((Viewport){sizes[1 + cell % 6].width, sizes[1 + cell % 6].height, 1});
        inspect_layout();
    }
    while (driver_frame(16) != NULL) {
    }
    check_at_every_size();
    const ScreenId dialogs[] = {DIALOG_PALETTE, DIALOG_ROW, DIALOG_RATING, DIALOG_STAGE_SETTINGS};
    for (int i = 0; i < COUNT_OF(dialogs); i++) {
        dialog_open(dialogs[i], WIDGET_CLOSE);
        check_dialog();
    }
    for (int i = 0; i < rules->level_params.count; i++) {
        key_dialog_open(&rules->level_params.params[i]);
        if (i == 0)
            check_at_every_size();
        inspect_layout();
        screen_close_dialog();
    }
    check_sharing();
    editing_remix(packs_builtin(game, NULL), 0);
    assert_true(editing_save());
    check_at_every_size();
}

static void check_create(const char *language, bool large_text)
{
    driver_start(1280, 720);
    host_traits_set((HostTraits){.has_address = true});
    driver_choose("reduced_motion", true);
    driver_choose_language(language);
    driver_choose("large_text", large_text);
    screen_show(SCREEN_CREATE);
    check_at_every_size();
    for (int game = 0; editor_game(game) != NULL; game++)
        check_editor(editor_game(game));
    const Pack *own = packs_at(packs_count() - 1);
    screen_show(SCREEN_CREATE);
    deleted_stages_keep(own, 0);
    check_at_every_size();
    for (int index = -1; index <= 0; index++) {
        stage_menu_open(own, index);
        check_dialog();
    }
    dialog_open(DIALOG_REMIX, WIDGET_CLOSE);
    check_dialog();
    screen_show(SCREEN_HOME);
    check_at_every_size();
    inspect_coverage(AREA_CREATE);
    assert_int_equal(inspect_take_faults(), 0);
}

TEST(english_fits_is_legible_and_is_within_reach)
{
    check_create("en", false);
}

TEST(russian_with_larger_text_does_too)
{
    check_create("ru", true);
}

TEST(every_cell_has_a_picture_and_every_main_key_exists)
{
    for (int game = 0; editor_game(game) != NULL; game++) {
        const GameRules *rules = editor_game(game)->action->rules;
        for (int cell = GRID_EMPTY + 1; cell < rules->grid_format->legend_count; cell++)
            assert_int_not_equal(sprite_named(rules->id, rules->grid_format->legend[cell].sprite), SPRITE_NONE);
        const char *names = rules->grid_format->main_keys;
        for (int length = 0; names != NULL && *names != '\0'; names += length + (names[length] == ' ')) {
            length = (int)strcspn(names, " ");
            assert_non_null(params_find(rules->level_params, label("%.*s", length, names).text));
        }
    }
}

static bool has_term(const GameRules *rules, const char *kind, const char *name)
{
    const GridFormat *format = rules->grid_format;
    bool found = str_equal(kind, "key") && params_find(rules->level_params, name) != NULL;
    for (int i = 0; str_equal(kind, "cell") && i < format->legend_count; i++)
        found = found || str_equal_any_case(format->legend[i].name, name);
    for (int i = 0; str_equal(kind, "word") && i < format->word_count; i++)
        found = found || str_equal_any_case(format->words[i].name, name);
    return found;
}

TEST(every_translated_cell_word_and_key_is_one_that_its_game_has)
{
    Ini ini;
    int checked = 0;
    assert_true(ini_parse(&ini, "ru", asset_find("text/editor-ru.ini")->bytes, &(Error){""}));
    for (int game = 0; editor_game(game) != NULL; game++) {
        const GameRules *rules = editor_game(game)->action->rules;
        Label prefix = label("legend.%s.", rules->id);
        for (const IniSection *section = ini.sections; section < ini.sections + ini.section_count; section++) {
            for (int i = 0; str_starts_with(section->label, prefix.text) && i < section->entry_count;
                 i++, checked++) {
                if (!has_term(rules, section->label + strlen(prefix.text), section->entries[i].key))
                    fail_test("%s has no %s", section->label, section->entries[i].key);
            }
        }
    }
    assert_true(checked > 400);
    ini_free(&ini);
}
