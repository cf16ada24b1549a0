// For a `solution` that has no one type to deduce from: overloads, a template, a lambda, or extra
// parameters with defaults; and for a file that leaves out the headers of its own signature. It is
// called as the site calls it, with the site's own types.
#ifndef JUDGE_SITE_TYPES_HPP
#define JUDGE_SITE_TYPES_HPP

#include "glue.hpp"

#include <string>
#include <vector>

int judge_site_type(judge_integer);
long long judge_site_type(judge_wide_integer);
double judge_site_type(judge_real);
bool judge_site_type(judge_bool);
std::string judge_site_type(judge_text);
template <class judge_element>
auto judge_site_type(judge_array<judge_element>)
    -> std::vector<decltype(judge_site_type(judge_element{}))>;

template <class judge_returns, class... judge_kinds> struct judge_site_problem {
    template <class judge_caller>
    static void judge_run(const judge_bridge *judge_host, judge_caller judge_forward) {
        static judge_caller judge_kept = judge_forward;
        judge_problem<judge_returns, judge_kinds...>::judge_run(
            judge_host, +[](decltype(judge_site_type(judge_kinds{})) &...judge_arguments) {
                return judge_kept(judge_arguments...);
            });
    }
};

#endif
