#include "screens/common/screen_sounds.h"

#include "audio/audio.h"
#include "session/settings.h"

void screen_sound(const char *name)
{
    audio_play(label("common.%s", name).text, (Voicing){0});
}

void screen_draw_sound_button(Rect rect, Colour colour, bool pointer_only)
{
    BUTTON(WIDGET_SOUND, rect, tr(settings()->muted ? "menu.unmute" : "menu.mute"),
           settings()->muted ? SPRITE_ICON_MUTE : SPRITE_ICON_SOUND, .icon_only = true,
           .pointer_only = pointer_only, .colour = colour);
}
