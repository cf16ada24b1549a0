/* What the files that read constraints share. */
#pragma once

#include "problem/constraint.h"

typedef struct ConstraintReader {
    Constraints *constraints;
    const Signature *signature;
    size_t parameter;      /* the one being read */
    int depth;             /* how many arrays lie around the value that the rule is on */
    bool has_index;        /* a bound may name `index` */
    const Constraint *row; /* while one of its columns is read; only earlier ones have a name yet */
    Type column_type;
    Error *error;
} ConstraintReader;

/* Reads the value of one key into the rule of a value of `type`. */
typedef bool RuleReader(const ConstraintReader *reader, json_t *raw, Type type,
                        Constraint *constraint);

/* constraint_read_bound.c */

/* `scalar` is the type of what is bounded. The interval may hold expressions even after a failure.
 */
bool reader_read_interval(const ConstraintReader *reader, json_t *raw, Scalar scalar,
                          Interval *interval);
/* The same for a length or a count. */
bool reader_read_count(const ConstraintReader *reader, json_t *raw, Interval *interval);
/* For an interval that may name no size. */
bool reader_refuse_sizes(const ConstraintReader *reader, const Interval *interval);
/* Reads the `multiple_of` and `remainder` of an object. */
bool reader_read_multiple(const ConstraintReader *reader, const json_t *object, Interval *interval);
bool reader_read_sizes(const ConstraintReader *reader, const json_t *sizes);

/* constraint_read_rule.c */

bool reader_read_flag(const ConstraintReader *reader, const json_t *raw, bool *flag);
RuleReader rule_read_range, rule_read_length, rule_read_alphabet, rule_read_pattern,
    rule_read_one_of, rule_read_unique, rule_read_sorted, rule_read_distinct, rule_read_drawn_from,
    rule_read_permutation, rule_read_graph, rule_read_substring_of;

/* constraint_read_total.c */

RuleReader rule_read_except, rule_read_sum, rule_read_total_length;
/* `read_keys` reads an object of rules, here those that say what is counted. */
bool reader_read_tallies(const ConstraintReader *reader, const json_t *raw, Type type,
                         RuleReader *read_keys, Constraint *constraint);
