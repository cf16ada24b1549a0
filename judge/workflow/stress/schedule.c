#include "workflow/stress/schedule.h"

#include "inputs/bias.h"
#include "inputs/shape.h"

enum {
    RAMP_INPUTS = 300, /* over which the size grows from 1 to the usual size */
    SMALL_SIZE = 20,
    EDGE_INTERVAL = 8, /* after the first edge inputs, one in this many is another */

    PROBE_STEP = 5,
    LIGHT_WEIGHT = 20000, /* where no input weighs more, every size is usual */

    FIRST_LARGE_INPUT = 1000,
    LARGE_INPUTS = 5, /* each larger than the last, and the last the largest */
    LARGE_INTERVAL = 10,

    FIRST_BOLD_INPUT = 400,
    MOSTLY_BOLD_FROM = 2000,
};

/* The smallest input is the same at every size, so only the first round has it. */
static const char *const EDGE_SHAPES[] = {
    "all-equal", "all-zero", "all-low", "all-high", "ascending", "descending",
    "runs",      "extremes", "largest", "path",     "star",
};
static const int FIRST_EDGE_SIZES[] = {4, 16};
enum { FIRST_EDGES = 1 + COUNT_OF(EDGE_SHAPES) * COUNT_OF(FIRST_EDGE_SIZES) };

InputSchedule schedule_plan(const Signature *signature, const Constraints *constraints,
                            int64_t seed) {
    InputSchedule schedule = {seed, .usual_size = PROBE_STEP};
    for (int size = PROBE_STEP; size <= MAX_INPUT_SIZE; size += PROBE_STEP) {
        Error ignored;
        AUTO_JSON *input = shape_make(signature, constraints, "largest", 1, size, 0, &ignored);
        if (!input && !schedule.has_shapes)
            break;
        schedule.has_shapes = true;
        size_t weight = node_weight(input);
        if (!input || weight > LIGHT_WEIGHT)
            return schedule;
        if (weight <= USUAL_WEIGHT)
            schedule.usual_size = size;
    }
    schedule.usual_size = MAX_INPUT_SIZE;
    return schedule;
}

/* Which of the large inputs this is, counting from 1, or else 0. */
static int large_number(int64_t index) {
    int64_t offset = index - FIRST_LARGE_INPUT;
    bool is_large = offset >= 0 && offset < LARGE_INPUTS * LARGE_INTERVAL;
    return is_large && offset % LARGE_INTERVAL == 0 ? (int)(offset / LARGE_INTERVAL) + 1 : 0;
}

int64_t schedule_largest(const InputSchedule *schedule) {
    bool has_large = schedule->usual_size < MAX_INPUT_SIZE;
    return has_large ? FIRST_LARGE_INPUT + (LARGE_INPUTS - 1) * LARGE_INTERVAL : -1;
}

int schedule_size(const InputSchedule *schedule, int64_t index) {
    int usual = schedule->usual_size;
    if (schedule->has_shapes && index > 0 && index < FIRST_EDGES)
        return FIRST_EDGE_SIZES[(size_t)(index - 1) / COUNT_OF(EDGE_SHAPES)];
    if (index < RAMP_INPUTS)
        return 1 + (int)(usual * index * index / (RAMP_INPUTS * RAMP_INPUTS));
    if (large_number(index) > 0)
        return usual + (MAX_INPUT_SIZE - usual) * large_number(index) / LARGE_INPUTS;
    Random random = random_at(~schedule->seed, index);
    if (random_chance(&random, 15))
        return usual;
    int largest = random_chance(&random, 50) && usual > SMALL_SIZE ? SMALL_SIZE : usual;
    return (int)random_between(&random, 1, largest);
}

const char *schedule_shape(const InputSchedule *schedule, int64_t index) {
    if (!schedule->has_shapes)
        return NULL;
    if (index == 0)
        return "smallest";
    if (index < FIRST_EDGES)
        return EDGE_SHAPES[(size_t)(index - 1) % COUNT_OF(EDGE_SHAPES)];
    if (large_number(index) > 0)
        return large_number(index) == LARGE_INPUTS ? "largest" : NULL;
    bool is_edge = index % EDGE_INTERVAL == 0;
    return is_edge ? EDGE_SHAPES[(size_t)(index / EDGE_INTERVAL) % COUNT_OF(EDGE_SHAPES)] : NULL;
}

bool schedule_is_bold(int64_t index) {
    if (index < FIRST_BOLD_INPUT || large_number(index) > 0)
        return false;
    return (index % 3 == 0) != (index >= MOSTLY_BOLD_FROM);
}
