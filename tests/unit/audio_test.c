#include "support/test.h"

#include <math.h>
#include <string.h>

#include "audio/mixer.h"
#include "audio/sound.h"
#include "audio/synth.h"
#include "base/str.h"

enum { RATE = 48000, FRAMES_MAX = 5 * RATE, LEFT = 0, RIGHT = 1 };

static float heard[FRAMES_MAX][2];
static Error error;

static void play(const char *name, Voicing voicing)
{
    audio_play(name, voicing);
    synth_obey(audio_take_commands());
}

static void load(void)
{
    audio_set_volumes(1, 1);
    synth_obey(audio_take_commands());
    if (!synth_load(&error))
        fail_test("%s", error.message);
}

/* Mixes into `heard` from that frame until all is silent, and returns the frame reached. */
static int listen(int frame, int rate)
{
    enum { CHUNK = 100 };
    for (; !synth_silent(); frame += CHUNK) {
        assert_true(frame + CHUNK <= FRAMES_MAX);
        synth_mix(heard[frame], CHUNK, rate);
    }
    return frame;
}

static int hear(const char *name, Voicing voicing)
{
    load();
    play(name, voicing);
    return listen(0, RATE);
}

static float peak(int side, int from, int to)
{
    float most = 0;
    for (int i = from; i < to; i++) {
        assert_true(isfinite(heard[i][side]));
        most = fmaxf(most, fabsf(heard[i][side]));
    }
    return most;
}

static float steepest_step(int from, int to)
{
    float most = 0;
    for (int i = from + 1; i < to; i++)
        most = fmaxf(most, fabsf(heard[i][LEFT] - heard[i - 1][LEFT]));
    return most;
}

/* The amplitude at one frequency, through a Hann window. */
static double strength(double hertz, int from, int to, int rate)
{
    const double turn = 2 * acos(-1);
    double real = 0, imaginary = 0;
    for (int i = from; i < to; i++) {
        double sample = heard[i][LEFT] * (1 - cos(turn * (i - from) / (to - from)));
        real += sample * cos(turn * hertz * i / rate);
        imaginary += sample * sin(turn * hertz * i / rate);
    }
    return 2 * hypot(real, imaginary) / (to - from);
}

/* The frequency, from the times at which the wave rises through zero. */
static double pitch(int from, int to, int rate)
{
    double first = 0, last = 0;
    int rises = 0;
    for (int i = from + 1; i < to; i++) {
        if (heard[i - 1][LEFT] < 0 && heard[i][LEFT] >= 0) {
            last = (double)i - heard[i][LEFT] / (heard[i][LEFT] - heard[i - 1][LEFT]);
            first = rises++ == 0 ? last : first;
        }
    }
    return (rises - 1) * rate / (last - first);
}

static Patch patch_of(const char *keys)
{
    Sounds sounds = {0};
    if (!sounds_read(&sounds, "test.ini", bytes_of(label("[sound a]\nhold = 1\n%s", keys).text), &error))
        fail_test("%s", error.message);
    Patch patch = sounds.items[0].layers[0].patch;
    sounds_free(&sounds);
    return patch;
}

static Mixer mixer;

static void render(int from, int to, int rate)
{
    for (int frame = from; frame < to; frame += BLOCK_FRAMES)
        mixer_render(&mixer, &(Block){0}, heard[frame], rate);
}

/* The first second of one held note. */
static void hear_patch(const char *keys, int rate)
{
    Patch patch = patch_of(keys);
    memset(&mixer, 0, sizeof mixer);
    mixer_start(&mixer, &patch, (Note){.gain = 1});
    render(0, rate, rate);
}

TEST(every_sound_is_audible_unlimited_and_starts_and_ends_without_a_step)
{
    Sounds sounds = {0};
    assert_true(sounds_read_builtin(&sounds, &error));
    assert_true(sounds.count > 0);
    for (int i = 0; i < sounds.count; i++) {
        int frames = hear(sounds.items[i].name, (Voicing){0});
        for (int side = LEFT; side <= RIGHT; side++) {
            float loudest = peak(side, 0, frames);
            float edges = fmaxf(peak(side, 0, 2), peak(side, frames - 8, frames));
            if (loudest < 0.05F || loudest > 0.8F || edges > 0.005F)
                fail_test("%s peaks at %g, and at %g at its ends", sounds.items[i].name, loudest, edges);
        }
        synth_mix(heard[0], 1000, RATE);
        assert_true(peak(LEFT, 0, 1000) == 0);
    }
    sounds_free(&sounds);
}

TEST(all_sounds_at_once_again_and_again_do_not_clip)
{
    Sounds sounds = {0};
    assert_true(sounds_read_builtin(&sounds, &error));
    load();
    int frame = 0;
    for (; frame < RATE / 2; frame += RATE / 20) {
        for (int i = 0; i < sounds.count; i++)
            play(sounds.items[i].name, (Voicing){.pan = -1});
        synth_mix(heard[frame], RATE / 20, RATE);
    }
    assert_between(peak(LEFT, 0, listen(frame, RATE)), 0.8, 0.98);
    sounds_free(&sounds);
}

TEST(every_pitched_wave_is_in_tune_at_any_sample_rate)
{
    static const char *const waves[] = {"sine", "triangle", "square", "saw", "bell"};
    static const int rates[] = {22050, 44100, 48000, 96000};
    for (int wave = 0; wave < COUNT_OF(waves); wave++) {
        for (int i = 0; i < COUNT_OF(rates); i++) {
            hear_patch(label("wave = %s\npitch = 440", waves[wave]).text, rates[i]);
            assert_between(pitch(rates[i] / 10, rates[i], rates[i]), 439.9, 440.1);
        }
    }
}

TEST(a_voicing_transposes_at_both_common_sample_rates)
{
    for (int rate = 44100; rate <= 48000; rate += 3900) {
        load();
        play("common.count", (Voicing){.semitones = 12});
        listen(0, rate);
        assert_between(pitch(rate / 200, rate / 35, rate), 1045, 1048);
    }
}

TEST(a_slide_arrives_at_its_interval_and_vibrato_wavers_both_ways)
{
    hear_patch("slide = -12\nslide_time = 0.2", RATE);
    assert_between(pitch(RATE / 4, RATE, RATE), 219.9, 220.1);
    hear_patch("vibrato = 1\nvibrato_rate = 1", RATE);
    assert_between(pitch(RATE * 24 / 100, RATE * 26 / 100, RATE), 465, 467);
    assert_between(pitch(RATE * 74 / 100, RATE * 76 / 100, RATE), 414, 416);
}

TEST(a_high_saw_folds_little_back_below_its_pitch)
{
    /* The ninth harmonic of 5,200 Hz folds to 1,200 Hz, where a bare saw has a ninth of its strength. */
    hear_patch("wave = saw\npitch = 5200", RATE);
    assert_between(strength(1200, 0, RATE, RATE) / strength(5200, 0, RATE, RATE), 0, 0.002);
}

TEST(filters_cut_beyond_their_frequency_and_resonance_lifts_it)
{
    static const struct {
        const char *keys;
        double low, high;
    } cases[] = {
        {"cutoff = 8000", 0.95, 1.05},
        {"cutoff = 110", 0.05, 0.07},
        {"cutoff = 440\nresonance = 0.5", 1.3, 1.4},
        {"cutoff = 8000\nsweep = -72", 0.05, 0.2},
        {"low_cut = 4400", 0.05, 0.11},
    };
    hear_patch("", RATE);
    double plain = strength(440, RATE * 9 / 10, RATE, RATE);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        hear_patch(cases[i].keys, RATE);
        assert_between(strength(440, RATE * 9 / 10, RATE, RATE) / plain, cases[i].low, cases[i].high);
    }
}

TEST(extreme_keys_stay_in_range)
{
    for (int rate = 8000; rate <= 192000; rate *= 24) {
        hear_patch("wave = saw\nvolume = 2\npitch = 10000\nslide = 60\ncutoff = 16000\nsweep = 72\n"
                   "resonance = 0.9\nreverb = 1",
                   rate);
        assert_between(peak(LEFT, 0, rate), 0.1, 0.98);
    }
}

TEST(a_full_pool_gives_a_new_note_the_weakest_voice_without_a_click)
{
    enum { STOLEN_AT = 150 * BLOCK_FRAMES };
    Patch strong = patch_of("pitch = 50\nvolume = 0.012"), weak = patch_of("pitch = 202.5\nvolume = 0.01");
    Patch late = patch_of("pitch = 125\nvolume = 0.01");
    memset(&mixer, 0, sizeof mixer);
    for (int i = 0; i < NOTES_HEARD_MAX; i++)
        mixer_start(&mixer, i == 7 ? &weak : &strong, (Note){.gain = 1});
    render(0, STOLEN_AT, RATE);
    mixer_start(&mixer, &late, (Note){.gain = 1});
    render(STOLEN_AT, RATE, RATE);
    assert_between(strength(125, RATE / 2, RATE, RATE), 0.006, 0.008);
    assert_between(strength(202.5, RATE / 2, RATE, RATE), 0, 0.0001);
    assert_between(steepest_step(STOLEN_AT - 1, RATE), 0, 0.003);
}

TEST(a_sound_does_not_stack_on_itself_but_may_be_queued)
{
    float alone = peak(LEFT, 0, hear("common.tally", (Voicing){0}));
    load();
    for (int i = 0; i < 10; i++)
        play("common.tally", (Voicing){0});
    play("common.tally", (Voicing){.delay_seconds = 0.5F});
    int frames = listen(0, RATE);
    assert_true(peak(LEFT, 0, RATE / 4) == alone);
    assert_true(peak(LEFT, RATE / 4, RATE / 2 - BLOCK_FRAMES) == 0);
    assert_true(peak(LEFT, RATE / 2, frames) == alone);
}

TEST(a_voicing_pans_and_quietens)
{
    float full = peak(LEFT, 0, hear("common.tally", (Voicing){0}));
    assert_between(peak(LEFT, 0, hear("common.tally", (Voicing){.quieter = 0.75F})) / full, 0.249, 0.251);
    int frames = hear("common.tally", (Voicing){.pan = 1});
    assert_true(peak(LEFT, 0, frames) == 0);
    assert_between(peak(RIGHT, 0, frames) / full, 1.41, 1.42);
}

TEST(the_mix_is_the_same_however_the_host_divides_it)
{
    static float whole[RATE][2];
    load();
    play("common.win", (Voicing){0});
    synth_mix(whole[0], RATE, RATE);
    hear("common.win", (Voicing){0});
    assert_memory_equal(whole, heard, sizeof whole);
}

TEST(muting_fades_out_quickly_and_ignores_new_sounds_until_undone)
{
    enum { MUTED_AT = RATE / 10 };
    load();
    play("common.count", (Voicing){0});
    play("common.win", (Voicing){.delay_seconds = 1});
    synth_mix(heard[0], MUTED_AT, RATE);
    audio_set_volumes(0, 0);
    synth_obey(audio_take_commands());
    play("common.press", (Voicing){0});
    int frames = listen(MUTED_AT, RATE);
    assert_between(frames - MUTED_AT, RATE / 200, RATE / 50);
    assert_true(steepest_step(MUTED_AT - 1, frames) < steepest_step(0, MUTED_AT));
    audio_set_volumes(1, 1);
    synth_obey(audio_take_commands());
    assert_true(synth_silent());
    play("common.press", (Voicing){0});
    assert_true(peak(LEFT, 0, listen(0, RATE)) > 0.05F);
}

TEST(a_sound_played_just_after_a_stop_is_heard_in_full)
{
    float alone = peak(LEFT, RATE / 50, hear("common.count", (Voicing){0}));
    play("common.explosion", (Voicing){0});
    synth_mix(heard[0], RATE / 10, RATE);
    audio_stop();
    synth_obey(audio_take_commands());
    play("common.count", (Voicing){0});
    assert_between(peak(LEFT, RATE / 50, listen(0, RATE)) / alone, 0.9, 1.1);
}

TEST(an_unknown_sound_plays_nothing)
{
    assert_int_equal(hear("common.nothing", (Voicing){0}), 0);
    assert_false(synth_has_sound("common.nothing"));
    assert_false(synth_has_sound("press"));
    assert_true(synth_has_sound("common.press"));
}

TEST(a_rest_takes_a_step_and_no_note)
{
    Sounds sounds = {0};
    assert_true(sounds_read(&sounds, "sound/x.ini", bytes_of("[sound a]\n[layer a]\nnotes = -5 -\t- 7"), &error));
    const Layer *layer = &sounds_find(&sounds, "x.a")->layers[1];
    assert_int_equal(layer->note_count, 2);
    assert_memory_equal(layer->notes, ((LayerNote[]){{-5, 0}, {7, 3}}), 2 * sizeof(LayerNote));
    sounds_free(&sounds);
}

TEST(a_bad_definition_is_refused_with_its_file_and_line)
{
    static const char *const cases[][2] = {
        {"[sound a]\nwave = organ", "x.ini:2: wave can't be \"organ\"; choose one of: sine,"},
        {"[sound a]\n\nattack = 0", "x.ini:3: attack must be a number from 0.001 to 5 (seconds)"},
        {"[sound a]\nloud = 1", "x.ini:2: sounds have no key \"loud\"; their keys are: detune, notes, delay"},
        {"[sound a]\nnotes = 0 C4", "x.ini:2: a note is a whole number of semitones"},
        {"[sound a]\nnotes = 49", "x.ini:2: a note is a whole number of semitones from -48 to 48"},
        {"[sound a]\nnotes = - -", "x.ini:2: notes needs at least one note"},
        {"[sound a]\nnotes = 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8", "x.ini:2: a layer may have at most 16 notes"},
        {"[sound a]\n[sound a]", "x.ini:2: there is already a sound \"x.a\""},
        {"[layer a]", "x.ini:1: [layer a] must follow [sound a]"},
        {"[sound a]\n[layer b]", "x.ini:2: [layer b] must follow [sound b]"},
        {"[sound a]\n[layer a]\ndetune = 1", "x.ini:3: detune moves all layers together"},
        {"[sound]", "x.ini:1: expected [sound NAME] or [layer NAME]"},
        {"[tune a]", "x.ini:1: expected [sound NAME] or [layer NAME]"},
        {"[sound a_name_that_goes_on_and_on_and_on_and_on_and_on]", "x.ini:1: the name"},
        {"[sound a]\n[layer a]\n[layer a]\n[layer a]\n[layer a]\n[layer a]\n[layer a]",
         "x.ini:7: a sound may have at most 6 layers"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sounds sounds = {0};
        assert_false(sounds_read(&sounds, "x.ini", bytes_of(cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(sounds.count, 0);
        sounds_free(&sounds);
    }
}
