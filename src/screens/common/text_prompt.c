#include "screens/common/text_prompt.h"

#include "base/unicode.h"
#include "base/utf8.h"
#include "screens/common/dialog.h"

enum { ACCEPT = 2, ERASE, ALPHABET, SPACE, FIRST_LETTER = 100 };

static struct {
    TextPrompt prompt;
    char text[PROMPT_TEXT_MAX];
    bool selected; /* the text that it opened with, which typing replaces */
    Label objection;
} asked;

static const char *get_text(void)
{
    return asked.text;
}

static void type(uint32_t character)
{
    char bytes[UTF8_MAX + 1] = "";
    utf8_encode(character, bytes);
    if (asked.selected)
        asked.text[0] = '\0';
    asked.selected = false;
    if (character >= ' ' && character != 0x7F)
        str_append(asked.text, sizeof asked.text, "%s", bytes);
    asked.objection.text[0] = '\0';
}

static void set_text(const char *text)
{
    asked.text[0] = asked.objection.text[0] = '\0';
    asked.selected = false;
    for (int i = 0; *text != '\0' && i < PROMPT_TEXT_MAX; i++)
        type(utf8_next(&text));
}

static void erase(void)
{
    /* The last letter goes with its accents. */
    size_t size = 0;
    for (const char *at = asked.text; *at != '\0'; unicode_next(&at))
        size = (size_t)(at - asked.text);
    asked.selected = false;
    asked.text[size] = asked.objection.text[0] = '\0';
}

/* The alphabet of the next language that has another. */
static const char *next_alphabet(void)
{
    int last_alike = language_count - 1;
    while (last_alike > 0 && !str_equal(languages[last_alike].letters, asked.prompt.letters))
        last_alike--;
    for (int step = 1; step < language_count; step++) {
        const char *letters = languages[(last_alike + step) % language_count].letters;
        if (!str_equal(letters, asked.prompt.letters))
            return letters;
    }
    return asked.prompt.letters;
}

/* Its first three letters, in capitals. */
static Label alphabet_name(const char *letters)
{
    Label name = {""};
    for (int i = 0, size = 0; i < 3; i++)
        size += utf8_encode(utf8_capital(utf8_next(&letters)), name.text + size);
    return name;
}

static void accept(void)
{
    screen_close_dialog();
    asked.objection = asked.prompt.accept(asked.text);
    if (asked.objection.text[0] != '\0') {
        screen_open_dialog(DIALOG_TEXT_PROMPT, WIDGET_TEXT_FIELD);
        screen_sound("denied");
    }
}

static void press(int widget)
{
    screen_sound("focus");
    if (widget >= FIRST_LETTER) {
        uint32_t letter = (uint32_t)(widget - FIRST_LETTER);
        type(asked.prompt.capital && (asked.selected || asked.text[0] == '\0') ? utf8_capital(letter) : letter);
    } else if (widget == SPACE) {
        type(' ');
    } else if (widget == ERASE) {
        erase();
    } else if (widget == ALPHABET) {
        asked.prompt.letters = next_alphabet();
    } else if (widget == ACCEPT) {
        accept();
    }
}

static bool event(const UiEvent *event)
{
    bool key = event->type == DEVICE_KEY_DOWN;
    if (event->type == DEVICE_TEXT) {
        type((uint32_t)event->code);
        focus_set(WIDGET_TEXT_FIELD);
    } else if ((key && event->code == SCAN_BACKSPACE) || (event->type == DEVICE_PAD_DOWN && event->code == PAD_X)) {
        erase();
    } else if (key && event->code == SCAN_SPACE) {
        /* It comes as text. */
    } else if ((event->command == COMMAND_CONFIRM && focus_get() == WIDGET_TEXT_FIELD) ||
               (event->command == COMMAND_PAUSE && !key)) {
        accept();
    } else {
        return dialog_event(event);
    }
    return true;
}

static void draw_field(Rect field)
{
    const TextStyle style = {20, COLOUR_TEXT, .bold = true};
    WidgetState state = focus_add((Widget){WIDGET_TEXT_FIELD, field, tr(asked.prompt.title)});
    shape_round(field, 12, COLOUR_INK);
    shape_round_outline(field, 12, 2, state.focused ? COLOUR_TEXT : COLOUR_CHOSEN);
    field = rect_inset(field, 14, 0);
    const char *tail = asked.text;
    while (*tail != '\0' && text_width(tail, style) > field.w - 4)
        utf8_next(&tail);
    if (asked.selected)
        shape_rect((Rect){field.x, field.y + 10, text_width(tail, style), field.h - 20}, COLOUR_CHOSEN);
    shape_rect((Rect){field.x + text_draw(tail, field, style) + 1, field.y + 12, 2, field.h - 24}, COLOUR_STAR);
}

static void draw_keys(Rect *rest)
{
    const float gap = 4;
    int across = (int)((rest->w + gap) / (TOUCH_SIZE + gap));
    Rect row = {0};
    const char *letters = asked.prompt.letters;
    for (int i = 0; *letters != '\0'; i++) {
        uint32_t letter = utf8_next(&letters);
        char name[UTF8_MAX + 1] = "";
        utf8_encode(utf8_capital(letter), name);
        row = i % across == 0 ? cut_top(rest, TOUCH_SIZE, gap) : row;
        BUTTON(FIRST_LETTER + (int)letter, rect_column(row, i % across, across, gap), name, .instant = true);
    }
    row = dialog_row(rest);
    BUTTON(ALPHABET, rect_column(row, 0, 3, gap), alphabet_name(next_alphabet()).text);
    BUTTON(SPACE, rect_column(row, 1, 3, gap), tr("key.44"));
    BUTTON(ERASE, rect_column(row, 2, 3, gap), tr("prompt.erase"), SPRITE_ICON_UNDO, .icon_only = true);
}

/* A letter that the font lacks is no bar to accepting the text. */
static Label warning(void)
{
    if (asked.objection.text[0] == '\0' && unicode_first_missing(asked.text) != 0)
        return label_of(tr("prompt.no_letter"));
    return asked.objection;
}

static void draw_body(Rect *rest)
{
    Rect row = dialog_row(rest), action = cut_right(&row, button_width(tr(asked.prompt.action), SPRITE_NONE), 8);
    draw_field(row);
    BUTTON(ACCEPT, action, tr(asked.prompt.action), .accent = COLOUR_STAR);
    Label problem = warning();
    bool objects = problem.text[0] != '\0';
    dialog_text(rest, objects ? problem.text : tr(asked.prompt.note), objects ? COLOUR_WARNING : COLOUR_MUTED);
    draw_keys(rest);
}

static void draw(void)
{
    dialog_draw(tr(asked.prompt.title), 660, draw_body);
}

static const TextField text_field = {.get = get_text, .set = set_text};

const Screen text_prompt_dialog = {
    .name = "prompt",
    .event = event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = warning,
    .typing = true,
    .text_field = &text_field,
};

void text_prompt_open(TextPrompt prompt, const char *text)
{
    asked.prompt = prompt;
    set_text(text);
    asked.selected = true;
    dialog_open(DIALOG_TEXT_PROMPT, WIDGET_TEXT_FIELD);
}
