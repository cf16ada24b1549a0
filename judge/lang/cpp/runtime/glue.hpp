// Calls `solution` with the types that it declares. The judge appends a judge_entry to the
// solution, which hands the function to judge_run.
//
// Like bridge.h, this comes before the solution, includes nothing, and starts every name with
// judge_. It knows strings and containers only by their members.
#ifndef JUDGE_GLUE_HPP
#define JUDGE_GLUE_HPP

#include "bridge.h"

extern "C" __attribute__((visibility("default"))) void judge_entry(const judge_bridge *);

// The problem's types: judge_array<judge_array<judge_text>> is string[][].
struct judge_integer {};
struct judge_wide_integer : judge_integer {};
struct judge_real {};
struct judge_bool {};
struct judge_text {};
template <class judge_element> struct judge_array {};

template <class judge_type> struct judge_plain { using judge_is = judge_type; };
template <class judge_type> struct judge_plain<const judge_type> : judge_plain<judge_type> {};
template <class judge_type> struct judge_plain<judge_type &> : judge_plain<judge_type> {};
template <class judge_type> struct judge_plain<judge_type &&> : judge_plain<judge_type> {};

// A number's layout, as in bridge.h. It does not compile for a type that is no number.
template <class judge_type> constexpr judge_int judge_layout() {
    static_assert(!__is_class(judge_type));
    if constexpr (__is_enum(judge_type))
        return judge_layout<__underlying_type(judge_type)>();
    else
        return sizeof(judge_type) | judge_integers |
               (static_cast<judge_type>(-1) > 0 ? judge_unsigned : 0) |
               ((static_cast<judge_type>(2) & 2) == 0 ? judge_one_bit : 0);
}
template <> constexpr judge_int judge_layout<float>() {
    return sizeof(float) | judge_reals;
}
template <> constexpr judge_int judge_layout<double>() {
    return sizeof(double) | judge_reals;
}
template <> constexpr judge_int judge_layout<long double>() {
    return sizeof(long double) | judge_reals;
}

// Whether passing a value of this type runs only the standard library's code. With no header to
// declare its types, they are told by their names, which the compiler writes after a "= ".
template <class judge_type> constexpr bool judge_is_in_std() {
    const char *judge_name = __PRETTY_FUNCTION__;
    while (*judge_name++ != '=') {
    }
    for (const char *judge_start = " std::"; *judge_start; judge_start++)
        if (*judge_name++ != *judge_start)
            return false;
    return true;
}
template <class judge_type>
constexpr bool judge_is_standard =
    !__is_class(judge_type) && !__is_union(judge_type) && !__is_enum(judge_type);
// A view can hold a function of the solution's, and call it for each element.
template <class judge_type>
constexpr bool judge_is_standard<judge_type *> = judge_is_standard<judge_type>;
template <class judge_result, class... judge_parameters, bool judge_never_throws>
constexpr bool judge_is_standard<judge_result(judge_parameters...) noexcept(judge_never_throws)> =
    false;
template <template <class...> class judge_template, class... judge_parts>
constexpr bool judge_is_standard<judge_template<judge_parts...>> =
    judge_is_in_std<judge_template<judge_parts...>>() && (judge_is_standard<judge_parts> && ...);
template <template <class, judge_size> class judge_template, class judge_part,
          judge_size judge_count>
constexpr bool judge_is_standard<judge_template<judge_part, judge_count>> =
    judge_is_in_std<judge_template<judge_part, judge_count>>() && judge_is_standard<judge_part>;

// Copying is most of what the glue does, and it is not timed as the call: compile it quickly.
#define JUDGE_GLUE __attribute__((cold, noinline))

// Reading. A parameter of another kind of type does not compile, and the host fails a case whose
// number does not fit.

template <class judge_type>
void judge_read(const judge_bridge *judge_host, judge_type &judge_value, judge_integer) {
    constexpr judge_int judge_form = judge_layout<judge_type>();
    judge_host->judge_read_number(&judge_value, judge_form);
}

template <class judge_type>
void judge_read(const judge_bridge *judge_host, judge_type &judge_value, judge_bool) {
    judge_read(judge_host, judge_value, judge_integer{});
}

template <class judge_type>
void judge_read(const judge_bridge *judge_host, judge_type &judge_value, judge_real) {
    judge_read(judge_host, judge_value, judge_integer{});
}

inline void judge_read(const judge_bridge *judge_host, const char *&judge_value, judge_text) {
    judge_value = judge_host->judge_read_string(nullptr);
}

inline void judge_read(const judge_bridge *judge_host, char *&judge_value, judge_text) {
    judge_value = judge_host->judge_read_string(nullptr);
}

template <class judge_type>
JUDGE_GLUE void judge_read(const judge_bridge *judge_host, judge_type &judge_value, judge_text) {
    judge_size judge_bytes = 0;
    char *judge_copy = judge_host->judge_read_string(&judge_bytes);
    judge_value.assign(judge_copy, judge_bytes);
    __builtin_free(judge_copy);
}

template <class judge_type, class judge_element>
JUDGE_GLUE void judge_read(const judge_bridge *judge_host, judge_type &judge_values,
                           judge_array<judge_element>) {
    judge_type judge_sized(judge_host->judge_read_length());
    for (auto &&judge_slot : judge_sized) {
        // Through a copy, because the slots of a vector<bool> are not bools.
        typename judge_type::value_type judge_value{};
        judge_read(judge_host, judge_value, judge_element{});
        judge_slot = static_cast<decltype(judge_value) &&>(judge_value);
    }
    judge_values.swap(judge_sized);
}

// Writing. A number goes back as it is, and the judge converts it where nothing is lost.

template <class judge_type>
void judge_write(const judge_bridge *judge_host, const judge_type &judge_value, judge_integer) {
    auto judge_number = judge_value + 0;
    constexpr judge_int judge_form = judge_layout<decltype(judge_number)>();
    judge_host->judge_write_number(&judge_number, judge_form);
}

template <class judge_type>
void judge_write(const judge_bridge *judge_host, const judge_type &judge_value, judge_real) {
    judge_host->judge_write_real(static_cast<double>(judge_value));
}

template <class judge_type>
void judge_write(const judge_bridge *judge_host, const judge_type &judge_value, judge_bool) {
    judge_host->judge_write_bool(static_cast<double>(judge_value) != 0);
}

inline void judge_write(const judge_bridge *judge_host, const char *judge_value, judge_text) {
    if (judge_value)
        judge_host->judge_write_string(judge_value, __builtin_strlen(judge_value));
    else
        judge_host->judge_write_nothing();
}

template <class judge_type>
auto judge_write(const judge_bridge *judge_host, const judge_type &judge_value, judge_text)
    -> decltype(judge_host->judge_write_string(judge_value.data(), judge_value.size())) {
    judge_host->judge_write_string(judge_value.data(), judge_value.size());
}

// A template, so that no other number converts to the char.
template <class judge_type>
auto judge_write(const judge_bridge *judge_host, const judge_type &judge_letter, judge_text)
    -> decltype(judge_host->judge_write_string(&judge_letter, 1)) {
    judge_host->judge_write_string(&judge_letter, 1);
}

// A string has begin() too, but is no array.
template <class judge_type, class judge_element>
auto judge_write(const judge_bridge *, const judge_type &judge_value, judge_array<judge_element>)
    -> decltype(void(judge_value.c_str())) = delete;

template <class judge_type, class judge_element>
JUDGE_GLUE auto judge_write(const judge_bridge *judge_host, const judge_type &judge_values,
                            judge_array<judge_element>) -> decltype(void(judge_values.begin())) {
    judge_host->judge_write_length(judge_values.size());
    for (const auto &judge_value : judge_values)
        judge_write(judge_host, judge_value, judge_element{});
}

template <class judge_type, class judge_element>
auto judge_write(const judge_bridge *judge_host, const judge_type &judge_pair,
                 judge_array<judge_element>) -> decltype(void(judge_pair.second)) {
    judge_host->judge_write_length(2);
    judge_write(judge_host, judge_pair.first, judge_element{});
    judge_write(judge_host, judge_pair.second, judge_element{});
}

// Calling.

template <class judge_type, class judge_kind>
judge_type judge_argument(const judge_bridge *judge_host) {
    judge_type judge_value{};
    judge_read(judge_host, judge_value, judge_kind{});
    return judge_value;
}

// Called with the result, so that it runs before the parameters are destroyed, which is not the
// solution's work.
template <class judge_returns, class judge_type>
void judge_finish(const judge_bridge *judge_host, const judge_type &judge_answer) {
    judge_host->judge_end_call();
    judge_write(judge_host, judge_answer, judge_returns{});
}

// A constructor, because arguments in braces are evaluated in order.
template <class judge_returns, class judge_result, class... judge_parameters> struct judge_call {
    JUDGE_GLUE judge_call(const judge_bridge *judge_host,
                          judge_result (*judge_solution)(judge_parameters...),
                          typename judge_plain<judge_parameters>::judge_is &&...judge_arguments) {
        // Volatile keeps the solution's work between the two clock readings, and not inlined here.
        const volatile auto judge_opaque = judge_solution;
        judge_host->judge_begin_call();
        judge_finish<judge_returns>(
            judge_host, judge_opaque(static_cast<judge_parameters &&>(judge_arguments)...));
    }
};

template <class judge_returns, class... judge_kinds> struct judge_problem {
    template <class judge_result, class... judge_parameters>
    JUDGE_GLUE static void judge_run(const judge_bridge *judge_host,
                                     judge_result (*judge_solution)(judge_parameters...)) {
        if constexpr (!(judge_is_standard<typename judge_plain<judge_result>::judge_is> && ... &&
                        judge_is_standard<typename judge_plain<judge_parameters>::judge_is>))
            judge_host->judge_charge_rest();
        judge_call<judge_returns, judge_result, judge_parameters...>{
            judge_host, judge_solution,
            judge_argument<typename judge_plain<judge_parameters>::judge_is, judge_kinds>(
                judge_host)...};
    }
};

#undef JUDGE_GLUE

#endif
