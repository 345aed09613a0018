#include "screens/words/moves.h"

#include "arcade/words/words_levels.h"
#include "audio/audio.h"
#include "games/words/non_answers.h"
#include "screens/common/confirm.h"
#include "screens/common/labels.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "screens/words/challenge.h"
#include "screens/words/refusal.h"
#include "session/current_player.h"
#include "session/entropy.h"
#include "session/selection.h"

static Feedback shown;

const Feedback *feedback(void)
{
    return &shown;
}

static const char *award_sound(WordEventKind award)
{
    if (award == WORD_EVENT_CLEARED)
        return "common.unlock";
    return award == WORD_EVENT_STAR_ALL ? "common.win" : "common.star";
}

static void show_awards(const WordEvents *events)
{
    WordEvents awards = {0};
    for (int i = 0; i < events->count; i++) {
        WordEventKind kind = events->items[i].kind;
        if (kind < WORD_EVENT_CLEARED || (kind == WORD_EVENT_CLEARED && !puzzle_has_next_level()))
            continue;
        audio_play(award_sound(kind), (Voicing){.delay_seconds = 0.3F + AWARD_SECONDS * (float)awards.count});
        awards.items[awards.count++] = events->items[i];
    }
    if (awards.count == 0)
        return;
    shown.awards = awards;
    shown.awards_are_new = true;
    shown.award_at = screen_seconds();
}

static void turn_to(Topic topic)
{
    shown.topic = topic;
    shown.awards_are_new = false;
}

/* With nothing typed, the whole board is told again. */
static void turn_to_entry(void)
{
    turn_to(puzzle()->entry.word.length > 0 ? TOPIC_ENTRY : TOPIC_BOARD);
}

static void refresh(void)
{
    WordEvents awards = puzzle_refresh();
    show_awards(&awards);
}

void words_start(const Word *word, const BoardId *id, int level)
{
    puzzle_open(word, id, level);
    shown = (Feedback){.chosen = NO_ANSWER, .newest = NO_ANSWER, .letter_at = -1, .shuffle_at = -1};
    selection_set_game(registry_game(WORDS_ID));
    screen_sound("press");
    screen_fade_to(SCREEN_OWN);
    refresh();
    shown.shown_score = (float)puzzle()->score;
}

void words_start_level(void)
{
    const Pack *pack = selection_pack();
    Word word = words_level_word(selection_level());
    BoardId id = board_id_make(current_player_id(), word_language_find(pack->language.code), pack->id,
                               selection_level()->id);
    id.scored = pack->built_in;
    words_start(&word, &id, selection_level_index());
}

void words_update(float seconds)
{
    refresh();
    words_count_toward(&shown.shown_score, puzzle()->score, seconds);
}

static void say(Tone tone, Label message)
{
    shown.message = message;
    shown.tone = tone;
    shown.message_at = screen_seconds();
    if (tone == TONE_REFUSAL) {
        turn_to(TOPIC_REFUSAL);
        screen_sound("denied");
    }
}

static void note_letter(void)
{
    non_answers_fetch(puzzle()->id.language);
    shown.letter_at = screen_seconds();
    shown.message.text[0] = '\0';
    turn_to_entry();
    words_play_step("words.tile", puzzle()->entry.word.length - 1);
}

static void note_undo(void)
{
    turn_to_entry();
    words_play_step("words.undo", 0);
}

void words_type(uint32_t character)
{
    WordFault fault = entry_type(puzzle_entry(), character);
    if (fault == WORD_FINE)
        note_letter();
    else if (fault == WORD_MIXED)
        say(TONE_REFUSAL, label_of(tr("words.refusal.layout")));
}

void words_press_tile(int tile)
{
    if (entry_toggle(puzzle_entry(), tile))
        note_letter();
    else
        note_undo();
}

void words_undo(void)
{
    entry_undo(puzzle_entry());
    note_undo();
}

void words_clear(void)
{
    puzzle_entry()->word.length = 0;
    note_undo();
}

void words_shuffle(void)
{
    entry_shuffle(puzzle_entry(), entropy_random());
    shown.shuffle_at = screen_seconds();
    turn_to(TOPIC_BOARD);
    words_play_step("words.shuffle", 0);
}

static void point_out(const Answer *answer, bool on_card)
{
    shown.newest = (int)(answer - puzzle()->board.answers);
    shown.newest_at = screen_seconds();
    /* Only the wide layout has a place of its own for the card. Elsewhere it would hide the words. */
    shown.chosen = on_card || display.shape == SHAPE_WIDE ? shown.newest : NO_ANSWER;
}

void words_submit(void)
{
    Word word = puzzle()->entry.word;
    refresh();
    if (word.length == 0 || !puzzle()->ready)
        return;
    puzzle_entry()->word.length = 0;
    Move move = puzzle_submit(&word);
    if (move.answer != NULL)
        point_out(move.answer, false);
    if (move.verdict != VERDICT_ACCEPTED || move.answer == NULL) {
        shown.streak = 0;
        say(TONE_REFUSAL, refusal_text(move.verdict, &word, &puzzle()->board.word));
        return;
    }
    bool bonus = move.answer->tier == TIER_BONUS;
    Label praise = tr_fill(bonus ? "words.bonus_found" : "words.found", word_capitals(&move.answer->word).text, "");
    say(TONE_PRAISE, puzzle()->id.scored ? label("%s  +%d", praise.text, move.events.items[0].points) : praise);
    turn_to(TOPIC_FOUND);
    words_play_step(bonus ? "words.bonus" : "words.found", int_min(shown.streak++, 5));
    show_awards(&move.events);
    challenge_note_result(&puzzle()->id, puzzle_words_found());
}

static void buy(WordEventKind hint)
{
    Move move = puzzle()->ready ? puzzle_buy(hint) : (Move){0};
    if (move.answer == NULL) {
        bool too_dear = board_hint_target(&puzzle()->board, hint) != NULL;
        say(TONE_REFUSAL, tr_count(too_dear ? "words.refusal.price" : "words.refusal.no_hint", hint_price(hint)));
        return;
    }
    point_out(move.answer, true);
    say(TONE_PLAIN, label_of(""));
    turn_to(TOPIC_BOUGHT);
    words_play_step("words.hint", 0);
    show_awards(&move.events);
}

static void buy_reveal(void)
{
    buy(WORD_EVENT_REVEAL);
}

void words_buy(WordEventKind hint)
{
    refresh();
    const Board *board = &puzzle()->board;
    bool can_buy = puzzle()->score >= hint_price(hint) && board_hint_target(board, hint) != NULL;
    int32_t forfeit = hint == WORD_EVENT_REVEAL && puzzle()->id.scored ? board_reveal_forfeit(board) : 0;
    if (can_buy && forfeit > 0)
        confirm_open("words.reveal",
                     tr_fill("words.reveal_sure", tr_number(hint_price(hint)).text, tr_number(forfeit).text),
                     buy_reveal);
    else
        buy(hint);
}

void words_choose_answer(int index)
{
    shown.chosen = index;
    turn_to(index != NO_ANSWER ? TOPIC_CARD : TOPIC_BOARD);
    if (index != NO_ANSWER)
        shown.newest = NO_ANSWER;
}

Label words_title(void)
{
    if (puzzle()->level != NO_LEVEL)
        return tr_count("level.number", puzzle()->level + 1);
    if (str_starts_with(puzzle()->id.pack, PRACTICE_PACK))
        return label_of(tr("daily.practice"));
    return label_of(tr(str_equal(puzzle()->id.pack, FREE_PLAY_PACK) ? "words.free.title" : "daily.title"));
}

Label words_goal(const Word *word, const Board *board, int star)
{
    if (board != NULL && !board_star_possible(board, (WordEventKind)(WORD_EVENT_STAR_SHARE + star)))
        return label_of(tr("words.goal.impossible"));
    int alike = board != NULL ? board_mission(board, WORD_EVENT_STAR_LETTER).needed : SAME_LETTER_WORDS;
    return tr_fill(label("words.goal.%d", star + 1).text, letter_capital(word->letters[0]).text,
                   tr_number(alike).text);
}
