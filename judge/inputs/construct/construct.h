/* Constructing an input that meets the constraints, from a chooser's choices.
 *
 * First the measures are settled (solver.h): lengths and the numbers that set them, then the other
 * integer parameters. Then each parameter is filled in (scalar.h, array.h).
 *
 * FROZEN. Recipes pin the inputs of shapes by digest, so the choices that this folder asks for,
 * their order, and what it makes of them must be the same on every machine and in every release. It
 * may learn to make an input where it used to fail, or for a new key; tests/inputs/shape_digests.c
 * fails on other changes. So it uses no libm, lets no hash or tie in qsort decide an order, and
 * makes at most one choice in an expression. How `stress` chooses is in inputs/biased.c, which may
 * change. */
#pragma once

#include "inputs/construct/chooser.h"
#include "problem/constraint.h"

typedef struct ConstructRequest {
    const Signature *signature;
    const Constraints *constraints;
    Chooser *choosers[MAX_PARAMETERS];
    Chooser *size_chooser;
    uint32_t first;      /* a bit for each parameter whose length is settled before the others */
    int64_t max_values;  /* in one parameter */
    bool assumes_bounds; /* where the constraints give none; otherwise that is an error */
    int64_t max_steps;   /* of the search for lengths and integers; 0 for the usual limit */
} ConstructRequest;

/* A new input that passes constraints_check, or NULL: bad input. */
json_t *construct_input(const ConstructRequest *request, Error *error);
