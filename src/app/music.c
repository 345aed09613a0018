#include "app/music.h"

#include "audio/audio.h"
#include "screens/common/screen_stack.h"

Music music_choose(void)
{
    const Screen *screen = screen_base();
    return screen->music != NULL ? screen->music() : (Music){.song = "menu"};
}

void music_update(bool hidden)
{
    Music music = hidden ? (Music){0} : music_choose();
    audio_cue_music(music.song, music.danger);
}
