#include "arcade/tour/tour_code.h"

#include <string.h>

#include "arcade/replay/share_code.h"
#include "base/hash.h"

#define PREFIX "tour="

enum { SEED, RANK, PERKS, SCORE, FIELDS, MESSAGE_BYTES_MAX = 4096 };

/* The check has a fixed length, as the words of a message may follow it directly. */
static Label code_of(const int64_t fields[FIELDS])
{
    Hash check = hash_start();
    Label code = label(PREFIX);
    for (int i = 0; i < FIELDS; i++) {
        hash_add(&check, fields[i]);
        str_append(code.text, sizeof code.text, "%lld.", (long long)fields[i]);
    }
    return label("%s%.4s", code.text, hash_text(check.value).text);
}

Label tour_code_write(const Tour *tour)
{
    return code_of((const int64_t[]){tour->terms.seed, tour->terms.rank, tour->terms.perks, tour_score(tour)});
}

/* From the first prefix that a digit follows; empty if there is none. */
static Label find_code(Bytes bytes)
{
    Buffer raw = {0}, text = {0};
    if (bytes.size <= MESSAGE_BYTES_MAX)
        buffer_add(&raw, bytes.data, bytes.size);
    share_code_unwrap(buffer_text(&raw), &text);
    const char *code = strstr(buffer_text(&text), PREFIX);
    while (code != NULL && strspn(code + strlen(PREFIX), "0123456789") == 0)
        code = strstr(code + 1, PREFIX);
    Label found = label_of(code != NULL ? code : "");
    buffer_free(&raw);
    buffer_free(&text);
    return found;
}

bool tour_code_is_in(Bytes bytes)
{
    return find_code(bytes).text[0] != '\0';
}

bool tour_code_read(Tour *tour, const char *name, Bytes bytes, Error *error)
{
    Label code = find_code(bytes);
    int64_t fields[FIELDS] = {0};
    const char *field = strchr(code.text, '=');
    for (int i = 0; i < FIELDS && field != NULL; i++) {
        field++;
        field =
            str_to_int(label("%.*s", (int)strcspn(field, "."), field).text, &fields[i]) ? strchr(field, '.') : NULL;
    }
    if (field == NULL || !str_starts_with(code.text, code_of(fields).text))
        return fail(error, "%s: the Tour's code is damaged or cut short", name);
    if (fields[SEED] > UINT32_MAX || fields[RANK] < 1 || fields[RANK] > TOUR_RANKS || fields[PERKS] < 0 ||
        fields[PERKS] > tour_all_perks() || fields[SCORE] < 0 || fields[SCORE] > SCORE_MAX)
        return fail(error, "%s: this Tour needs a newer Pentacade", name);
    *tour = (Tour){.terms = {(uint32_t)fields[SEED], (int32_t)fields[RANK], (PerkSet)fields[PERKS]},
                   .to_beat = (int32_t)fields[SCORE]};
    return true;
}
