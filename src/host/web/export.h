/* Offering a C function to JavaScript. */
#pragma once

/* Declares an exported function, and opens its definition. */
#define EXPORT(type, name, ...)                                                                                    \
    __attribute__((export_name(#name))) type web_##name(__VA_ARGS__);                                              \
    type web_##name(__VA_ARGS__)
