/* Properties that constraints cannot state but that every sample has, such as a symmetric matrix.
 * Without stated rules every input must have them. With rules they only make it likelier that the
 * validator accepts an input. */
#pragma once

#include "inputs/space.h"

/* Sets the domain's invariants from `trees`, an array of samples. */
void invariants_learn(ParameterDomain *domain, const json_t *trees, size_t parameter);
bool invariants_hold(const ParameterDomain *domain, const json_t *value);
/* Changes a parameter's value to satisfy them, as far as its shape allows. */
void invariants_impose(const ParameterDomain *domain, json_t *value);
