#include "host/desktop/window_place.h"

#include "base/ini.h"
#include "base/str.h"
#include "host/desktop/user_folders.h"

enum { FILE_BYTES_MAX = 4096, COORDINATE_MAX = 1 << 15 };

static bool find_file(const char *data_folder, Path *file)
{
    if (data_folder != NULL)
        str_copy(file->text, sizeof file->text, data_folder);
    else if (!folder_for_data(file, &(Error){""}))
        return false;
    *file = path_join(file->text, "window.ini");
    return true;
}

static int32_t read_number(const Ini *ini, const char *key)
{
    int64_t number = 0;
    if (!str_to_int(ini_value(ini, "window", key), &number) || number < -COORDINATE_MAX || number > COORDINATE_MAX)
        return 0;
    return (int32_t)number;
}

WindowPlace window_place_read(const char *data_folder)
{
    WindowPlace place = {0};
    Path file;
    Buffer text = {0};
    Ini ini;
    Error ignored;
    if (find_file(data_folder, &file) && file_read(file.text, FILE_BYTES_MAX, &text, &ignored) &&
        ini_parse(&ini, file.text, buffer_bytes(&text), &ignored)) {
        place = (WindowPlace){
            .x = read_number(&ini, "x"),
            .y = read_number(&ini, "y"),
            .width = read_number(&ini, "width"),
            .height = read_number(&ini, "height"),
            .maximised = read_number(&ini, "maximised"),
        };
        ini_free(&ini);
    }
    buffer_free(&text);
    return place;
}

void window_place_follow(WindowPlace *place, SDL_Window *window)
{
    Uint32 flags = SDL_GetWindowFlags(window);
    if ((flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0)
        return;
    place->maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (place->maximised)
        return;
    SDL_GetWindowPosition(window, &place->x, &place->y);
    SDL_GetWindowSize(window, &place->width, &place->height);
}

void window_place_write(const WindowPlace *place, const char *data_folder)
{
    Path file;
    Label text = label("[window]\nx = %d\ny = %d\nwidth = %d\nheight = %d\nmaximised = %d\n", place->x, place->y,
                       place->width, place->height, place->maximised);
    if (find_file(data_folder, &file))
        file_write(file.text, bytes_of(text.text), &(Error){""});
}
