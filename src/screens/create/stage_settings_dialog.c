/* All of the draft but its grid: its name, world, twists and goals, the keys that matter most, and then every key.
 */
#include <string.h>

#include "screens/common/dialog.h"
#include "screens/common/emblems.h"
#include "screens/common/labels.h"
#include "screens/create/editing.h"
#include "screens/create/glossary.h"
#include "screens/create/key_dialog.h"
#include "screens/create/rating_panel.h"

enum { MAIN_KEYS_MAX = 8, MAIN_KEYS_UNNAMED = 4, GOAL_WIDGETS = 4 };
enum {
    NAME = 1,
    HEADLINE,
    NEWS,
    USE_GRADES,
    WORLD_BEFORE,
    WORLD_AFTER,
    PICTURE_BEFORE,
    PICTURE_AFTER,
    FIRST_TWIST,
    FIRST_GOAL = 50, /* a star has two steppers: what it asks for, and how much */
    FIRST_MAIN_KEY = 100,
    FIRST_KEY = 200,
};

/* The keys that the game's grid format names, or else its first few. */
static int main_keys(const Param *keys[MAIN_KEYS_MAX])
{
    const GameRules *rules = draft_stage()->rules;
    const char *names = rules->grid_format->main_keys;
    int count = 0;
    for (; names == NULL && count < int_min(rules->level_params.count, MAIN_KEYS_UNNAMED); count++)
        keys[count] = &rules->level_params.params[count];
    while (names != NULL && *names != '\0' && count < MAIN_KEYS_MAX) {
        size_t length = strcspn(names, " ");
        keys[count] = params_find(rules->level_params, label("%.*s", (int)length, names).text);
        count += keys[count] != NULL;
        names += length + (names[length] == ' ');
    }
    return count;
}

/* The common keys, and then the game's. */
static const Param *key_at(int index)
{
    return index < level_common_params.count
               ? &level_common_params.params[index]
               : &draft_stage()->rules->level_params.params[index - level_common_params.count];
}

static void change_world(int way)
{
    int count = editing_game()->look.adventure->world_count;
    int world = draft_stage()->grid.row_count > 0 ? (draft_stage()->level.world + way + count - 1) % count + 1
                                                  : (draft_stage()->level.world + way + count + 1) % (count + 1);
    editing_do((Edit){EDIT_KEY, .key = params_find(level_common_params, "world"), .value = world});
}

/* The cell whose sprite the briefing shows, or the empty one. */
static int pictured_cell(void)
{
    const GridFormat *format = draft_stage()->rules->grid_format;
    int cell = format->legend_count - 1;
    while (cell > GRID_EMPTY && !str_equal(format->legend[cell].sprite, draft_stage()->level.picture))
        cell--;
    return cell;
}

static void change_picture(int way)
{
    const GridFormat *format = draft_stage()->rules->grid_format;
    int cell = pictured_cell();
    for (int i = 0;
         i < format->legend_count && str_equal(format->legend[cell].sprite, draft_stage()->level.picture); i++)
        cell = (cell + way + format->legend_count) % format->legend_count;
    editing_do((Edit){EDIT_PICTURE, .text = format->legend[cell].sprite});
}

static void change_goal(int star, int widget)
{
    const Stage *stage = draft_stage();
    Goal goal = stage->level.goals[star];
    int way = widget % 2 == 0 ? -1 : 1;
    if (widget >= 2) {
        goal.target = number_step(goal.target, way);
    } else {
        int first = stage->level.grade_a > 0 ? GOAL_GRADE_A : GOAL_WIN, count = stage->rules->stat_count - first;
        goal.stat = first + (goal.stat - first + way + count) % count;
        goal.target = goal.stat >= 0 && stage->rules->stats[goal.stat].percent ? 50 : 1;
    }
    editing_do((Edit){EDIT_GOAL, .value = star, .goal = goal});
}

static void press(int widget)
{
    const Level *level = &draft_stage()->level;
    const Param *keys[MAIN_KEYS_MAX];
    main_keys(keys);
    if (widget >= FIRST_KEY)
        key_dialog_open(key_at(widget - FIRST_KEY));
    else if (widget >= FIRST_MAIN_KEY)
        key_rows_press(keys[(widget - FIRST_MAIN_KEY) / KEY_WIDGETS], (widget - FIRST_MAIN_KEY) % KEY_WIDGETS);
    else if (widget >= FIRST_GOAL)
        change_goal((widget - FIRST_GOAL) / GOAL_WIDGETS, (widget - FIRST_GOAL) % GOAL_WIDGETS);
    else if (widget >= FIRST_TWIST)
        editing_do((Edit){EDIT_TWIST, .value = widget - FIRST_TWIST});
    else if (widget >= PICTURE_BEFORE)
        change_picture(widget == PICTURE_BEFORE ? -1 : 1);
    else if (widget >= WORLD_BEFORE)
        change_world(widget == WORLD_BEFORE ? -1 : 1);
    else if (widget == USE_GRADES)
        rating_panel_use_grades();
    else if (widget == NEWS)
        editing_ask_for_text((Edit){EDIT_NEWS}, "keys.news", level->news);
    else if (widget == HEADLINE)
        editing_ask_for_text((Edit){EDIT_HEADLINE}, "keys.headline", level->headline);
    else
        editing_ask_for_text((Edit){EDIT_NAME}, "keys.name", level->name);
}

static void draw_goal(Rect *rest, int star)
{
    const Stage *stage = draft_stage();
    Goal goal = stage->level.goals[star];
    int id = FIRST_GOAL + star * GOAL_WIDGETS;
    Label name = tr_count("keys.star", star + 1);
    Rect row = dialog_row(rest);
    sprite_fit(SPRITE_STAR, cut_left(&row, 22, 6), WHITE);
    stepper_draw(id, row, name.text, goal_label(stage->rules, goal, stage->grid.row_count > 0).text);
    if (goal.stat >= 0)
        dialog_stepper(rest, id + 2, tr_count("keys.target", star + 1).text, tr_number(goal.target).text);
}

static void draw_twist(Rect cell, int index)
{
    const char *id = catalogue_at(MODIFIER_TWIST, index)->id;
    bool is_on = (draft_stage()->level.twists >> index & 1) != 0;
    Label name = label("%s: %s", modifier_name(id), tr(is_on ? "settings.on" : "settings.off"));
    Rect row = dialog_list_row_at(cell, FIRST_TWIST + index, name.text, is_on);
    sprite_fit(modifier_emblem(id), rect_inset(cut_left(&row, 30, 6), 0, 4), colour_fade(WHITE, is_on ? 1 : 0.7F));
    DRAW_TEXT(modifier_name(id), row, TEXT_SMALL, is_on ? COLOUR_STAR : COLOUR_TEXT, .bold = true);
}

/* Those that suit the game, and under them what the chosen ones do. */
static void draw_twists(Rect *rest)
{
    const Stage *stage = draft_stage();
    int columns = display.shape == SHAPE_TALL ? 2 : 3, shown = 0;
    Rect row = {0};
    dialog_caption(rest, tr("keys.twists"));
    for (int i = 0; i < catalogue_count(MODIFIER_TWIST); i++) {
        if (!catalogue_suits(catalogue_at(MODIFIER_TWIST, i), stage->rules))
            continue;
        if (shown % columns == 0)
            row = dialog_row(rest);
        draw_twist(rect_column(row, shown++ % columns, columns, 6), i);
    }
    for (uint32_t left = stage->level.twists; left != 0; left &= left - 1)
        modifier_row_draw(rest, catalogue_at(MODIFIER_TWIST, __builtin_ctz(left))->id, stage->rules->id);
}

static void draw_key(Rect *rest, int index)
{
    if (!dialog_row_is_near(rest)) {
        dialog_row(rest);
        return;
    }
    const Param *key = key_at(index);
    int32_t value = stage_key(draft_stage(), key);
    Term term = glossary_key(draft_stage()->rules, key);
    Label shown = glossary_value(key, value);
    Rect row = dialog_list_row(rest, FIRST_KEY + index, label("%s, %s", term.name.text, shown.text).text, false);
    row = rect_inset(row, 0, 4);
    Rect top = cut_top(&row, row.h * 0.56F, 0);
    DRAW_TEXT(shown.text, cut_right(&top, top.w * 0.42F, 4), TEXT_BODY - 1,
              value != key->fallback ? COLOUR_STAR : COLOUR_TEXT, ALIGN_RIGHT, .bold = true, .may_cut = true);
    DRAW_TEXT(term.name.text, top, TEXT_BODY - 1, COLOUR_TEXT, .bold = true, .may_cut = true);
    DRAW_TEXT(term.meaning, row, TEXT_CAPTION, COLOUR_SOFT, .may_cut = true);
}

static void draw_body(Rect *rest)
{
    const Stage *stage = draft_stage();
    const Adventure *adventure = editing_game()->look.adventure;
    dialog_field(rest, NAME, tr("keys.name"), stage->level.name);
    if (adventure != NULL) {
        const World *world = adventure_world(adventure, stage->level.world);
        Rect row = dialog_row(rest);
        DRAW_TEXT(tr("keys.world"), cut_left(&row, 64, 6), TEXT_BODY, COLOUR_TEXT, .bold = true);
        stepper_draw(WORLD_BEFORE, row, tr("keys.world"),
                     world != NULL ? tr_named("%s.world.%s", stage->rules->id, world->id) : tr("keys.none"));
    }
    const Param *keys[MAIN_KEYS_MAX];
    for (int i = 0, count = main_keys(keys); i < count; i++)
        key_rows_draw(rest, FIRST_MAIN_KEY + i * KEY_WIDGETS, keys[i]);

    if (stage->grid.row_count > 0 && stage->rules->aids != NULL)
        draw_twists(rest);

    dialog_caption(rest, tr("briefing.goals"));
    for (int star = 0; star < STARS; star++)
        draw_goal(rest, star);
    dialog_caption(rest, tr("rating.grades"));
    rating_panel_draw_grades(rest, USE_GRADES);

    dialog_caption(rest, tr("briefing.title"));
    dialog_field(rest, HEADLINE, tr("keys.headline"), stage->level.headline);
    dialog_field(rest, NEWS, tr("keys.news"), stage->level.news);
    Label picture = label_of(stage->level.picture[0] != '\0' ? stage->level.picture : tr("keys.none"));
    dialog_stepper(rest, PICTURE_BEFORE, tr("keys.picture"),
                   pictured_cell() != GRID_EMPTY ? glossary_cell(stage->rules, pictured_cell()).name.text
                                                 : picture.text);

    dialog_caption(rest, tr("keys.all"));
    for (int i = 0; i < level_common_params.count + stage->rules->level_params.count; i++)
        draw_key(rest, i);
}

static void enter(void)
{
    focus_set(NAME);
}

static void update(float seconds)
{
    dialog_update(seconds);
    rating_panel_update(seconds);
}

static void draw(void)
{
    dialog_draw_filling(tr("keys.title"), 560, draw_body);
}

const Screen stage_settings_dialog = {
    .name = "stage settings",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = update,
    .draw = draw,
};
