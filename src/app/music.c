#include "app/music.h"

#include "audio/audio.h"
#include "screens/common/screen_stack.h"

Music music_choose(void)
{
    const Screen *screen = screen_current()->music != NULL ? screen_current() : screen_base();
    return screen->music != NULL ? screen->music() : (Music){.song = "menu"};
}

void music_update(bool hidden, double frame_ms)
{
    Music music = hidden ? (Music){0} : music_choose();
    if (music.cue == NULL) {
        audio_cue_music(music.song, music.danger);
        return;
    }
    SongCue cue = *music.cue;
    cue.steady_ms = frame_ms;
    audio_cue_band(music.song, music.danger, &cue);
}
