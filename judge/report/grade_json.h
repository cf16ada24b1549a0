/* The fields that a grading's JSON has beside its results. */
#pragma once

#include "report/report.h"
#include "workflow/grade/grades.h"

/* A new object. `report` is the one made from the grades. */
json_t *grade_json_fields(const Grades *grades, const Report *report);
