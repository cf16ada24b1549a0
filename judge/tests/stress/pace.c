/* How a search adapts to slow programs, with made-up timings. */
#include "workflow/stress/pace.h"

#include "tests/harness/harness.h"
#include "workflow/stress/repeats.h"

static const Problem NO_REFERENCE = {0};
static const StressJob THREE_OTHERS = {&NO_REFERENCE, .other_count = 3};

static void record_quick(Pace *pace, int size, int count) {
    for (int i = 0; i < count; i++)
        pace_record(pace, &(InputTiming){size, .total_ms = 0.5}, TRIAL_JUDGED);
}

static void record_timeout(Pace *pace, int size) {
    pace_record(pace, &(InputTiming){size, 300, .slowest_other_ms = 300}, TRIAL_TOO_LARGE);
}

TEST(a_size_that_was_cut_is_tried_again_ever_more_rarely) {
    Pace pace = pace_new(&THREE_OTHERS, 100);
    record_timeout(&pace, 16);
    ck_assert_int_eq(pace_size(&pace, 16), 8);
    record_quick(&pace, 8, 100);
    ck_assert_int_eq(pace_size(&pace, 16), 16);
    record_timeout(&pace, 16);
    record_quick(&pace, 8, 399);
    ck_assert_int_eq(pace_size(&pace, 16), 8);
}

TEST(a_timeout_on_a_small_input_leaves_the_size_alone) {
    Pace pace = pace_new(&THREE_OTHERS, 100);
    record_quick(&pace, 60, 1);
    record_timeout(&pace, 4);
    ck_assert_int_eq(pace_size(&pace, 100), 100);
}

TEST(the_others_take_turns_to_be_first_until_one_proves_slow) {
    Pace pace = pace_new(&THREE_OTHERS, 100);
    Poll poll;
    pace_poll(&pace, 301, &poll);
    ck_assert(poll.order[0] == 1 && poll.witnesses == 1);
    ck_assert(pace_record(&pace, &(InputTiming){9, 500, 1, .slowest_other_ms = 500}, TRIAL_JUDGED));
    for (int index = 300; index < 306; index++) {
        pace_poll(&pace, index, &poll);
        ck_assert_uint_eq(poll.order[2], 1);
    }
}

TEST(slow_inputs_get_lighter_and_then_use_up_the_time) {
    Pace pace = pace_new(&THREE_OTHERS, 50);
    record_quick(&pace, 4, 1);
    pace_record(&pace, &(InputTiming){40, .total_ms = 2000}, TRIAL_JUDGED);
    ck_assert_int_eq(pace_size(&pace, 40), 20);
    ck_assert_int_eq(pace_size(&pace, 100), 100);
    ck_assert(!pace_is_out_of_time(&pace));
    pace_record(&pace, &(InputTiming){20, .total_ms = 4000}, TRIAL_JUDGED);
    ck_assert(pace_is_out_of_time(&pace));
}

TEST(one_very_slow_number_leaves_time_for_the_smaller_ones) {
    static const StressJob ALONE = {.problem = &NO_REFERENCE};
    Pace pace = pace_new(&ALONE, 100);
    pace_record(&pace, &(InputTiming){1, .total_ms = 0.5, .number = 2}, TRIAL_JUDGED);
    InputTiming slow = {4, .total_ms = 6000, .number = 1e6};
    ck_assert(pace_record(&pace, &slow, TRIAL_JUDGED));
    ck_assert(!pace_is_out_of_time(&pace));
    ck_assert(pace_passes_over(&pace, &slow));
    ck_assert(!pace_passes_over(&pace, &(InputTiming){4, .number = 1000}));
}

TEST(an_input_is_run_again_only_while_it_is_quick_and_new) {
    Repeats repeats = repeats_new(2);
    repeats_record_pass(&repeats, 7, true);
    ck_assert(repeats_is_settled(&repeats, 7));
    for (int i = 0; i < 6; i++) {
        ck_assert(!repeats_is_settled(&repeats, 8));
        repeats_record_pass(&repeats, 8, false);
    }
    ck_assert(repeats_is_settled(&repeats, 8));
    repeats_free(&repeats);
}
