#include "inputs/axis.h"
#include "inputs/sharpener.h"

#include <sys/param.h>

enum { MAX_PALETTE = 5, MAX_WORDS = 5, MAX_PERIOD = 4, MAX_RESIZED = 130 };

/* A count that gains a digit is where a run's length matters. */
static const int RUN_LENGTHS[] = {2, 2, 3, 3, 4, 5, 9, 10, 11, 20, 100};

static json_t *pick_row(const Sharpener *sharpener) {
    return sharpener_pick(sharpener, sharpener->parameter, sharpener->domain->axes - 1);
}

static json_t *pick_array(const Sharpener *sharpener) {
    int level = (int)random_below(sharpener->random, (size_t)sharpener->domain->axes);
    return sharpener_pick(sharpener, sharpener->parameter, level);
}

/* Puts a copy of `piece` over the row, or into it: at either end or anywhere. */
static void put_piece(const Sharpener *sharpener, json_t *row, const json_t *piece) {
    Random *random = sharpener->random;
    AUTO_JSON *copy = json_deep_copy(piece);
    size_t length = json_array_size(row), count = json_array_size(copy);
    bool overwrites = count <= length && random_chance(random, 50);
    size_t last = overwrites ? length - count : length, inside = random_below(random, last + 1);
    const size_t places[] = {0, last, inside, inside};
    size_t place = RANDOM_ENTRY(random, places);
    if (overwrites)
        node_remove(row, place, count);
    for (size_t i = 0; i < count; i++)
        json_array_insert(row, place + i, json_array_get(copy, i));
}

static void make_run(const Sharpener *sharpener) {
    json_t *array = pick_array(sharpener);
    const json_t *element = random_element(sharpener->random, array);
    int length = RANDOM_ENTRY(sharpener->random, RUN_LENGTHS);
    AUTO_JSON *run = json_array();
    for (int i = 0; element && i < length && node_weight(run) < MAX_RESIZED * MAX_WORDS; i++)
        json_array_append(run, (json_t *)element);
    put_piece(sharpener, array, run);
}

static void repeat_or_mirror(const Sharpener *sharpener) {
    json_t *array = pick_array(sharpener);
    size_t length = json_array_size(array);
    size_t period = random_below(sharpener->random, MAX_PERIOD + 1);
    for (size_t i = period ? period : (length + 1) / 2; i < length; i++)
        node_assign(json_array_get(array, i),
                    json_array_get(array, period ? i - period : length - 1 - i));
}

/* A new copy of a row with this kind of cell, or of its start, its end or its middle. */
static json_t *piece_of_a_row(const Sharpener *sharpener) {
    Random *random = sharpener->random;
    size_t parameter = random_below(random, sharpener->space->signature.count);
    if (parameter == sharpener->parameter)
        parameter = random_below(random, sharpener->space->signature.count);
    const ParameterDomain *domain = &sharpener->space->domains[parameter];
    if (domain->kind != sharpener->domain->kind || domain->axes == 0)
        return NULL;
    json_t *piece = json_deep_copy(sharpener_pick(sharpener, parameter, domain->axes - 1));
    if (random_chance(random, 45))
        node_remove(piece, 0, random_below(random, json_array_size(piece)));
    if (random_chance(random, 45))
        node_remove(piece, 1 + random_below(random, json_array_size(piece)),
                    json_array_size(piece));
    if (random_chance(random, 10))
        node_reverse(piece);
    else if (random_chance(random, 15))
        random_shuffle(random, piece);
    return piece;
}

static void borrow_piece(const Sharpener *sharpener) {
    AUTO_JSON *piece = piece_of_a_row(sharpener);
    json_t *row = pick_row(sharpener);
    if (piece && row && random_chance(sharpener->random, 55))
        node_assign(row, piece);
    else if (piece && row)
        put_piece(sharpener, row, piece);
}

/* Arrays that are tied to it follow. */
static void resize(const Sharpener *sharpener) {
    Random *random = sharpener->random;
    Axis axis = {sharpener->parameter, 0};
    int64_t wanted = sharpener_number(sharpener), length = axis_length(sharpener->tree, axis);
    wanted += random_between(random, -1, 1);
    if (wanted < 0 || wanted > MAX_RESIZED || length < 1 ||
        node_weight(sharpener->tree) > (size_t)length * MAX_RESIZED)
        return;
    AxisGroup group = axis_group_of(sharpener->space, sharpener->tree, axis, GROUPING_TIED);
    if (wanted < length)
        axis_group_remove(&group, sharpener->tree, (size_t)wanted, (size_t)(length - wanted));
    for (; length < wanted; length++)
        axis_group_repeat(&group, sharpener->tree, random_below(random, (size_t)length),
                          (size_t)length);
}

/* A new row: a word of the dictionary that the alphabet can spell, or NULL. */
static json_t *dictionary_word(const Sharpener *sharpener) {
    for (int draw = 0; draw < MAX_WORDS; draw++) {
        const json_t *word = random_element(sharpener->random, sharpener->dictionary->words);
        AUTO_JSON *letters = word ? input_to_tree(word) : NULL;
        size_t known = 0;
        while (known < json_array_size(letters) &&
               domain_allows(sharpener->domain, (ValueRange){0}, json_array_get(letters, known)))
            known++;
        if (known > 0 && known == json_array_size(letters))
            return json_incref(letters);
    }
    return NULL;
}

static void use_words(const Sharpener *sharpener) {
    json_t *row = pick_row(sharpener);
    bool starts_afresh = random_chance(sharpener->random, 50);
    int64_t count = random_between(sharpener->random, 1, starts_afresh ? MAX_WORDS : 2);
    if (starts_afresh)
        json_array_clear(row);
    for (int64_t i = 0; row && i < count; i++) {
        AUTO_JSON *word = dictionary_word(sharpener);
        if (starts_afresh)
            json_array_extend(row, word);
        else
            put_piece(sharpener, row, word);
    }
}

/* The first and last of a class, such as z and A, are where a comparison is off by one. */
static int64_t notable_letter(const Sharpener *sharpener) {
    static const char ENDS[] = "azAZ09  ";
    const ParameterDomain *domain = sharpener->domain;
    AUTO_JSON *word = random_chance(sharpener->random, 30) ? dictionary_word(sharpener) : NULL;
    if (word)
        return json_integer_value(random_element(sharpener->random, word));
    uint32_t end = (uint32_t)ENDS[random_below(sharpener->random, sizeof ENDS - 1)];
    AUTO_JSON *letter = json_integer(letter_from_code_point(end));
    if (random_chance(sharpener->random, 60) && domain_allows(domain, (ValueRange){0}, letter))
        return json_integer_value(letter);
    return domain->letters[random_below(sharpener->random, domain->letter_count)];
}

static void respell(const Sharpener *sharpener) {
    int64_t palette[MAX_PALETTE];
    size_t count = (size_t)random_between(sharpener->random, 2, MAX_PALETTE);
    for (size_t i = 0; i < count; i++)
        palette[i] = notable_letter(sharpener);
    AUTO_JSON *cells =
        input_tree_nodes(sharpener->tree, sharpener->parameter, sharpener->domain->axes);
    int percent = random_chance(sharpener->random, 60) ? 100 : 30;
    for (size_t i = 0; i < json_array_size(cells); i++)
        if (random_chance(sharpener->random, percent))
            json_integer_set(json_array_get(cells, i),
                             palette[random_below(sharpener->random, count)]);
}

void sharpen_rows(const Sharpener *sharpener) {
    static void (*const EDITS[])(const Sharpener *) = {make_run, repeat_or_mirror, borrow_piece,
                                                       borrow_piece, resize};
    static void (*const LETTER_EDITS[])(const Sharpener *) = {use_words, respell};
    if (sharpener->domain->letter_count > 0 && random_chance(sharpener->random, 50))
        RANDOM_ENTRY(sharpener->random, LETTER_EDITS)(sharpener);
    else
        RANDOM_ENTRY(sharpener->random, EDITS)(sharpener);
}
