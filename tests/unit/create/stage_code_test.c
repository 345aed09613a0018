#include <string.h>

#include "arcade/create/stage_code.h"
#include "arcade/run/bot_driver.h"
#include "base/base64.h"
#include "base/memory.h"
#include "base/zlib.h"
#include "support/test.h"

#define PACK                                                                                                       \
    "[pack]\nformat = 2\nid = mine\ngame = aliens\n\n[level 1]\nname = <b>%s</b> Ёж\n\n[grid 1]\n...sss.....\n"

static Recording recording;
static Run run;
static Error error;

static Buffer code_of_a_win(bool with_run)
{
    static BotDriver driver;
    Pack pack;
    assert_true(pack_read(&pack, NULL, "pack", bytes_of(PACK), &error));
    RunSetup setup = run_setup(pack.rules, pack.levels, UINT32_MAX);
    recording_start(&recording, &run, &setup);
    bot_driver_start(&driver, SKILL_EXPERT, 1);
    while (!run_over(&run))
        recording_tick(&recording, &run, bot_driver_input(&driver, &run));
    str_copy(recording.player, sizeof recording.player, "Ann; \"A\"");
    StageCode code = {0};
    Buffer text = {0};
    stage_code_set_pack(&code, &pack, pack.levels);
    stage_code_set_win(&code, &recording, &run);
    stage_code_write(&code, with_run, &text);
    stage_code_free(&code);
    pack_free(&pack);
    return text;
}

typedef enum { REFUSED, STAGE_ALONE, WITH_RUN } Reading;

static Reading read_text(const char *text)
{
    StageCode code;
    Pack pack;
    Reading reading = REFUSED;
    if (stage_code_read(&code, "link", bytes_of(text), &error)) {
        assert_string_equal(code.pack.data, PACK);
        assert_string_equal(code.note.player, "Ann; \"A\"");
        assert_true(code.note.won && code.note.score > 0);
        assert_true(pack_read(&pack, NULL, "link", buffer_bytes(&code.pack), &error));
        reading = stage_code_play(&code, &pack, &recording, &run) ? WITH_RUN : STAGE_ALONE;
        pack_free(&pack);
    }
    stage_code_free(&code);
    return reading;
}

static Buffer code_of_frame(Bytes frame)
{
    Buffer deflated = {0}, text = {0};
    zlib_deflate(frame, &deflated);
    buffer_add_text(&text, STAGE_CODE_PREFIX);
    base64_encode(buffer_bytes(&deflated), &text);
    buffer_free(&deflated);
    return text;
}

TEST(a_code_carries_its_pack_its_score_and_if_asked_its_run)
{
    for (int with_run = 0; with_run <= 1; with_run++) {
        Buffer code = code_of_a_win(with_run);
        assert_int_equal(read_text(code.data), with_run ? WITH_RUN : STAGE_ALONE);
        buffer_free(&code);
    }
    assert_true(recording_play(&recording, &run, &error));
}

TEST(it_is_read_out_of_a_message_that_wraps_quotes_and_encodes_it)
{
    for (int with_run = 0; with_run <= 1; with_run++) {
        Buffer code = code_of_a_win(with_run), message = {0};
        buffer_add_text(&message, "\xEF\xBB\xBF[12:03] Ann: my stage=easy! https://example.org/%23stage%253D");
        for (int i = (int)strlen(STAGE_CODE_PREFIX); i < code.size; i++)
            buffer_format(&message, "%c%s", code.data[i], i % 40 == 0 ? "\r\n> \xE2\x80\x8B" : "");
        buffer_add_text(&message, " see you soon");
        assert_true(stage_code_is_in(buffer_bytes(&message)));
        assert_int_equal(read_text(message.data), with_run ? WITH_RUN : STAGE_ALONE);
        buffer_free(&code);
        buffer_free(&message);
    }
}

TEST(one_that_is_cut_in_its_run_keeps_its_stage_and_one_cut_sooner_says_so)
{
    Buffer code = code_of_a_win(true);
    int dot = (int)strcspn(code.data, ".");
    for (int size = code.size - 3; size > (int)strlen(STAGE_CODE_PREFIX); size -= 7) {
        code.data[size] = '\0';
        if (size >= dot - 1 && size < dot)
            continue; /* its last digit may hold only bits that are zero */
        assert_int_equal(read_text(code.data), size >= dot ? STAGE_ALONE : REFUSED);
        if (size < dot)
            assert_contains(error.message, "link: the stage is damaged or cut short");
    }
    buffer_free(&code);
}

TEST(a_run_that_does_not_give_the_score_is_left_out)
{
    Buffer text = code_of_a_win(true);
    StageCode code;
    assert_true(stage_code_read(&code, "link", buffer_bytes(&text), &error));
    code.note.score++;
    buffer_clear(&text);
    stage_code_write(&code, true, &text);
    assert_int_equal(read_text(text.data), STAGE_ALONE);
    stage_code_free(&code);
    buffer_free(&text);
}

TEST(a_newer_code_and_an_oversized_one_are_refused_by_name)
{
    Buffer code = code_of_frame(bytes_of("[note]\nformat = 2\n"));
    assert_int_equal(read_text(code.data), REFUSED);
    assert_contains(error.message, "from a newer Pentacade");
    buffer_free(&code);

    char *large = memory_new(STAGE_CODE_BYTES_MAX + 2);
    code = code_of_frame((Bytes){(unsigned char *)large, PACK_BYTES_MAX + 2000});
    assert_int_equal(read_text(code.data), REFUSED);
    assert_contains(error.message, "larger than 1024 KB");
    memset(large, 'e', STAGE_CODE_BYTES_MAX + 1);
    memcpy(large, code.data, strlen(STAGE_CODE_PREFIX));
    assert_true(stage_code_is_in(bytes_of(large)));
    assert_int_equal(read_text(large), REFUSED);
    assert_contains(error.message, "at most 4 MB");
    buffer_free(&code);
    memory_free(large);
}

TEST(a_pack_that_mentions_a_code_is_still_a_pack)
{
    assert_false(stage_code_is_in(bytes_of("; from stage=eF4r\n[ Pack ]\nid = mine\n")));
}
