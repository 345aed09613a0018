#include "support/editor.h"

#include "screens/common/labels.h"
#include "screens/create/grid_view.h"
#include "support/driver.h"
#include "support/test.h"
#include "ui/widgets.h"

const GameEntry *editor_game(int number)
{
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        if (game->action != NULL && game->action->rules->grid_format != NULL && number-- == 0)
            return game;
    }
    return NULL;
}

void editor_start_new(const GameEntry *game)
{
    driver_click(tr("home.create"));
    driver_click(tr_fill("create.new_for", game_text(game->look->id, "name"), "").text);
    driver_wait(0.3);
    assert_string_equal(driver_screen(), "editor");
}

Vec editor_cell(int row, int lane)
{
    Rect view = grid_view_scroll()->view;
    Vec at = rect_at(view, 0, 0);
    while (grid_view_place_at(at).lane < lane)
        at.x++;
    while (at.y < rect_bottom(view) && grid_view_place_at(at).row < row)
        at.y++;
    at = vec_move(at, 10, 10);
    assert_int_equal(grid_view_place_at(at).row, row);
    return vec_scale(at, display.scale);
}

static int32_t random_value(const Stage *stage, Edit edit, Random *random)
{
    const GridFormat *format = stage->rules->grid_format;
    switch (edit.kind) {
    case EDIT_PAINT: return random_below(random, format->legend_count);
    case EDIT_WORD: return random_below(random, format->word_count);
    case EDIT_TWIST: return random_below(random, catalogue_count(MODIFIER_TWIST));
    case EDIT_GOAL: return random_below(random, STARS);
    case EDIT_KEY: return random_between(random, edit.key->low - 1, int_min(edit.key->high, INT32_MAX / 2) + 1);
    default: return random_below(random, 2) * random_below(random, GRID_REPEAT_MAX + 20);
    }
}

Edit editor_random_edit(const Stage *stage, Random *random)
{
    static const char *const texts[] = {"",
                                        "Look out!",
                                        "\"quoted\" \\ ; # [grid] %s%n <b>",
                                        "  Ёжик в тумане ",
                                        "'",
                                        "#1 = x",
                                        ("Очень длинная надпись, в которой больше букв, чем может быть в названии, "
                                         "и больше байтов, чем в надписи ряда")};
    const GameRules *rules = stage->rules;
    Edit edit = {.kind = random_chance(random, 40) ? EDIT_PAINT : (EditKind)random_below(random, EDIT_KIND_COUNT)};
    if (edit.kind == EDIT_WORD && rules->grid_format->word_count == 0)
        edit.kind = EDIT_INSERT;
    edit.row =
        random_below(random, random_below(random, 400) == 0 ? GRID_ROWS_MAX + 50 : stage->grid.row_count + 3);
    edit.lane = random_below(random, rules->grid_format->lanes);
    edit.text = texts[random_below(random, COUNT_OF(texts))];
    ParamTable keys = random_chance(random, 50) ? level_common_params : rules->level_params;
    edit.key = &keys.params[random_below(random, keys.count)];
    edit.goal.stat = random_between(random, GOAL_GRADE_A, rules->stat_count - 1);
    edit.goal.target = random_between(random, -5, 200);
    edit.value = random_value(stage, edit, random);
    return edit;
}

Buffer editor_fullest_pack(const GameEntry *game)
{
    const GridFormat *format = game->action->rules->grid_format;
    Buffer text = {0};
    buffer_format(&text, "[pack]\nformat = 2\nid = full\ngame = %s\n[level 1]\nname = Full\nworld = 1\n[grid 1]\n",
                  game->look->id);
    for (int i = 0; i < GRID_ROWS_MAX * format->lanes; i++) {
        const GridCell *cell = &format->legend[1 + i % (format->legend_count - 1)];
        buffer_add(&text, &(cell->most == 0 ? cell : &format->legend[1])->character, 1);
        if ((i + 1) % format->lanes == 0)
            buffer_format(&text, " %s x4\n", format->word_count > 0 ? format->words[0].name : "");
    }
    return text;
}
