#include "screens/words/puzzle.h"

#include "arcade/words/words_levels.h"
#include "session/current_cup.h"
#include "session/current_player.h"
#include "session/saves.h"
#include "session/selection.h"

static Puzzle current;

const Puzzle *puzzle(void)
{
    return &current;
}

Entry *puzzle_entry(void)
{
    return &current.entry;
}

void puzzle_free(void)
{
    board_free(&current.board);
    current = (Puzzle){0};
}

bool puzzle_is_open(void)
{
    return current.id.language != NULL;
}

void puzzle_open(const Word *word, const BoardId *id, int level)
{
    puzzle_free();
    current_cup_drop_turn();
    current = (Puzzle){.id = *id, .level = level};
    if (level != NO_LEVEL)
        current.edits = words_level_edits(&selection_pack()->levels[level]);
    entry_start(&current.entry, word);
}

static bool is_nobodys(void)
{
    return str_equal(current.id.player, PUZZLE_NOBODY);
}

/* This is where the stars of Words are saved, as board_award gives them. */
static void save(const WordEvents *events)
{
    for (int i = 0; i < events->count; i++)
        current_player_save_for(current.id.player, word_event_fact(&events->items[i], &current.id));
    current.score = words_score(saves_facts(), current.id.player, current.id.language);
    current.revision = saves_revision();
}

WordEvents puzzle_refresh(void)
{
    WordEvents awards = {0};
    if (current.ready && current.revision == saves_revision())
        return awards;
    if (!current.ready) {
        if (dictionary_fetch(current.id.language) != ASSET_READY)
            return awards;
        word_edits_open_board(&current.edits, &current.board, &current.entry.tiles);
        current.ready = true;
    }
    if (is_nobodys())
        return awards;
    Label player = label_of(current_player_owner_for(current.id.player));
    str_copy(current.id.player, PLAYER_ID_MAX, player.text);
    words_restore_board(&current.board, saves_facts(), &current.id);
    board_award(&current.board, &awards);
    save(&awards);
    return awards;
}

Move puzzle_submit(const Word *word)
{
    Move move = {0};
    move.verdict = board_submit(&current.board, word, &move.events);
    move.answer = board_answer(&current.board, word);
    if (!is_nobodys()) {
        save(&move.events);
    } else if (move.verdict == VERDICT_ACCEPTED) {
        move.events.count = 1; /* the word, without any awards */
        current.score += move.events.items[0].points;
    }
    return move;
}

Move puzzle_buy(WordEventKind hint)
{
    Move move = {0};
    move.answer = board_buy(&current.board, hint, current.score, &move.events);
    save(&move.events);
    return move;
}

int puzzle_words_found(void)
{
    int found = 0;
    for (int i = 0; i < current.board.answer_count; i++)
        found += current.board.answers[i].found && !current.board.answers[i].revealed;
    return found;
}

bool puzzle_is_on_chosen_map(void)
{
    return current.level != NO_LEVEL && str_equal(current.id.pack, selection_pack()->id);
}

bool puzzle_has_next_level(void)
{
    return puzzle_is_on_chosen_map() && current.board.cleared && current.level + 1 < selection_pack()->map_count;
}
