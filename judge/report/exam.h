/* The views of mock exams. */
#pragma once

#include "report/report.h"
#include "workflow/exam.h"

/* A new object. With `has_sources`, each answer's source is in it. */
json_t *exam_to_json(const Exam *exam, bool has_sources);
/* A new array, without the sources. */
json_t *exams_to_json(const Exams *exams);
/* A table for each, oldest first. Writes nothing when there is none. */
void exams_write_text(const Output *output, const Exams *exams);
