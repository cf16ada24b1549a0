#include "cli/cli.h"
#include "report/doctor.h"

Status cmd_doctor(const Arguments *arguments) {
    DoctorRequest request = {.language = arguments->language, .jobs = arguments->jobs};
    cli_progress(TR("looking for toolchains", "컴파일러 찾는 중"));
    AUTO_DOCTOR_RESULT result = doctor_run(&request);
    cli_progress_clear();

    if (arguments->format == FORMAT_JSON)
        cli_write_json_new(arguments, doctor_to_json(&result));
    else
        doctor_write_text(&arguments->output, &result);
    return doctor_found_toolchain(&result) ? STATUS_OK : STATUS_JUDGE;
}
