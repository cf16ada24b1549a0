#include "serve/assets.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <stdlib.h>

#define OWN_PREFIX "/app/"
#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./"

enum { MAX_ASSET_BYTES = 4 << 20 };

static const struct {
    const char *prefix, *folder, *main_file, *package;
} LIBRARIES[] = {
    {"/vendor/codemirror/", "javascript/codemirror", "lib/codemirror.js", "libjs-codemirror"},
    {"/vendor/marked/", "javascript/marked", "marked.umd.js", "libjs-marked"},
    {"/vendor/dompurify/", "nodejs/dompurify/dist", "purify.js", "node-dompurify"},
};

typedef struct MediaType {
    const char *extension, *type;
} MediaType;

/* Not translated: HTTP. */
static const MediaType TYPES[] = {
    {"js", "text/javascript; charset=utf-8"},
    {"css", "text/css; charset=utf-8"},
    {"svg", "image/svg+xml"},
};

static char *library_file(size_t library, const char *name) {
    const char *root = getenv("JUDGE_PAGE_LIBRARIES");
    return xasprintf("%s/%s/%s", root && *root ? root : "/usr/share", LIBRARIES[library].folder,
                     name);
}

static char *own_file(const char *name) {
    AUTO_FREE char *resource = path_join("serve/runtime", name);
    return path_resource(resource);
}

bool assets_check(Error *error) {
    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
        AUTO_FREE char *path = library_file(i, LIBRARIES[i].main_file);
        if (!file_exists(path))
            return fail_judge(error, "the page needs %s; install the package %s",
                              "페이지에 %s 파일이 필요합니다. %s 패키지를 설치하세요", path,
                              LIBRARIES[i].package);
    }
    return true;
}

/* NULL for a path that names none. */
static char *file_at(const char *path) {
    if (path[strspn(path, PLAIN_CHARACTERS)] || strstr(path, "..") || strstr(path, "//"))
        return NULL;
    if (text_starts_with(path, OWN_PREFIX))
        return own_file(path + strlen(OWN_PREFIX));
    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++)
        if (text_starts_with(path, LIBRARIES[i].prefix))
            return library_file(i, path + strlen(LIBRARIES[i].prefix));
    return NULL;
}

static const char *type_of(const char *path) {
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        if (strcmp(path_extension(path), TYPES[i].extension) == 0)
            return TYPES[i].type;
    return NULL;
}

HttpReply assets_get(const char *path) {
    bool is_page = strcmp(path, "/") == 0;
    AUTO_FREE char *file = is_page ? own_file("index.html") : file_at(path);
    /* Not translated: a media type. */
    HttpReply reply = {MHD_HTTP_OK, .type = is_page ? "text/html; charset=utf-8" : type_of(path)};
    Error ignored;
    if (file && reply.type && file_read(file, MAX_ASSET_BYTES, &reply.body, &ignored))
        return reply;
    buffer_free(&reply.body);
    return http_refusal(MHD_HTTP_NOT_FOUND, TR("there is no such page", "그런 페이지는 없습니다"));
}
