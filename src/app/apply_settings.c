#include "app/apply_settings.h"

#include "audio/audio.h"
#include "base/utf8.h"
#include "games/registry.h"
#include "gfx/still.h"
#include "gfx/text.h"
#include "session/key_bindings.h"
#include "session/saves.h"
#include "session/settings.h"
#include "ui/display.h"
#include "ui/strings.h"

static void apply_language(const Language *language)
{
    if (strings_language() != language)
        strings_load(language, &(Error){""}); /* the build has checked them */
    const char *letters = language->letters;
    text_prepare(utf8_next(&letters));
}

static void apply_bindings(void)
{
    binding_reset_all();
    for (int number = 0; number < action_game_count(); number++) {
        const Game *game = action_game(number);
        for (int i = 0; i < game->control_count; i++)
            binding_choose(&game->controls[i], key_bindings_read(game, i));
    }
}

void apply_settings(void)
{
    static int revision_applied = -1;
    if (revision_applied == saves_revision())
        return;
    revision_applied = saves_revision();
    const Settings *chosen = settings();
    apply_language(settings_language());
    text_set_aids(chosen->large_text, chosen->high_contrast);
    display.reduced_motion = chosen->reduced_motion;
    display.high_contrast = chosen->high_contrast;
    if (chosen->muted)
        audio_set_volumes(0, 0);
    else
        audio_set_volumes((float)chosen->music / 100, (float)chosen->effects / 100);
    apply_bindings();
    stills_forget();
}
