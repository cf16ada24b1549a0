/* This file only finds where each value ends, and jansson parses the value. */
#include "workflow/grade/shard_reader.h"

#include "base/file.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

enum { MAX_VALUE_BYTES = 1 << 30, BYTES_BETWEEN_CHECKS = 1 << 20 };

static int peek(ShardReader *reader) {
    int next;
    while (isspace(next = getc_unlocked(reader->file)))
        continue;
    ungetc(next, reader->file);
    return next;
}

static bool accept_mark(ShardReader *reader, char mark) {
    return peek(reader) == mark && getc_unlocked(reader->file) != EOF;
}

static bool expect_mark(ShardReader *reader, char mark, Error *error) {
    if (accept_mark(reader, mark))
        return true;
    if (peek(reader) == EOF)
        fail_input(error, "the JSON is cut short", "JSON이 중간에 끊겼습니다");
    else
        fail_input(error, "this is not a shard's JSON", "샤드의 JSON이 아닙니다");
    fail_append(error, "; give what `judge grade --shard` wrote",
                ". `judge grade --shard`가 출력한 것을 지정하세요");
    return fail_at(error, "%s", reader->name);
}

static bool add_byte(const ShardReader *reader, Buffer *text, int byte, Error *error) {
    buffer_putc(text, (char)byte);
    return text->size % BYTES_BETWEEN_CHECKS != 0 ||
           json_check_text_size(text->size, reader->name, error);
}

/* A shell on Windows saves redirected output as UTF-16, and some editors add a BOM. */
static bool decode_whole(ShardReader *reader, Error *error) {
    AUTO_BUFFER bytes = {0};
    for (int byte; bytes.size < MAX_VALUE_BYTES && (byte = getc_unlocked(reader->file)) != EOF;)
        if (!add_byte(reader, &bytes, byte, error))
            return false;
    text_decode(bytes.data, bytes.size, &reader->decoded);
    buffer_putc(&reader->decoded, '\n');
    fclose(reader->file);
    reader->file = fmemopen(reader->decoded.data, reader->decoded.size, "r");
    return reader->file != NULL ||
           fail_system(error, "cannot read %s", "%s 파일을 읽을 수 없습니다", reader->name);
}

bool shard_reader_open(ShardReader *reader, const char *path, Error *error) {
    bool standard = strcmp(path, "-") == 0;
    /* The name goes into errors as a path does, and those are shown at once and never stored. */
    reader->name = standard ? TR("standard input", "표준 입력") : path;
    if (!standard && folder_exists(path))
        return fail_input(error, "%s is a folder; --merge takes the shards' JSON files",
                          "%s: 폴더입니다. --merge에는 샤드의 JSON 파일을 지정하세요", path);
    reader->file = standard ? fdopen(dup(STDIN_FILENO), "r") : fopen(path, "re");
    if (reader->file == NULL)
        return fail_file(error, "%s", "%s", reader->name);
    return peek(reader) < 0x80 || decode_whole(reader, error);
}

bool shard_reader_at_end(ShardReader *reader) {
    return peek(reader) == EOF;
}

static json_t *read_value(ShardReader *reader, Error *error) {
    AUTO_BUFFER text = {0};
    bool quoted = false, escaped = false;
    long depth = 0;
    for (int byte; text.size < MAX_VALUE_BYTES && (byte = getc_unlocked(reader->file)) != EOF;) {
        if (!quoted && depth == 0 && strchr(",:]}", byte) != NULL) {
            ungetc(byte, reader->file);
            return json_parse(buffer_text(&text), text.size, reader->name, error);
        }
        if (!add_byte(reader, &text, byte, error))
            return NULL;
        if (!quoted)
            depth += (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
        quoted ^= byte == '"' && !escaped;
        escaped = quoted && byte == '\\' && !escaped;
    }
    fail_input(error, "%s: the JSON is cut short; run that shard again",
               "%s: JSON이 중간에 끊겼습니다. 그 샤드를 다시 실행하세요", reader->name);
    return NULL;
}

static bool read_array(ShardReader *reader, TakeResult take, void *context, Error *error) {
    if (!expect_mark(reader, '[', error))
        return false;
    if (accept_mark(reader, ']'))
        return true;
    do {
        AUTO_JSON *element = read_value(reader, error);
        if (element == NULL)
            return false;
        if (!take(context, element, error))
            return fail_at(error, "%s", reader->name);
    } while (accept_mark(reader, ','));
    return expect_mark(reader, ']', error);
}

json_t *shard_reader_read_object(ShardReader *reader, TakeResult take, void *context,
                                 Error *error) {
    AUTO_JSON *object = json_object();
    if (!expect_mark(reader, '{', error))
        return NULL;
    while (peek(reader) == '"') {
        AUTO_JSON *name = read_value(reader, error);
        if (name == NULL || !expect_mark(reader, ':', error))
            return NULL;
        const char *key = json_string_value(name);
        if (strcmp(key, "results") == 0
                ? !read_array(reader, take, context, error)
                : json_object_set_new(object, key, read_value(reader, error)) != 0)
            return NULL;
        if (!accept_mark(reader, ','))
            break;
    }
    return expect_mark(reader, '}', error) ? json_incref(object) : NULL;
}

void shard_reader_close(ShardReader *reader) {
    if (reader->file != NULL)
        fclose(reader->file);
    buffer_free(&reader->decoded);
}
