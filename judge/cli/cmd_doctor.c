#include "cli/cli.h"
#include "report/doctor.h"

Status cmd_doctor(const Arguments *arguments) {
    DoctorRequest request = {.language = arguments->language, .jobs = arguments->jobs};
    cli_progress("%s", TR("looking for toolchains", "컴파일러 찾는 중"));
    AUTO_DOCTOR_RESULT result = doctor_run(&request);
    cli_progress_clear();

    if (arguments->format == FORMAT_JSON) {
        AUTO_JSON *json = doctor_to_json(&result);
        cli_write_json(arguments, json);
    } else {
        doctor_write_text(&arguments->output, &result);
    }
    return doctor_found_toolchain(&result) ? STATUS_OK : STATUS_JUDGE;
}
