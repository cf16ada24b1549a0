#include "serve/api/emit.h"

#include "report/explain.h"
#include "serve/api/call.h"
#include "serve/protocol.h"

#include <stdatomic.h>
#include <stdio.h>

enum { MAX_OPTIONAL_EVENT_BYTES = 2 << 20 };

static void write_line(unsigned status, const Buffer *json) {
    printf("%u %s\n", status, json->data);
    fflush(stdout);
}

void emit_error(unsigned status, const Error *error) {
    AUTO_FREE char *sentence = explain_error(error);
    AUTO_JSON *refusal = json_pack("{so}", "error", json_text_or_null(sentence));
    AUTO_BUFFER text = {0};
    json_write(&text, refusal);
    write_line(status, &text);
}

void emit_answer(unsigned status, const json_t *answer) {
    AUTO_BUFFER text = {0};
    json_write(&text, answer);
    if (text.size <= (size_t)MAX_ANSWER_MB << 20) {
        write_line(status, &text);
        return;
    }
    Error error;
    fail_judge(&error, "the result has more than %d MB; run the command in a terminal to see it",
               "결과가 %d MB를 넘습니다. 터미널에서 명령을 실행해 확인하세요", MAX_ANSWER_MB);
    emit_error(HTTP_FAILED, &error);
}

/* Takes the value over. */
static void emit_event(const char *type, const char *key, json_t *value, bool is_optional) {
    static atomic_size_t optional_bytes;
    AUTO_JSON *event = json_pack("{ss so}", "type", type, key, value);
    AUTO_BUFFER text = {0};
    json_write(&text, event);
    if (!is_optional ||
        atomic_fetch_add(&optional_bytes, text.size) + text.size <= MAX_OPTIONAL_EVENT_BYTES)
        write_line(WORKER_EVENT, &text);
}

void emit_progress(const char *text) {
    emit_event("progress", "text", json_text_or_null(text), true);
}

void emit_start(size_t total) {
    emit_event("start", "total", json_integer((json_int_t)total), false);
}

void emit_case(json_t *entry) {
    emit_event("case", "case", entry, true);
}

void emit_note(const char *text) {
    emit_event("note", "text", json_text_or_null(text), false);
}

void emit_notes(const List *texts) {
    for (size_t i = 0; i < texts->count; i++)
        emit_note(texts->items[i]);
}
