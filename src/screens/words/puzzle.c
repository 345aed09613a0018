#include "screens/words/puzzle.h"

#include "audio/audio.h"
#include "screens/common/labels.h"
#include "screens/common/screen_stack.h"
#include "session/session.h"

Puzzle puzzle;

void puzzle_free(void)
{
    board_free(&puzzle.board);
    puzzle = (Puzzle){0};
}

void puzzle_start(const Word *word, const BoardId *board_id)
{
    puzzle_free();
    puzzle = (Puzzle){*board_id,       .chosen = NO_ANSWER, .newest = NO_ANSWER, .unrevealed = NO_ANSWER,
                      .letter_at = -1, .shuffle_at = -1};
    session.cabinet = &session.cabinets[game_count];
    entry_start(&puzzle.entry, word);
    screen_sound("press");
    screen_fade_to(&words_screen);
    puzzle_refresh();
    puzzle.shown_score = (float)puzzle.score;
}

void puzzle_start_level(void)
{
    const Pack *pack = &session.cabinet->pack;
    BoardId board_id = board_id_make(session.player, pack->language, pack->id, session_level()->id);
    board_id.scored = pack->built_in;
    puzzle_start(&session_level()->word, &board_id);
    puzzle.on_map = true;
}

static void say(Tone tone, Label message)
{
    puzzle.message = message;
    puzzle.tone = tone;
    puzzle.message_at = screen_seconds();
    if (tone == TONE_REFUSAL)
        screen_sound("denied");
}

static void save(const WordEvents *events)
{
    for (int i = 0; i < events->count; i++) {
        const WordEvent *event = &events->items[i];
        session_save(word_event_fact(event, &puzzle.board_id));
        if (event->kind < WORD_EVENT_CLEARED || (event->kind == WORD_EVENT_CLEARED && !puzzle_has_next_level()))
            continue;
        puzzle.award = event->kind;
        puzzle.award_at = screen_seconds();
        audio_play(event->kind == WORD_EVENT_CLEARED    ? "common.unlock"
                   : event->kind == WORD_EVENT_STAR_ALL ? "common.win"
                                                        : "common.star",
                   (Voicing){.delay_seconds = 0.3F});
    }
    puzzle.score = words_score(&session.facts, session.player, puzzle.board_id.language);
    puzzle.revision = session.facts.revision;
}

void puzzle_refresh(void)
{
    if (puzzle.ready ? puzzle.revision == session.facts.revision
                     : dictionary_fetch(puzzle.board_id.language) != ASSET_READY)
        return;
    if (!puzzle.ready)
        board_open(&puzzle.board, &puzzle.entry.tiles);
    puzzle.ready = true;
    str_copy(puzzle.board_id.player, PLAYER_ID_MAX,
             session.player); /* a first start may have given way to another */
    WordEvents events = {0};
    words_restore_board(&puzzle.board, &session.facts, &puzzle.board_id);
    board_award(&puzzle.board, &events);
    save(&events);
}

/* Each letter is a step higher on a pentatonic scale, and so is each word of a streak. */
static void play_step(const char *sound, int step)
{
    static const int scale[] = {0, 2, 4, 7, 9, 12, 14, 16, 19};
    audio_play(sound, (Voicing){(float)scale[int_clamp(step, 0, COUNT_OF(scale) - 1)]});
}

static void note_letter(void)
{
    puzzle.letter_at = screen_seconds();
    puzzle.message.text[0] = '\0';
    play_step("words.tile", puzzle.entry.word.length - 1);
}

void puzzle_type(uint32_t character)
{
    WordFault fault = entry_type(&puzzle.entry, character);
    if (fault == WORD_FINE)
        note_letter();
    else if (fault == WORD_MIXED)
        say(TONE_REFUSAL, label("%s", tr("words.refusal.layout")));
}

void puzzle_press_tile(int tile)
{
    if (entry_toggle(&puzzle.entry, tile))
        note_letter();
    else
        play_step("words.undo", 0);
}

void puzzle_undo(void)
{
    entry_undo(&puzzle.entry);
    play_step("words.undo", 0);
}

void puzzle_clear(void)
{
    puzzle.entry.word.length = 0;
    play_step("words.undo", 0);
}

void puzzle_shuffle(void)
{
    entry_shuffle(&puzzle.entry, &session.random);
    puzzle.shuffle_at = screen_seconds();
    play_step("words.shuffle", 0);
}

static void point_out(const Answer *answer, bool on_card)
{
    puzzle.newest = puzzle.unrevealed = (int)(answer - puzzle.board.answers);
    puzzle.newest_at = screen_seconds();
    /* Only the wide layout has a place of its own for the card. Elsewhere it would hide the words. */
    puzzle.chosen = on_card || display.shape == SHAPE_WIDE ? puzzle.newest : NO_ANSWER;
}

static Label refusal(Verdict verdict, const Word *word)
{
    static const char *const names[] = {[VERDICT_TOO_SHORT] = "short",
                                        [VERDICT_LEVEL_WORD] = "level_word",
                                        [VERDICT_FOUND_ALREADY] = "found",
                                        [VERDICT_PLURAL] = "plural",
                                        [VERDICT_UNKNOWN] = "unknown"};
    if (verdict != VERDICT_MISSING_LETTER)
        return tr_fill(label("words.refusal.%s", names[verdict]).text, word_capitals(word).text, "");
    Word letter = {1, {word->letters[word_missing_letter(word, &puzzle.board.word)]}};
    return tr_fill(word_missing_letter(&letter, &puzzle.board.word) < 0 ? "words.refusal.too_few"
                                                                        : "words.refusal.letter",
                   word_capitals(&letter).text, "");
}

void puzzle_submit(void)
{
    Word word = puzzle.entry.word;
    puzzle_refresh();
    if (word.length == 0 || !puzzle.ready)
        return;
    puzzle.entry.word.length = 0;
    WordEvents events = {0};
    Verdict verdict = board_submit(&puzzle.board, &word, &events);
    const Answer *answer = board_answer(&puzzle.board, &word);
    if (answer != NULL)
        point_out(answer, false);
    if (verdict != VERDICT_ACCEPTED || answer == NULL) {
        puzzle.streak = 0;
        say(TONE_REFUSAL, refusal(verdict, &word));
        return;
    }
    bool bonus = answer->tier == TIER_BONUS;
    Label praise = tr_fill(bonus ? "words.bonus_found" : "words.found", word_capitals(&answer->word).text, "");
    say(TONE_PRAISE, puzzle.board_id.scored ? label("%s  +%d", praise.text, events.items[0].points) : praise);
    play_step(bonus ? "words.bonus" : "words.found", int_min(puzzle.streak++, 5));
    save(&events);
}

void puzzle_buy(WordEventKind hint)
{
    WordEvents events = {0};
    puzzle_refresh();
    const Answer *answer = board_buy(&puzzle.board, hint, puzzle.score, &events);
    if (answer == NULL) {
        say(TONE_REFUSAL, tr_count(board_hint_target(&puzzle.board, hint) != NULL ? "words.refusal.price"
                                                                                  : "words.refusal.no_hint",
                                   hint_price(hint)));
        return;
    }
    point_out(answer, true);
    say(TONE_PLAIN, label("%s", ""));
    play_step("words.hint", 0);
    save(&events);
}

Label puzzle_title(void)
{
    return puzzle.on_map ? level_label(&session.cabinet->pack, session.level)
                         : label("%s", tr(str_equal(puzzle.board_id.pack, FREE_PLAY_PACK) ? "words.free.title"
                                                                                          : "daily.title"));
}

bool puzzle_has_next_level(void)
{
    return puzzle.on_map && puzzle.board.cleared && session.level + 1 < session.cabinet->pack.map_count;
}

Label puzzle_goal(const Word *word, int star)
{
    return tr_fill(label("words.goal.%d", star + 1).text, letter_capital(word->letters[0]).text, "");
}
