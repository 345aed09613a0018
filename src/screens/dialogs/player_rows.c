#include "screens/dialogs/player_rows.h"

#include "screens/common/confirm.h"
#include "screens/common/dialog.h"
#include "screens/common/feat_parts.h"
#include "screens/common/notice.h"
#include "session/current_player.h"
#include "session/now.h"
#include "session/saves.h"

static Label how_much_played(const char *player)
{
    const History *history = fact_set_history(saves_facts());
    int runs = history_runs(history, player)->count, words = history_words_found(history, player);
    if (runs == 0)
        return words > 0 ? tr_count("records.words", words) : label_of(tr("players.unplayed"));
    if (words == 0)
        return tr_count("players.runs", runs);
    return label("%s · %s", tr_count("players.runs", runs).text, tr_count("records.words", words).text);
}

void player_row_draw(Rect *rest, int widget, const char *player)
{
    bool playing = str_equal(player, current_player_id());
    Label name = playing ? label_of(current_player_name()) : player_name(saves_facts(), player);
    Label detail = how_much_played(player);
    Label spoken = label("%s, %s", choice_name(name.text, playing).text, detail.text);
    Rect row = dialog_list_row(rest, widget, spoken.text, playing);
    avatar_draw(avatar_of(player), cut_left(&row, 34, 10), WHITE);
    if (playing)
        sprite_fit(SPRITE_ICON_CHECK, cut_right(&row, 22, 6), COLOUR_GOOD);
    row = rect_inset(row, 0, 4);
    DRAW_TEXT(name.text, cut_top(&row, row.h * 0.56F, 0), TEXT_BODY, COLOUR_TEXT, .bold = true, .may_cut = true);
    DRAW_TEXT(detail.text, row, TEXT_CAPTION, COLOUR_SOFT, .may_cut = true);
}

void player_rows_draw(Rect *rest, bool with_current)
{
    const FactList *players = fact_set_players(saves_facts());
    for (int i = 0; i < players->count; i++) {
        if (!with_current && str_equal(players->items[i]->id, current_player_id()))
            continue;
        if (dialog_row_is_near(rest))
            player_row_draw(rest, WIDGET_FIRST_PLAYER + i, players->items[i]->id);
        else
            dialog_row(rest);
    }
}

const char *player_of_row(int widget)
{
    const FactList *players = fact_set_players(saves_facts());
    int index = widget - WIDGET_FIRST_PLAYER;
    return index >= 0 && index < players->count ? players->items[index]->id : NULL;
}

static struct {
    char merged[PLAYER_ID_MAX], kept[PLAYER_ID_MAX];
    void (*done)(void);
} asked;

static void merge(void)
{
    const Fact *merged = player_find(saves_facts(), asked.merged), *kept = player_find(saves_facts(), asked.kept);
    if (merged == NULL || kept == NULL || merged == kept) /* another window was quicker */
        return;
    players_merge(saves_facts(), merged->id, kept->id, now_unix_ms());
    asked.done();
    notice_toast(tr_fill("players.merged", player_name(saves_facts(), kept->id).text, "").text);
}

static bool has_default_name(const char *player)
{
    const Fact *fact = player_find(saves_facts(), player);
    return fact == NULL || str_equal(fact->player.name, tr("players.first_name"));
}

void player_merge_ask(const char *first, const char *second, void (*merged)(void))
{
    bool keeps_first = has_default_name(second) && !has_default_name(first);
    str_copy(asked.merged, sizeof asked.merged, keeps_first ? second : first);
    str_copy(asked.kept, sizeof asked.kept, keeps_first ? first : second);
    asked.done = merged;
    confirm_open("players.merge",
                 tr_fill("players.merge_sure", player_name(saves_facts(), asked.merged).text,
                         player_name(saves_facts(), asked.kept).text),
                 merge);
}
