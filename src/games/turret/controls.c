#include "games/turret/controls.h"

#include "ui/strings.h"

const Binding turret_controls[TURRET_CONTROL_COUNT] = {
    {"turn", TURRET_LEFT, {SCAN_LEFT, SCAN_A}, PAD_LEFT},
    {"turn", TURRET_RIGHT, {SCAN_RIGHT, SCAN_D}, PAD_RIGHT},
    {"fire", TURRET_FIRE, {SCAN_SPACE, SCAN_UP}, PAD_A},
    {"call", TURRET_CALL, {SCAN_E, SCAN_ENTER}, PAD_RIGHT_BUMPER},
    {"pick", TURRET_PICK_1, {SCAN_1}, PAD_X},
    {"pick", TURRET_PICK_2, {SCAN_2}, PAD_Y},
    {"pick", TURRET_PICK_3, {SCAN_3}, PAD_B},
};

const char *turret_key_name(uint16_t button)
{
    for (int i = 0; i < TURRET_CONTROL_COUNT; i++) {
        if (turret_controls[i].button == button)
            return binding_key_name(&turret_controls[i]);
    }
    return UNBOUND_NAME;
}

Label turret_aiming_prompt(void)
{
    static const char *const prompts[] = {[USING_MOUSE] = "turret.prompt.mouse",
                                          [USING_TOUCH] = "turret.prompt.touch",
                                          [USING_KEYS] = "turret.prompt.keys",
                                          [USING_PAD] = "turret.prompt.pad"};
    Label turn = tr_fill("turret.prompt.both_keys", turret_key_name(TURRET_LEFT), turret_key_name(TURRET_RIGHT));
    return tr_fill(prompts[input_state.using], turn.text, turret_key_name(TURRET_FIRE));
}
