#include "workflow/grade/readme_section.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "lang/language.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_README_BYTES = 16 << 20 };

typedef struct ReadmeMarkers {
    size_t starts, ends;
    size_t after_start, before_end; /* the section lies between these offsets */
    bool ends_in_code;
} ReadmeMarkers;

static bool is_line(const char *line, const char *marker) {
    const char *rest = line + strlen(marker);
    return text_starts_with(line, marker) && strchr("\n", rest[strspn(rest, " \t\r")]) != NULL;
}

/* A marker in a fenced block of code is an example, as in a README that explains them. */
static ReadmeMarkers find_markers(const char *text) {
    ReadmeMarkers found = {0};
    const char *fence = NULL;
    for (const char *line = text, *next; *line; line = next) {
        next = strchrnul(line, '\n');
        next += *next == '\n';
        const char *start = line + strspn(line, " \t\xEF\xBB\xBF");
        size_t marks = strspn(start, *start == '~' ? "~" : "`");
        bool is_inline =
            *start == '`' && memchr(start + marks, '`', (size_t)(next - start) - marks);
        if (fence == NULL && marks >= 3 && !is_inline) {
            fence = start;
        } else if (fence && *start == *fence && marks >= strspn(fence, "`~")) {
            fence = NULL;
        } else if (fence == NULL && is_line(start, README_START)) {
            found.starts++;
            found.after_start = (size_t)(next - text);
        } else if (fence == NULL && is_line(start, README_END)) {
            found.ends++;
            found.before_end = (size_t)(line - text);
        }
    }
    found.ends_in_code = fence != NULL;
    return found;
}

static bool check_markers(ReadmeMarkers markers, Error *error) {
    if (markers.starts + markers.ends == 0 && markers.ends_in_code)
        return fail_input(error, "it ends inside a block of code; close that block first",
                          "코드 블록이 닫히지 않은 채 끝납니다. 먼저 그 블록을 닫으세요");
    if (markers.starts == markers.ends && markers.starts <= 1 &&
        markers.after_start <= markers.before_end)
        return true;
    return fail_input(error,
                      "it must have the line %s once, and %s once after it; mend or remove them",
                      "%s 줄이 한 번, 그 뒤에 %s 줄이 한 번 있어야 합니다. 고치거나 둘 다 지우세요",
                      README_START, README_END);
}

/* Any member can commit a link in a README's place, to have some other file overwritten. */
static bool check_link(const char *path, const char *folder, Error *error) {
    AUTO_FREE char *place = realpath(folder, NULL), *target = realpath(path, NULL);
    if (place && target && path_is_within(target, place) &&
        !strstr(target + strlen(place), "/.git/") && strcasecmp(path_extension(target), "md") == 0)
        return true;
    return fail_input(error, "it is a link, and not to a Markdown file in its own folder or below",
                      "같은 폴더나 그 아래의 Markdown 파일이 아닌 곳을 가리키는 링크입니다");
}

static bool read_readme(const char *path, Buffer *text, Error *error) {
    AUTO_FREE char *folder = path_folder(path);
    struct stat status;
    if (*path == '\0' || access(folder, W_OK) != 0)
        return fail_file(error, "cannot write in %s", "%s 폴더에 쓸 수 없습니다", folder);
    if (language_of_path(path) || strcasecmp(path_extension(path), "json") == 0)
        return fail_input(error, "it is named as a solution or as JSON; give a Markdown file",
                          "풀이나 JSON 파일의 이름입니다. Markdown 파일을 지정하세요");
    if (lstat(path, &status) != 0)
        return true;
    if ((S_ISLNK(status.st_mode) && !check_link(path, folder, error)) ||
        !file_read(path, MAX_README_BYTES, text, error))
        return false;
    if (!text_is_utf8(buffer_text(text), text->size) || strlen(buffer_text(text)) != text->size)
        return fail_input(error, "it is not UTF-8, as GitHub needs; save it as UTF-8 first",
                          "UTF-8 파일이 아닙니다. GitHub에서 보이도록 먼저 UTF-8로 저장하세요");
    return check_markers(find_markers(buffer_text(text)), error);
}

bool readme_section_check(const char *path, Error *error) {
    AUTO_BUFFER text = {0};
    return read_readme(path, &text, error) || fail_at(error, "--update-readme %s", path);
}

static void splice(Buffer *out, const char *old, const char *section) {
    ReadmeMarkers markers = find_markers(old);
    AUTO_BUFFER added = {0};
    if (markers.starts == 0 && *old)
        buffer_puts(&added, text_ends_with(old, "\n") ? "\n" : "\n\n");
    buffer_printf(&added, markers.starts ? "\n%s\n" : README_START "\n\n%s\n" README_END "\n",
                  section);
    const char *line_end = strchrnul(old, '\n');
    if (line_end > old && line_end[-1] == '\r')
        buffer_replace(&added, "\n", "\r\n");
    buffer_add(out, old, markers.starts ? markers.after_start : strlen(old));
    buffer_puts(out, added.data);
    buffer_puts(out, markers.starts ? old + markers.before_end : "");
}

bool readme_section_write(const char *path, const char *text, bool *changed, Error *error) {
    AUTO_BUFFER old = {0};
    AUTO_BUFFER updated = {0};
    if (!read_readme(path, &old, error))
        return fail_at(error, "--update-readme %s", path);
    splice(&updated, buffer_text(&old), text);
    *changed = strcmp(buffer_text(&old), updated.data) != 0;
    return !*changed || file_replace(path, updated.data, updated.size, error);
}
