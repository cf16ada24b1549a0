/* The views of mock exams. */
#pragma once

#include "report/report.h"
#include "workflow/exam.h"

/* A new object. It has the answers' sources while the exam runs; later, their attempts do. */
json_t *exam_to_json(const Exam *exam);
/* A new array of them. */
json_t *exams_to_json(const Exams *exams);
/* A table for each, oldest first. Writes nothing when there is none. */
void exams_write_text(const Output *output, const Exams *exams);
