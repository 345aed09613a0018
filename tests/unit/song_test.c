#include "support/test.h"

#include "audio/sequencer.h"
#include "base/str.h"

#define HEAD "[song]\nform = a\n[part lead]\n"
#define SECTION HEAD "[section a]\nchords = C Am\n"

enum { RATE = 8000 };

static Song song, other;
static Error error;

static void read_into(Song *into, const char *text)
{
    if (!song_read(into, "tune.ini", bytes_of(text), &error))
        fail_test("%s", error.message);
}

static void run_for(Sequencer *sequencer, float seconds)
{
    for (int frame = 0; frame < (int)(seconds * RATE) && !sequencer_silent(sequencer, 1); frame += BLOCK_FRAMES)
        sequencer_render(sequencer, &(Block){0}, 1, RATE);
}

TEST(steps_share_their_bar_and_dots_hold_a_note_across_the_line)
{
    read_into(&song, SECTION "lead = A4 - F#5 | . Bb3 o x");
    const Stroke *strokes = song.parts[0].strokes;
    assert_true(strokes[0].semitones[0] == 0 && strokes[0].pulses == 16 && strokes[16].note_count == 0);
    assert_true(strokes[32].semitones[0] == 9 && strokes[32].pulses == 28);
    assert_true(strokes[60].semitones[0] == -11 && strokes[72].soft && !strokes[84].soft);
}

TEST(a_parts_own_notes_follow_the_chords_unless_a_section_replaces_them)
{
    read_into(&song, "[song]\nform = a b a\n[part keys]\nnotes = 135\n"
                     "[section a]\nchords = C Am\n[section b]\nchords = G\nkeys = -");
    const Stroke *strokes = song.parts[0].strokes;
    assert_int_equal(song.bar_count, 5);
    assert_memory_equal(strokes[0].semitones, ((int8_t[]){3, 7, 10}), 3);
    assert_int_equal(strokes[2 * BAR_PULSES].note_count, 0);
    assert_memory_equal(strokes[4 * BAR_PULSES].semitones, ((int8_t[]){0, 3, 7}), 3);
}

TEST(mistakes_are_told_with_their_line)
{
    static const char *const cases[][2] = {
        {"", "tune.ini: expected [song] with a form"},
        {HEAD, ":2: there is no [section a]"},
        {HEAD "[verse a]", ":4: expected [part NAME] or [section NAME]"},
        {HEAD "[part lead]", ":4: a part needs one short word"},
        {HEAD "[part two words]", ":4: a part needs one short word"},
        {HEAD "[part a_name_that_is_too_long]", ":4: a part needs one short word"},
        {HEAD "[part b]\n[part c]\n[part d]\n[part e]\n[part f]\n[part g]\n[part h]\n[part i]\n[part j]\n[part k]",
         ":13: a song may have at most 10 parts"},
        {HEAD "colour = red", ":4: a part has no key \"colour\""},
        {HEAD "enters = 2", ":4: enters"},
        {"[song]\nform = a\ntempo = 0\n[section a]\nchords = C", ":3: tempo"},
        {"[song]\nform = a a a a a a a\n[section a]\nchords = C C C C C C C", ":4: a song may have at most 48"},
        {HEAD "[section a]", ":4: a section needs chords"},
        {HEAD "[section a]\nchords = C H", ":5: \"H\" is not a chord"},
        {HEAD "[section a]\nchords = Cmaj", ":5: \"Cmaj\" is not a chord"},
        {SECTION "tuba = 1", ":6: there is no [part tuba]"},
        {SECTION "lead = C", ":6: \"C\" is not a note"},
        {SECTION "lead = C44", ":6: \"C44\" is not a note"},
        {SECTION "lead = 1357", ":6: \"1357\" is not a note"},
        {SECTION "lead = x x x x x", ":6: a bar can't be split into 5 steps"},
        {SECTION "lead = x |", ":6: a bar can't be split into 0 steps"},
        {SECTION "lead = x | x | x", ":6: these bars don't go evenly into the section's 2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(song_read(&song, "tune.ini", bytes_of(cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(song.bar_count, 0);
    }
}

TEST(a_piece_keeps_its_place_through_a_silence_and_fades_out_before_another)
{
    Sequencer sequencer = {0};
    read_into(&song, SECTION "lead = 1");
    read_into(&other, SECTION "lead = 5");
    sequencer_cue(&sequencer, &song, 0);
    run_for(&sequencer, 1);
    sequencer_cue(&sequencer, NULL, 0);
    run_for(&sequencer, 10);
    assert_true(sequencer_silent(&sequencer, 1));
    sequencer_cue(&sequencer, &song, 0);
    run_for(&sequencer, 0.7F);
    assert_between(sequencer.pulse, BAR_PULSES - 1, BAR_PULSES + 2);
    sequencer_cue(&sequencer, &other, 0);
    run_for(&sequencer, 0.15F);
    assert_ptr_equal(sequencer.playing, &song);
    assert_between(sequencer.level, 0.4, 0.6);
    run_for(&sequencer, 0.5F);
    assert_true(sequencer.playing == &other && sequencer.level == 1);
}

TEST(music_dies_away_when_its_cue_is_not_renewed)
{
    Sequencer sequencer = {0};
    read_into(&song, SECTION "lead = 1");
    sequencer_cue(&sequencer, &song, 0);
    run_for(&sequencer, CUE_SECONDS - 10);
    assert_true(sequencer.level == 1);
    run_for(&sequencer, 11);
    assert_true(sequencer_silent(&sequencer, 1));
}
