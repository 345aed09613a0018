/* Renders every song. With PENTACADE_WAV_FOLDER set, it also writes them there, to listen to. */
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "audio/mixer.h"
#include "audio/sequencer.h"
#include "audio/synth.h"
#include "base/assets.h"
#include "base/str.h"
#include "games/catcher/params.h"

enum { RATE = 48000, FRAMES_MAX = 120 * RATE };

static const char *const names[] = {
    "menu",       "turret",         "catcher",        "downward",         "aliens",
    "words",      "aliens-farm",    "aliens-harbour", "aliens-moon",      "turret-oasis",
    "turret-ice", "turret-volcano", "downward-roots", "downward-crystal", "downward-forge"};

static float heard[FRAMES_MAX][2];
static Song song;
static Error error;

static void read_song(const char *name)
{
    const Asset *asset = asset_find(label("music/%s.ini", name).text);
    if (asset == NULL)
        fail_test("there is no music/%s.ini", name);
    else if (!song_read(&song, asset->path, asset->bytes, &error))
        fail_test("%s", error.message);
}

static int loop_frames(void)
{
    return (int)(song_bar_seconds(&song) * (float)song.bar_count * RATE);
}

/* Not through audio.h, so that a test can change the song. */
static void hear(float danger, int frames)
{
    static Sequencer sequencer;
    static Mixer mixer;
    assert_true(frames + BLOCK_FRAMES <= FRAMES_MAX);
    memset(&sequencer, 0, sizeof sequencer);
    memset(&mixer, 0, sizeof mixer);
    sequencer_cue(&sequencer, &song, danger);
    for (int frame = 0; frame < frames; frame += BLOCK_FRAMES) {
        Block block = {0};
        sequencer_render(&sequencer, &block, 1, RATE);
        mixer_render(&mixer, &block, heard[frame], RATE);
    }
}

static double decibels(int from, int to)
{
    double sum = 0;
    for (int i = from; i < to; i++)
        sum += heard[i][0] * heard[i][0] + heard[i][1] * heard[i][1];
    return 10 * log10(sum / (2 * (to - from)));
}

static float peak(int frames)
{
    float most = 0;
    for (int i = 0; i < frames; i++)
        most = fmaxf(most, fmaxf(fabsf(heard[i][0]), fabsf(heard[i][1])));
    return most;
}

static float steepest_step_near(int frame)
{
    float most = 0;
    for (int i = frame - RATE / 100; i < frame + RATE / 100; i++)
        most = fmaxf(most, fabsf(heard[i][0] - heard[i - 1][0]));
    return most;
}

/* As 32-bit floats, on a little-endian machine. */
static void write_wav(const char *name, float danger, int frames)
{
    const char *folder = getenv("PENTACADE_WAV_FOLDER");
    if (folder == NULL)
        return;
    uint32_t size = (uint32_t)frames * sizeof heard[0];
    const struct {
        char riff[4];
        uint32_t riff_size;
        char wave[8];
        uint32_t format_size;
        uint16_t format, channels;
        uint32_t rate, bytes_a_second;
        uint16_t frame_bytes, sample_bits;
        char data[4];
        uint32_t data_size;
    } header = {"RIFF", size + 36, "WAVEfmt ", 16, 3, 2, RATE, RATE * 8, 8, 32, "data", size};
    FILE *file = fopen(label("%s/%s-%s.wav", folder, name, danger > 0 ? "high" : "low").text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(&header, sizeof header, 1, file) + fwrite(heard, size, 1, file), 2);
    assert_int_equal(fclose(file), 0);
}

/* Checks once round the song and into its repeat, and returns its loudness. */
static double check_loop(const char *name, float danger)
{
    int loop = loop_frames(), frames = loop + RATE;
    clock_t started = clock();
    hear(danger, frames);
    double load = (double)(clock() - started) / CLOCKS_PER_SEC * RATE / frames;
    print_message("%-8s danger %g: %.0f s, peak %.2f, %.1f dB, %.2f%% of a core\n", name, danger,
                  (double)loop / RATE, peak(frames), decibels(0, loop), 100 * load);
    write_wav(name, danger, frames);
    assert_between(peak(frames), 0.1, 0.79); /* the limiter never acts */
    float other_bars = 0;
    for (int bar = 1; bar < song.bar_count; bar++)
        other_bars = fmaxf(other_bars, steepest_step_near(loop / song.bar_count * bar));
    assert_between(steepest_step_near(loop), 0, 1.25 * other_bars);
    return decibels(0, loop);
}

TEST(every_file_of_music_reads_and_lasts_a_minute)
{
    for (int i = 0; i < assets_count; i++) {
        if (!str_starts_with(assets[i].path, "music/"))
            continue;
        if (!song_read(&song, assets[i].path, assets[i].bytes, &error))
            fail_test("%s", error.message);
        assert_true(song.band || loop_frames() >= 60 * RATE);
    }
}

TEST(pieces_loop_cleanly_grow_with_danger_and_match_in_loudness)
{
    double low[COUNT_OF(names)], high[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++) {
        read_song(names[i]);
        low[i] = check_loop(names[i], 0);
        high[i] = check_loop(names[i], 1);
    }
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_between(high[i] - low[i], 2, 5);
        for (int other = 0; other < i; other++) {
            assert_between(low[i] - low[other], -3, 3);
            assert_between(high[i] - high[other], -3, 3);
        }
    }
}

TEST(melody_bass_and_drums_sound_even_with_no_danger)
{
    static const char *const parts[] = {"lead", "bass", "kick"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        for (int solo = 0; solo < COUNT_OF(parts); solo++) {
            read_song(names[i]);
            for (Part *part = song.parts; part < song.parts + song.part_count; part++)
                part->patch.volume *= str_equal(part->name, parts[solo]);
            hear(0, 10 * RATE);
            assert_between(decibels(0, 10 * RATE), -45, -20);
        }
    }
}

TEST(no_piece_runs_out_of_voices)
{
    for (int i = 0; i < COUNT_OF(names); i++) {
        Sequencer sequencer = {0};
        read_song(names[i]);
        sequencer_cue(&sequencer, &song, 1);
        for (int frame = 0; frame < loop_frames(); frame += BLOCK_FRAMES) {
            sequencer_render(&sequencer, &(Block){0}, 1, RATE);
            assert_null(sequencer.voices[MUSIC_VOICES_MAX - 1].patch);
        }
    }
}

/* At 150 beats a minute, with a note of the tune on each beat or with none. Returns the loudness. */
static double hear_band(float danger, bool with_tune)
{
    enum { FRAMES = 4 * RATE, EIGHTHS_A_SECOND = 5 };
    static Sequencer sequencer;
    static Mixer mixer;
    memset(&sequencer, 0, sizeof sequencer);
    memset(&mixer, 0, sizeof mixer);
    sequencer_cue(&sequencer, &song, danger);
    for (int frame = 0; frame < FRAMES; frame += BLOCK_FRAMES) {
        SongCue cue = {.steady_ms = frame + 1,
                       .eighth = (float)frame * EIGHTHS_A_SECOND / RATE,
                       .eighths_a_second = EIGHTHS_A_SECOND,
                       .note_count = with_tune};
        int beat = (int)cue.eighth / 2;
        cue.notes[0] = (CuedNote){.id = (uint32_t)beat + 1, .eighth = 2 * (float)beat, .gain = 1, .semitones = 7};
        conductor_follow(&sequencer.conductor, &cue, 0);
        Block block = {0};
        sequencer_render(&sequencer, &block, 1, RATE);
        mixer_render(&mixer, &block, heard[frame], RATE);
        assert_null(sequencer.voices[MUSIC_VOICES_MAX - 1].patch);
    }
    assert_between(peak(FRAMES), 0.1, 0.79);
    return decibels(0, FRAMES);
}

TEST(bands_match_in_loudness_grow_to_a_fever_and_leave_room_for_the_tune)
{
    for (int i = 0; i < CATCHER_BAND_COUNT; i++) {
        read_song(label("band-%s", catcher_band_names[i]).text);
        double alone = hear_band(0, false), low = hear_band(0, true), high = hear_band(1, true);
        print_message("%-8s %.1f dB alone, %.1f with the tune, %.1f in a Fever\n", catcher_band_names[i], alone,
                      low, high);
        assert_between(low, -23.5, -20);
        assert_between(low - alone, 2, 9);
        assert_between(high - low, 0.8, 5);
    }
}

TEST(a_bands_degrees_move_onto_the_cued_chord)
{
    const int c5 = 3, e5 = 7, g5 = 10, a4 = 0;
    assert_int_equal(song_degree_over(e5, c5, false), e5);
    assert_int_equal(song_degree_over(e5, a4 + 12, true), c5);
    assert_int_equal(song_degree_over(g5, a4 - 12, true), e5);
}

static void hear_cue(const char *name, float (*into)[2])
{
    assert_true(synth_load(&error));
    audio_cue_music(name, 0);
    synth_obey(audio_take_commands());
    synth_mix(into[0], RATE, RATE);
}

TEST(a_piece_is_cued_by_its_name_and_the_menus_stands_in_for_one_with_no_file)
{
    static float cued[RATE][2];
    for (int i = 0; i <= COUNT_OF(names); i++) {
        read_song(i < COUNT_OF(names) ? names[i] : "menu");
        hear(0, RATE);
        hear_cue(i < COUNT_OF(names) ? names[i] : "newcomer", cued);
        assert_memory_equal(cued, heard, sizeof cued);
    }
}
