#include "screens/common/stage_wait.h"

#include "screens/common/dialog.h"
#include "session/packs.h"

static struct {
    const char *game;
    Label pack;
    AssetState (*state)(void);
    void (*then)(void);
} awaited;

static AssetState state_of_grids(void)
{
    return pack_fetch_grids(packs_find(awaited.game, awaited.pack.text));
}

static void update(float seconds)
{
    dialog_update(seconds);
    if (awaited.state() == ASSET_READY) {
        screen_close_dialog();
        awaited.then();
    }
}

static Label news(void)
{
    return label_of(tr(awaited.state() == ASSET_FAILED ? "loading.failed" : "loading.stages"));
}

static void draw_body(Rect *rest)
{
    dialog_text(rest, news().text, COLOUR_TEXT);
}

static void draw(void)
{
    dialog_draw(tr("loading.busy"), 440, draw_body);
}

const Screen stage_wait_dialog = {
    .name = "loading",
    .event = dialog_event,
    .update = update,
    .draw = draw,
    .news = news,
};

bool stage_wait_until(AssetState (*state)(void), void (*then)(void))
{
    if (state() == ASSET_READY)
        return false;
    awaited.state = state;
    awaited.then = then;
    if (screen_current_id() != DIALOG_STAGE_WAIT)
        dialog_open(DIALOG_STAGE_WAIT, WIDGET_CLOSE);
    return true;
}

bool stage_wait(const Pack *pack, void (*then)(void))
{
    if (pack == NULL || pack_fetch_grids(pack) == ASSET_READY)
        return false;
    awaited.game = pack->game;
    awaited.pack = label_of(pack->id);
    return stage_wait_until(state_of_grids, then);
}

bool stage_wait_for_run(const RunSetup *setup, void (*then)(void))
{
    return setup->grid.row_count > 0 && stage_wait(packs_adventure_of(setup->rules->id), then);
}
