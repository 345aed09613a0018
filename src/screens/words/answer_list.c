/* The sheet of answers: a blank for each counted word, by length, and the bonus words found so far. */
#include "screens/words/words_parts.h"
#include "session/current_cup.h"

static const float SLOT_GAP = 5, GROUP_GAP = 22, HEADING_HEIGHT = 30, MISSIONS_HEIGHT = 84, PADDING = 16;
static const float SIZE_MOST = 1.6F, SIZE_STEP = 0.1F;

/* A level with few words has larger blanks, so that they fill its sheet. */
static float size = 1;

static float row_height(void)
{
    return TOUCH_SIZE * size;
}

static float slot_width(int length)
{
    return size * (puzzle()->id.language->letter_width * (float)length + by_shape(26, 14, 14));
}

static void draw_blank(const Answer *answer, Rect slot)
{
    shape_round(slot, 8, answer->hinted ? RGB(0xBFD8B8) : colour_fade(DESK_FADED_INK, 0.13F));
    Rect dashes = rect_inset(slot, 9 * size, 0);
    for (int i = 0; i < answer->word.length; i++) {
        Rect dash = rect_column(dashes, i, answer->word.length, 3.5F * size);
        shape_rect((Rect){dash.x, slot.y + slot.h * 0.68F, dash.w, 2.5F}, RGB(0x96703C));
    }
    if (answer->hinted)
        sprite_fit(SPRITE_WORDS_ICON_BULB, rect_around(rect_at(slot, 0.5F, 0.34F), 17 * size, 17 * size),
                   DESK_TEAL);
}

static Colour found_colour(int index, bool hovered)
{
    if (index == feedback()->newest)
        return COLOUR_STAR;
    if (index == feedback()->chosen)
        return DESK_TEAL;
    if (hovered)
        return WHITE;
    return puzzle()->board.answers[index].revealed ? RGB(0xF0E0B8) : DESK_CARD;
}

static void draw_found(int index, Rect slot, bool hovered)
{
    const Answer *answer = &puzzle()->board.answers[index];
    bool newest = index == feedback()->newest, chosen = index == feedback()->chosen && !newest;
    float zoom = newest ? mix(0.6F, 1, ease_pop(screen_tween(feedback()->newest_at, 0.3F))) : 1;
    slot = rect_around(rect_centre(slot), slot.w * zoom, slot.h * zoom);
    shape_round(rect_move(slot, 0, 2), 8, colour_fade(DESK_FADED_INK, 0.4F));
    shape_round(slot, 8, found_colour(index, hovered));
    DRAW_TEXT(word_capitals(&answer->word).text, rect_around(rect_centre(slot), slot.w / zoom - 6, slot.h),
              17 * size, chosen ? DESK_CARD : DESK_INK, ALIGN_CENTRE, .bold = !answer->revealed,
              .zoom = zoom < 1 ? zoom : 0);
}

static void draw_answer(int index, Rect cell)
{
    const Answer *answer = &puzzle()->board.answers[index];

    /* A few rows out of sight stay listed, so that the focus can move on to them. So does the newest, to scroll to.
     */
    if (index != feedback()->newest && !rect_overlaps(cell, rect_inset(draw_visible(), 0, -3 * cell.h)))
        return;
    Rect slot = rect_inset(cell, SLOT_GAP / 2, SLOT_GAP / 2 + 0.5F);
    WidgetState state = {0};
    if (answer->found || answer->hinted) {
        Label name = answer->found ? word_text(&answer->word) : tr_count("words.hint_for", answer->word.length);
        state = focus_add((Widget){WORDS_FIRST_ANSWER + index, cell, name.text});
    }
    if (answer->found)
        draw_found(index, slot, state.hovered);
    else
        draw_blank(answer, slot);
    if (state.focused)
        focus_ring_draw(rect_inset(slot, 2, 2), 6);
}

static void draw_heading(Rect line, const char *title, const char *count)
{
    line = rect_inset(line, SLOT_GAP / 2, 0);
    shape_rect((Rect){line.x, rect_bottom(line) - 4, line.w, 1.5F}, RGB(0xC09458));
    line.h -= 5;
    cut_right(&line, DRAW_TEXT(count, line, TEXT_CAPTION, DESK_FADED_INK, ALIGN_RIGHT), 4);
    DRAW_TEXT(title, line, TEXT_BODY, DESK_INK, .bold = true);
}

/* The counted words of one length. */
typedef struct {
    int first, count, length;
} Group;

static Group group_from(int first)
{
    const Board *board = &puzzle()->board;
    Group group = {first, 0, first < board->counted ? board->answers[first].word.length : 0};
    while (first + group.count < board->counted && board->answers[first + group.count].word.length == group.length)
        group.count++;
    return group;
}

/* How wide a group is if it takes no more than `rows`, as far as `room` lets it. */
static float group_width(Group group, int rows, float room)
{
    float cell = slot_width(group.length) + SLOT_GAP;
    int columns = (group.count + rows - 1) / rows;
    return lesser(greater(cell * (float)columns, 112), room);
}

/* Returns its height. */
static float draw_group(Group group, Rect rect)
{
    int across = int_max((int)(rect.w / (slot_width(group.length) + SLOT_GAP) + 0.01F), 1), found = 0;
    Rect heading = cut_top(&rect, HEADING_HEIGHT, 0), row = heading;
    for (int i = 0; i < group.count; i++) {
        row = i % across == 0 ? cut_top(&rect, row_height(), 0) : row;
        draw_answer(group.first + i, rect_column(row, i % across, across, 0));
        found += puzzle()->board.answers[group.first + i].found;
    }
    draw_heading(heading, tr_count("words.letters", group.length).text, label("%d/%d", found, group.count).text);
    return rect.y - heading.y;
}

static float width_side_by_side(int rows)
{
    float width = -GROUP_GAP;
    for (Group group = group_from(0); group.count > 0; group = group_from(group.first + group.count))
        width += group_width(group, rows, INFINITY) + GROUP_GAP;
    return width;
}

static int rows_within(float height)
{
    return int_max((int)((height - HEADING_HEIGHT) / row_height()), 1);
}

/* The largest at which the groups fit side by side, above a row of bonus words and any missions. Returns how
 * many rows they may then take. */
static int choose_size(Rect room)
{
    if (display.shape != SHAPE_WIDE)
        room.h -= HEADING_HEIGHT + MISSIONS_HEIGHT;
    int rows = 1;
    for (int steps = (int)((SIZE_MOST - 1) / SIZE_STEP + 0.5F); steps >= 0; steps--) {
        size = 1 + (float)steps * SIZE_STEP;
        rows = rows_within(room.h - HEADING_HEIGHT - row_height() - 4);
        if (puzzle()->board.counted > 0 && width_side_by_side(rows) <= room.w)
            break;
    }
    return rows;
}

/* Groups stand side by side, in as few rows as fit across. When even the sheet's height is too little, they wrap.
 */
static void draw_counted(Rect *rest)
{
    int rows = choose_size(*rest), rows_max = rows_within(rest->h);
    rows = int_min(rows, 3);
    while (rows < rows_max && width_side_by_side(rows) > rest->w)
        rows++;
    float stretch = lesser(rest->w / width_side_by_side(rows), 1.25F);
    if (stretch < 1) {
        rows = display.shape == SHAPE_WIDE ? 2 : 1;
        stretch = 1;
    }
    Rect band = *rest;
    float bottom = rest->y;
    for (Group group = group_from(0); group.count > 0; group = group_from(group.first + group.count)) {
        float width = group_width(group, rows, rest->w) * stretch;
        if (width > band.w + 0.5F)
            band = (Rect){rest->x, bottom + 4, rest->w, 0};
        bottom = greater(bottom, band.y + draw_group(group, cut_left(&band, width, GROUP_GAP * stretch)));
    }
    cut_top(rest, bottom - rest->y, 4);
}

static void draw_bonus(Rect *rest)
{
    const Board *board = &puzzle()->board;
    int found = board_found(board, TIER_BONUS);
    bool any_hinted = false; /* a hint may have been bought while its word was counted */
    for (int i = board->counted; i < board->answer_count; i++)
        any_hinted = any_hinted || board->answers[i].hinted;
    if (found == 0 && !any_hinted && board->counted > 0)
        return;
    draw_heading(cut_top(rest, HEADING_HEIGHT, 0), tr("words.bonus_words"),
                 label("%d/%d", found, board->answer_count - board->counted).text);
    Rect row = {0};
    for (int i = board->counted; i < board->answer_count; i++) {
        float width = lesser(slot_width(board->answers[i].word.length) + SLOT_GAP, rest->w);
        if (!board->answers[i].found && !board->answers[i].hinted)
            continue;
        row = width > row.w ? cut_top(rest, row_height(), 0) : row;
        draw_answer(i, cut_left(&row, width, 0));
    }
}

bool answer_list_reveal_newest(Scroll *scroll)
{
    const ListedWidget *newest = focus_find(WORDS_FIRST_ANSWER + feedback()->newest);
    if (newest != NULL)
        scroll_reveal(scroll, newest->widget.rect);
    return newest != NULL;
}

void answer_list_draw(Rect rect, Scroll *scroll)
{
    desk_draw_paper(rect);
    Rect rest = rect_inset(rect, by_shape(PADDING + 4, 10, 10), by_shape(12, 6, 6));
    if (!puzzle()->ready) {
        bool failed = dictionary_fetch(puzzle()->id.language) == ASSET_FAILED;
        cut_top(&rest, rest.h * 0.35F, 0);
        text_draw_wrapped(tr(failed ? "loading.failed" : "loading.busy"), rest,
                          (TextStyle){TEXT_BODY, DESK_INK, ALIGN_CENTRE});
        return;
    }
    scroll->view = rect_inset(rect, 0, 3);
    scroll_begin(scroll);
    if (puzzle()->board.counted == 0) {
        Label barren = tr_fill("words.free.barren", word_capitals(&puzzle()->entry.tiles).text, "");
        cut_top(&rest, 8, 0);
        cut_top(&rest, text_draw_wrapped(barren.text, rest, (TextStyle){TEXT_BODY, DESK_INK}), 8);
    }
    draw_counted(&rest);
    draw_bonus(&rest);
    if (display.shape != SHAPE_WIDE && current_cup_turn() == NULL) {
        draw_heading(cut_top(&rest, HEADING_HEIGHT, 0), tr("briefing.goals"), "");
        score_panel_draw_missions(cut_top(&rest, MISSIONS_HEIGHT, 0), DESK_INK);
    } else if (display.shape == SHAPE_WIDE && rest.h > 56) {
        DRAW_SPRITE(SPRITE_WORDS_PENCIL, vec_move(rect_at(rect, 1, 1), -110, -38), .angle = -0.2F);
    }
    scroll_fit(scroll, scroll->view, rest.y - rect.y);
    scroll_end(scroll);
}
