#include "screens/words/words_turn.h"

#include "arcade/words/words_levels.h"
#include "screens/common/cup_turn.h"
#include "screens/words/words_parts.h"

static float seconds_played;

static Word word_for(const Pack *pack, uint32_t seed)
{
    return words_level_word(&pack->levels[seed % (uint32_t)pack->map_count]);
}

void words_turn_start(const Pack *pack, CupTurn turn)
{
    Word word = word_for(pack, turn.seed);
    BoardId id = board_id_make(PUZZLE_NOBODY, word_language(&word), "", "");
    id.scored = true;
    words_start(&word, &id, NO_LEVEL);
    current_cup_begin_turn(turn);
    seconds_played = 0;
}

bool words_turn_list_answers(const Pack *pack, uint32_t seed, Buffer *out)
{
    Word word = word_for(pack, seed);
    if (dictionary_fetch(word_language(&word)) != ASSET_READY)
        return false;
    Board board;
    board_open(&board, &word);
    buffer_add_text(out, word_capitals(&word).text);
    for (int i = board.counted - 1; i >= 0; i--) {
        const Word *answer = &board.answers[i].word;
        if (i == board.counted - 1 || answer->length != board.answers[i + 1].word.length)
            buffer_format(out, "\n%s: %s", tr_count("words.letters", answer->length).text, word_text(answer).text);
        else
            buffer_format(out, ", %s", word_text(answer).text);
    }
    board_free(&board);
    return true;
}

/* There is no life to lose here, so either handicap slows the clock. */
void words_turn_update(float seconds)
{
    if (puzzle()->ready)
        seconds_played +=
            current_cup_turn()->handicap != HANDICAP_NONE ? seconds * CUP_SLOWER_PERCENT / 100 : seconds;
    current_cup_note_turn(seconds_played, puzzle()->score);
    cup_turn_update(seconds);
}

void words_turn_draw(Rect room, Scroll *list_scroll)
{
    room = rect_around(rect_centre(room), lesser(room.w, 1000), room.h);
    Rect header = cut_top(&room, by_shape(54, 46, 46), by_shape(14, 6, 8));
    BUTTON(WORDS_MENU, cut_left(&header, header.h, 6), tr("words.menu"), SPRITE_ICON_PAUSE, .icon_only = true,
           .colour = DESK_BUTTON);
    score_panel_draw_score(&header);
    cup_turn_draw_clock(header);

    if (screen_depth() > 0)
        return; /* nobody studies the letters while the clock stands */
    bool beside = display.shape == SHAPE_SHORT;
    Rect side = beside ? cut_right(&room, greater(room.w * 0.5F, 318), 10) : room, *hand = beside ? &side : &room;
    Rect buttons = cut_bottom(hand, display.button_height, 11);
    Rect rack = cut_bottom(hand, letter_tiles_height(hand->w), 6),
         entry = cut_bottom(hand, by_shape(58, 46, 46), 12);
    answer_list_draw(room, list_scroll);
    if (!puzzle()->ready)
        return; /* the clock has not started, so the letters are not shown */
    letter_tiles_draw_entry(rect_around(rect_centre(entry), lesser(entry.w, 560), entry.h));
    letter_tiles_draw(rack);
    letter_tiles_draw_buttons(rect_around(rect_centre(buttons), lesser(buttons.w, 720), buttons.h));
    cup_turn_draw_end();
}
