#include "inputs/sharpener.h"

#include <sys/param.h>

enum { MAX_FACTOR = 6, MAX_PALETTE = 4, DRAWS = 6 };

/* Sums and products stay within this, far from overflowing. */
static const int64_t MAX_MAGNITUDE = INT64_C(1) << 60;

static int64_t bounded(long double value) {
    return (int64_t)MAX(-MAX_MAGNITUDE, MIN(MAX_MAGNITUDE, value));
}

static ValueRange own_range(const Sharpener *sharpener) {
    ValueRange range = space_range(sharpener->space, sharpener->tree, sharpener->parameter);
    if (sharpener->domain->kind == CELL_REAL)
        range = (ValueRange){.low = bounded(range.real_low), .high = bounded(range.real_high)};
    return range;
}

static int64_t sum_of_a_stretch(Random *random, const json_t *row) {
    size_t count = json_array_size(row);
    size_t start = random_chance(random, 60) ? 0 : random_below(random, count);
    size_t end =
        random_chance(random, 40) ? count : start + 1 + random_below(random, count - start);
    long double sum = 0;
    for (size_t i = start; i < end; i++)
        sum += json_integer_value(json_array_get(row, i));
    return bounded(sum);
}

/* An element, a length or a sum, from any parameter. */
static int64_t number_in_input(const Sharpener *sharpener) {
    Random *random = sharpener->random;
    size_t parameter = random_below(random, sharpener->space->signature.count);
    const ParameterDomain *domain = &sharpener->space->domains[parameter];
    bool has_numbers = domain->kind == CELL_INTEGER;
    if (has_numbers && domain->axes > 0 && random_chance(random, 25))
        return sum_of_a_stretch(random, sharpener_pick(sharpener, parameter, domain->axes - 1));
    bool takes_cell = has_numbers && random_chance(random, 65);
    int level = takes_cell ? domain->axes : (int)random_below(random, (size_t)domain->axes);
    return bounded(node_amount(sharpener_pick(sharpener, parameter, level)));
}

int64_t sharpener_number(const Sharpener *sharpener) {
    const json_t *number = random_element(sharpener->random, sharpener->dictionary->numbers);
    return number && random_chance(sharpener->random, 60) ? json_integer_value(number)
                                                          : number_in_input(sharpener);
}

/* Each number of digits is as likely as any other. */
static int64_t any_magnitude(const Sharpener *sharpener) {
    ValueRange range = own_range(sharpener);
    int64_t centre = bounded(range_simplest(range));
    int64_t reach = MAX(bounded(range.high) - centre, centre - bounded(range.low));
    int bits = 64 - __builtin_clzll((uint64_t)reach | 1);
    int64_t distance = INT64_C(1) << random_between(sharpener->random, 1, MIN(bits, 60));
    return random_between(sharpener->random, MAX(range.low, centre - distance),
                          MIN(range.high, centre + distance));
}

static int64_t derived_number(const Sharpener *sharpener) {
    long double first = number_in_input(sharpener);
    long double second = sharpener_number(sharpener);
    long double factor = random_between(sharpener->random, 2, MAX_FACTOR);
    const long double results[] = {first * factor, first / factor, first * second, first + second,
                                   first - second, first * 2,      first / 2,      -first};
    return bounded(RANDOM_ENTRY(sharpener->random, results));
}

/* A square, a power, or a multiple of one. */
static int64_t round_number(const Sharpener *sharpener) {
    static const int BASES[] = {2, 2, 3, 10, 10};
    int64_t near = any_magnitude(sharpener), power = 1, root = 0;
    int64_t base = RANDOM_ENTRY(sharpener->random, BASES);
    while (power <= near / base)
        power *= base;
    for (int64_t step = INT64_C(1) << 30; step > 0; step /= 2)
        root += (root + step) * (root + step) <= near ? step : 0;
    const int64_t results[] = {power, power, root * root, near - near % power};
    return RANDOM_ENTRY(sharpener->random, results);
}

static int64_t notable_number(const Sharpener *sharpener) {
    static int64_t (*const SOURCES[])(const Sharpener *) = {
        sharpener_number, sharpener_number, sharpener_number, number_in_input, number_in_input,
        derived_number,   derived_number,   any_magnitude,    any_magnitude,   round_number};
    static const int STEPS[] = {0, 0, 0, 0, -1, 1};
    ValueRange range = own_range(sharpener);
    int64_t number = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        int64_t (*source)(const Sharpener *) = RANDOM_ENTRY(sharpener->random, SOURCES);
        number = bounded(source(sharpener));
        number += RANDOM_ENTRY(sharpener->random, STEPS);
        if (number >= range.low && number <= range.high)
            break;
    }
    return range_nearest(range, number);
}

static void set_cell(json_t *cell, int64_t number) {
    AUTO_JSON *value = json_integer(number);
    if (cell)
        node_copy_cell(cell, value);
}

static json_t *own_cells(const Sharpener *sharpener) {
    return input_tree_nodes(sharpener->tree, sharpener->parameter, sharpener->domain->axes);
}

static void set_one(const Sharpener *sharpener) {
    AUTO_JSON *cells = own_cells(sharpener);
    size_t count = json_array_size(cells), inside = random_below(sharpener->random, count);
    const size_t places[] = {0, count - 1, inside, inside};
    json_t *cell = json_array_get(cells, RANDOM_ENTRY(sharpener->random, places));
    set_cell(cell, notable_number(sharpener));
}

static void set_all_from_a_few(const Sharpener *sharpener) {
    int64_t palette[MAX_PALETTE];
    size_t count = (size_t)random_between(sharpener->random, 2, MAX_PALETTE);
    for (size_t i = 0; i < count; i++)
        palette[i] = notable_number(sharpener);
    AUTO_JSON *cells = own_cells(sharpener);
    for (size_t i = 0; i < json_array_size(cells); i++)
        set_cell(json_array_get(cells, i), palette[random_below(sharpener->random, count)]);
}

/* Draws them all from one stretch of the range, wherever that lies and however long it is. */
static void set_all_close(const Sharpener *sharpener) {
    ValueRange range = own_range(sharpener);
    int64_t centre = bounded(notable_number(sharpener));
    int64_t distance = random_chance(sharpener->random, 50) ? MAX_FACTOR : llabs(centre);
    range.low = range_nearest(range, centre - distance);
    range.high = range_nearest(range, centre + distance);
    AUTO_JSON *cells = own_cells(sharpener);
    for (size_t i = 0; i < json_array_size(cells); i++)
        set_cell(json_array_get(cells, i),
                 range_nearest(range, random_between(sharpener->random, range.low, range.high)));
}

void sharpen_numbers(const Sharpener *sharpener) {
    static void (*const EDITS[])(const Sharpener *) = {set_one, set_one, set_all_from_a_few,
                                                       set_all_close};
    if (sharpener->domain->axes == 0)
        set_one(sharpener);
    else
        RANDOM_ENTRY(sharpener->random, EDITS)(sharpener);
}
