#include "screens/words/crossword_play.h"

#include <stdlib.h>

#include "arcade/words/words_levels.h"
#include "audio/audio.h"
#include "games/words/non_answers.h"
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/common/stage_wait.h"
#include "screens/words/challenge.h"
#include "screens/words/puzzle.h"
#include "screens/words/refusal.h"
#include "session/current_player.h"
#include "session/entropy.h"
#include "session/saves.h"
#include "session/selection.h"

static const float LONG_AGO = -100, RESULTS_DELAY = 1.7F;

static CrosswordPlay play;

const CrosswordPlay *crossword_play(void)
{
    return &play;
}

/* ---- Saving ---- */

static void save(const Deeds *deeds)
{
    for (int i = 0; i < deeds->count; i++)
        current_player_save_for(play.id.player, crossword_deed_fact(&deeds->items[i], &play.id));
    play.score = words_score(saves_facts(), play.id.player, play.id.language);
    play.tokens = crossword_tokens(saves_facts(), play.id.player, play.id.language);
    play.revision = saves_revision();
}

/* Takes in what is saved, which another window may have added to. */
static void restore(void)
{
    Label player = label_of(current_player_owner_for(play.id.player));
    str_copy(play.id.player, PLAYER_ID_MAX, player.text);
    crossword_restore_board(&play.board, saves_facts(), &play.id, play.is_second_try);
    Deeds deeds = {0};
    crossword_award(&play.board, &deeds);
    save(&deeds);
}

static void refresh(void)
{
    if (play.revision != saves_revision())
        restore();
}

/* ---- Starting ---- */

/* How many neighbours on the wheel are also neighbours in the prize. */
static int telling_pairs(const Entry *entry)
{
    int pairs = 0;
    for (int place = 0; place < entry->tiles.length; place++)
        pairs += abs(entry->order[place] - entry->order[(place + 1) % entry->tiles.length]) == 1;
    return pairs;
}

/* The same way every time, and so that the prize can't be read off it. */
static void deal_wheel(void)
{
    enum { TRIES = 50 };
    Word letters = word_folded(&play.board.crossword.word);
    Random random = {(uint64_t)play.level};
    entry_start(&play.entry, &letters);
    for (int i = 0; i < TRIES && telling_pairs(&play.entry) > 1; i++)
        entry_shuffle(&play.entry, &random);
}

/* Where the definitions are clues, one is always up. */
static int slot_to_show(int otherwise)
{
    int next = crossword_hint_target(&play.board, DEED_LETTER, play.chosen);
    return play.board.crossword.has_clues && next != NO_SLOT ? next : otherwise;
}

static void start_feedback(void)
{
    play.chosen = play.newest = NO_SLOT;
    play.chosen = slot_to_show(NO_SLOT);
    play.message = label_of("");
    play.topic = TOPIC_BOARD;
    play.message_at = play.newest_at = play.bonus_at = play.token_at = play.finished_at = LONG_AGO;
    play.results_due = false;
}

void crossword_start_level(void)
{
    const Pack *pack = selection_pack();
    if (stage_wait(pack, crossword_start_level))
        return;
    puzzle_free();
    play = (CrosswordPlay){
        .id = board_id_make(current_player_id(), word_language_find(pack->language.code), pack->id,
                            selection_level()->id),
        .level = selection_level_index(),
        .edits = words_level_edits(selection_level()),
        .board.crossword = words_level_crossword(selection_level()),
    };
    play.id.scored = pack->built_in;
    deal_wheel();
    restore();
    start_feedback();
    play.shown_score = (float)play.score;
    screen_sound("press");
    screen_fade_to(SCREEN_OWN);
}

void crossword_try_again(void)
{
    play.is_second_try = true;
    play.entry.word.length = 0;
    crossword_start_again(&play.board);
    start_feedback();
}

int crossword_words_found(void)
{
    return crossword_found_count(&play.board) + play.board.bonus_count;
}

bool crossword_is_on_chosen_map(void)
{
    return str_equal(play.id.pack, selection_pack()->id);
}

bool crossword_has_next_level(void)
{
    return play.board.finished && crossword_is_on_chosen_map() && play.level + 1 < selection_pack()->map_count;
}

void crossword_start_next_level(void)
{
    selection_set_level(play.level + 1);
    selection_game()->mode->start_level();
}

void crossword_update(float seconds)
{
    refresh();
    dictionary_fetch(play.id.language);
    words_count_toward(&play.shown_score, play.score, seconds);
    if (!play.results_due)
        return;
    display_animate();
    if (screen_seconds() >= play.finished_at + RESULTS_DELAY) {
        play.results_due = false;
        /* Whoever has begun another word is after bonus words, and is left to it. */
        if (play.entry.word.length == 0)
            dialog_open(DIALOG_OWN, WIDGET_CLOSE);
    }
}

/* ---- Making a word ---- */

static void say(Tone tone, Topic topic, Label message)
{
    play.message = message;
    play.tone = tone;
    play.topic = topic;
    play.message_at = screen_seconds();
    if (tone == TONE_REFUSAL)
        screen_sound("denied");
}

/* Sounds and speaks any change from a word of that length. */
static void note_entry(int length_before)
{
    int length = play.entry.word.length;
    if (length == length_before)
        return;
    non_answers_fetch(play.id.language);
    say(TONE_PLAIN, length > 0 ? TOPIC_ENTRY : TOPIC_BOARD, label_of(""));
    words_play_step(length > length_before ? "words.tile" : "words.undo", length > length_before ? length - 1 : 0);
}

void crossword_type(uint32_t character)
{
    int length = play.entry.word.length;
    if (length <= WHEEL_MAX && entry_type(&play.entry, character) == WORD_MIXED)
        say(TONE_REFUSAL, TOPIC_REFUSAL, label_of(tr("words.refusal.layout")));
    note_entry(length);
}

void crossword_press_letter(int place)
{
    int length = play.entry.word.length;
    entry_toggle(&play.entry, play.entry.order[place]);
    note_entry(length);
}

void crossword_undo(void)
{
    int length = play.entry.word.length;
    entry_undo(&play.entry);
    note_entry(length);
}

void crossword_clear(void)
{
    int length = play.entry.word.length;
    play.entry.word.length = 0;
    play.swipe = (Swipe){0};
    note_entry(length);
}

void crossword_shuffle(void)
{
    entry_shuffle(&play.entry, entropy_random());
    play.shuffle_at = screen_seconds();
    play.topic = TOPIC_BOARD;
    words_play_step("words.shuffle", 0);
}

void crossword_swipe_from(int place, Vec at)
{
    int length = play.entry.word.length;
    play.swipe = swipe_begin(&play.entry, place, at);
    note_entry(length);
}

void crossword_swipe_to(const WheelShape *wheel, Vec at)
{
    int length = play.entry.word.length;
    swipe_move(&play.swipe, &play.entry, wheel, at);
    note_entry(length);
}

void crossword_lift(void)
{
    int length = play.entry.word.length;
    if (swipe_end(&play.swipe, &play.entry))
        crossword_enter();
    else
        note_entry(length);
}

/* ---- Entering it, and hints ---- */

static void celebrate(const Deeds *deeds)
{
    for (const Deed *deed = deeds->items; deed < deeds->items + deeds->count; deed++) {
        if (deed->kind == DEED_FINISHED) {
            play.finished_at = screen_seconds();
            play.results_due = true;
            audio_play("common.win", (Voicing){.delay_seconds = 0.5F});
        } else if (deed->kind == DEED_STAR_BONUS) {
            play.message = tr_fill("crossword.star_won", play.message.text, "");
            audio_play("common.star", (Voicing){.delay_seconds = 0.3F});
        }
    }
}

static void show_word(const Deed *deed, int32_t points, bool earned_token)
{
    int slot = crossword_slot_of(&play.board.crossword, &deed->word);
    bool is_prize = word_compare(&deed->word, &play.board.crossword.word) == 0;
    const char *name = slot == NO_SLOT ? "words.bonus_found" : is_prize ? "crossword.prize" : "words.found";
    Label praise = tr_fill(name, word_capitals(&deed->word).text, "");
    say(TONE_PRAISE, TOPIC_FOUND, points > 0 ? label("%s  +%d", praise.text, points) : praise);
    words_play_step(slot == NO_SLOT ? "words.bonus" : "words.found", int_min(play.streak++, 5));
    if (slot == NO_SLOT) {
        play.bonus_at = screen_seconds();
    } else {
        play.newest = slot;
        play.newest_at = screen_seconds();
        play.chosen = slot_to_show(slot);
    }
    if (earned_token) {
        play.token_at = screen_seconds();
        play.message = tr_fill("crossword.token_won", play.message.text, "");
    }
    if (earned_token || is_prize)
        audio_play("common.unlock", (Voicing){.delay_seconds = 0.2F});
}

static void refuse(Verdict verdict, const Word *word)
{
    const Crossword *crossword = &play.board.crossword;
    play.streak = 0;
    if (verdict == VERDICT_FOUND_ALREADY && crossword_slot_of(crossword, word) != NO_SLOT)
        play.newest = crossword_slot_of(crossword, word);
    say(TONE_REFUSAL, TOPIC_REFUSAL,
        verdict == VERDICT_LACKS_NEEDED_LETTER
            ? tr_fill("crossword.lacks_letter", letter_capital(crossword->needed_letter).text, "")
            : refusal_text(verdict, word, &crossword->word));
}

void crossword_enter(void)
{
    Word word = play.entry.word;
    if (word.length == 0)
        return;
    refresh();
    play.entry.word.length = 0;
    play.swipe = (Swipe){0};
    Deeds deeds = {0};
    Verdict verdict = crossword_submit(&play.board, &word, &deeds);
    AssetState list = dictionary_fetch(play.id.language);
    if (verdict == VERDICT_UNKNOWN && list != ASSET_READY) {
        say(TONE_PLAIN, TOPIC_REFUSAL, label_of(tr(list == ASSET_FAILED ? "loading.failed" : "loading.busy")));
    } else if (verdict != VERDICT_ACCEPTED) {
        refuse(verdict, &word);
    } else {
        int32_t score = play.score;
        int tokens = play.tokens.count;
        save(&deeds);
        show_word(&deeds.items[0], int_min(play.score - score, deeds.items[0].points), play.tokens.count > tokens);
        celebrate(&deeds);
        challenge_note_result(&play.id, crossword_words_found());
    }
}

void crossword_choose_slot(int slot)
{
    play.chosen = slot;
    play.newest = NO_SLOT;
    play.topic = TOPIC_CARD;
    screen_sound("toggle");
}

bool crossword_can_buy(DeedKind hint)
{
    return play.tokens.count >= crossword_hint_price(hint) &&
           crossword_hint_target(&play.board, hint, play.chosen) != NO_SLOT;
}

void crossword_buy(DeedKind hint)
{
    refresh();
    int slot = crossword_hint_target(&play.board, hint, play.chosen);
    if (!crossword_can_buy(hint)) {
        say(TONE_REFUSAL, TOPIC_REFUSAL,
            slot == NO_SLOT ? label_of(tr("words.refusal.no_hint"))
                            : tr_count("crossword.no_tokens", BONUS_WORDS_A_TOKEN - play.tokens.toward_next));
        return;
    }
    Deeds deeds = {0};
    crossword_give_hint(&play.board, hint, slot, &deeds);
    save(&deeds);
    play.chosen = slot;
    play.newest = NO_SLOT;
    play.token_at = screen_seconds();
    say(TONE_PLAIN, TOPIC_BOUGHT, label_of(""));
    words_play_step("words.hint", 0);
    celebrate(&deeds);
}
