/* Only finds where each value ends; jansson parses it. */
#include "workflow/grade/stream.h"

#include "base/file.h"
#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { MAX_VALUE_BYTES = 1 << 30 };

static int peek(Stream *stream) {
    int next;
    while (isspace(next = getc_unlocked(stream->file)))
        continue;
    ungetc(next, stream->file);
    return next;
}

static bool accept_mark(Stream *stream, char mark) {
    return peek(stream) == mark && getc_unlocked(stream->file) != EOF;
}

static bool expect_mark(Stream *stream, char mark, Error *error) {
    return accept_mark(stream, mark) ||
           fail_input(error, "%s: %s; give what `judge grade --shard` wrote",
                      "%s: %s; give what `judge grade --shard` wrote", stream->name,
                      peek(stream) == EOF ? "the JSON is cut short" : "this is not a shard's JSON");
}

/* A shell on Windows saves redirected output as UTF-16, and some editors add a BOM. */
static bool decode_whole(Stream *stream, Error *error) {
    AUTO_BUFFER bytes = {0};
    for (int byte; bytes.size < MAX_VALUE_BYTES && (byte = getc_unlocked(stream->file)) != EOF;)
        buffer_putc(&bytes, (char)byte);
    text_decode(bytes.data, bytes.size, &stream->decoded);
    buffer_putc(&stream->decoded, '\n');
    fclose(stream->file);
    stream->file = fmemopen(stream->decoded.data, stream->decoded.size, "r");
    return stream->file != NULL ||
           fail_system(error, "cannot read %s", "cannot read %s", stream->name);
}

bool stream_open(Stream *stream, const char *path, Error *error) {
    bool standard = strcmp(path, "-") == 0;
    stream->name = standard ? "standard input" : path;
    if (!standard && folder_exists(path))
        return fail_input(error, "%s is a folder; --merge takes the shards' JSON files",
                          "%s is a folder; --merge takes the shards' JSON files", path);
    stream->file = standard ? fdopen(dup(STDIN_FILENO), "r") : fopen(path, "re");
    if (stream->file == NULL)
        return fail_input(error, "%s: %s", "%s: %s", stream->name, strerror(errno));
    return peek(stream) < 0x80 || decode_whole(stream, error);
}

bool stream_at_end(Stream *stream) {
    return peek(stream) == EOF;
}

static json_t *read_value(Stream *stream, Error *error) {
    AUTO_BUFFER text = {0};
    bool quoted = false, escaped = false;
    long depth = 0;
    for (int byte; text.size < MAX_VALUE_BYTES && (byte = getc_unlocked(stream->file)) != EOF;) {
        if (!quoted && depth == 0 && strchr(",:]}", byte) != NULL) {
            ungetc(byte, stream->file);
            return json_parse(buffer_text(&text), text.size, stream->name, error);
        }
        buffer_putc(&text, (char)byte);
        if (!quoted)
            depth += (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
        quoted ^= byte == '"' && !escaped;
        escaped = quoted && byte == '\\' && !escaped;
    }
    fail_input(error, "%s: the JSON is cut short; run that shard again",
               "%s: the JSON is cut short; run that shard again", stream->name);
    return NULL;
}

static bool read_array(Stream *stream, bool (*take)(void *, const json_t *, Error *), void *context,
                       Error *error) {
    if (!expect_mark(stream, '[', error))
        return false;
    if (accept_mark(stream, ']'))
        return true;
    do {
        AUTO_JSON *element = read_value(stream, error);
        if (element == NULL)
            return false;
        if (!take(context, element, error))
            return fail_at(error, "%s", stream->name);
    } while (accept_mark(stream, ','));
    return expect_mark(stream, ']', error);
}

json_t *stream_read_object(Stream *stream, const char *key,
                           bool (*take)(void *context, const json_t *element, Error *error),
                           void *context, Error *error) {
    AUTO_JSON *object = json_object();
    if (!expect_mark(stream, '{', error))
        return NULL;
    while (peek(stream) == '"') {
        AUTO_JSON *name = read_value(stream, error);
        if (name == NULL || !expect_mark(stream, ':', error))
            return NULL;
        if (strcmp(json_string_value(name), key) == 0) {
            if (!read_array(stream, take, context, error))
                return NULL;
        } else if (json_object_set_new(object, json_string_value(name),
                                       read_value(stream, error))) {
            return NULL;
        }
        if (!accept_mark(stream, ','))
            break;
    }
    return expect_mark(stream, '}', error) ? json_incref(object) : NULL;
}

void stream_close(Stream *stream) {
    if (stream->file != NULL)
        fclose(stream->file);
    buffer_free(&stream->decoded);
    *stream = (Stream){0};
}
