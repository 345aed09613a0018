#include "screens/words/challenge.h"

#include "arcade/words/words_levels.h"
#include "screens/common/dialog.h"
#include "screens/common/notice.h"
#include "screens/words/kept_puzzles.h"
#include "session/current_player.h"
#include "session/host_request.h"
#include "session/own_packs.h"
#include "session/packs.h"

static struct {
    Label pack, level, player;
    int words;
    bool beaten;
} challenge;

static Label challenge_text(void)
{
    return tr_fill(challenge.beaten ? "words.sent.beaten" : "words.sent.to_beat", challenge.player.text,
                   tr_count("records.words", challenge.words).text);
}

void challenge_send(const BoardId *id, const Word *word, int words_found)
{
    const Pack *home = packs_find(WORDS_ID, id->pack);
    int index = home != NULL ? own_pack_index(home, id->level) : -1;
    Level level = index >= 0 ? home->levels[index] : words_level_make(&(Crossword){.word = *word}, &(WordEdits){0});
    Pack pack = kept_puzzles_pack("sent", "sent", id->language);
    StageCode code = {.note = {.won = words_found > 0, .score = words_found, .speed = 100}};
    Buffer text = {0};
    str_copy(code.note.player, PLAYER_NAME_MAX, current_player_needs_name() ? "" : current_player_name());
    stage_code_set_pack(&code, &pack, &level);
    stage_code_write(&code, false, &text);
    screen_sound("press");
    host_request_send(REQUEST_SHARE_CODE, tr("request.copy"), text.data);
    buffer_free(&text);
    stage_code_free(&code);
}

void challenge_accept(const char *pack, const char *level, const StageNote *note)
{
    challenge.pack = label_of(pack);
    challenge.level = label_of(level);
    challenge.player = label_of(note->player[0] != '\0' ? note->player : tr("words.sent.friend"));
    challenge.words = note->won ? note->score : 0;
    challenge.beaten = false;
    if (challenge.words > 0)
        notice_toast(challenge_text().text);
}

static bool is_challenged(const BoardId *id)
{
    return challenge.words > 0 && str_equal(id->pack, challenge.pack.text) &&
           str_equal(id->level, challenge.level.text);
}

void challenge_draw_rows(Rect *rest, int button, const BoardId *id)
{
    if (is_challenged(id))
        dialog_text(rest, challenge_text().text, COLOUR_STAR);
    dialog_button(rest, button, tr("words.sent.share"), SPRITE_ICON_SHARE, 0);
}

void challenge_note_result(const BoardId *id, int words_found)
{
    if (!is_challenged(id) || challenge.beaten || words_found <= challenge.words)
        return;
    challenge.beaten = true;
    notice_toast(challenge_text().text);
}
