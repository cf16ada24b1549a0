/* The views of `judge doctor`. */
#pragma once

#include "report/report.h"
#include "workflow/doctor.h"

void doctor_write_text(const Output *output, const DoctorResult *result);
json_t *doctor_to_json(const DoctorResult *result);
