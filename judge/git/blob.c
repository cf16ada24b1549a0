#include "git/blob.h"

#include "base/file.h"

#include <limits.h>
#include <sha1.h>
#include <sodium.h>
#include <string.h>
#include <unistd.h>

enum { MAX_BLOB_BYTES = 64 << 20 };

static bool has_id(const Buffer *content, const char *id) {
    AUTO_BUFFER object = {0};
    buffer_printf(&object, "blob %zu%c", content->size, '\0');
    buffer_add(&object, buffer_text(content), content->size);
    const unsigned char *bytes = (const unsigned char *)object.data;
    unsigned char digest[crypto_hash_sha256_BYTES];
    char hex[2 * sizeof digest + 1];
    if (strlen(id) == (size_t)2 * SHA1_DIGEST_LENGTH) {
        SHA1Data(bytes, object.size, hex);
    } else {
        crypto_hash_sha256(digest, bytes, object.size);
        sodium_bin2hex(hex, sizeof hex, digest, sizeof digest);
    }
    return strcmp(hex, id) == 0;
}

/* Returns whether there was any CRLF. */
static bool turn_crlf_into_lf(Buffer *content) {
    size_t size = content->size, kept = 0;
    for (size_t i = 0; i < size; i++)
        if (content->data[i] != '\r' || content->data[i + 1] != '\n')
            content->data[kept++] = content->data[i];
    if (kept < size)
        buffer_resize(content, kept);
    return kept < size;
}

/* For a symbolic link, git stores where it leads. */
static bool read_link(const char *path, Buffer *content) {
    char target[PATH_MAX];
    ssize_t size = readlink(path, target, sizeof target);
    if (size > 0)
        buffer_add(content, target, (size_t)size);
    return size > 0;
}

bool git_blob_matches(const char *id, const char *path) {
    AUTO_BUFFER content = {0};
    Error ignored;
    if (!read_link(path, &content) && !file_read(path, MAX_BLOB_BYTES, &content, &ignored))
        return false;
    return has_id(&content, id) || (turn_crlf_into_lf(&content) && has_id(&content, id));
}
