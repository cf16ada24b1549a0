#include "engine/reply.h"

#include "base/text.h"
#include "engine/coded_text.h"
#include "result/reason.h"
#include "sandbox/protocol.h"

#include <math.h>
#include <string.h>

enum {
    MAX_NESTING = 8,
    MAX_VALUES = 12 << 20,
    MAX_DESCRIPTION_BYTES = 200,
    MAX_MESSAGE_BYTES = 8192
};

typedef struct ValueDecoder {
    const char *at, *end;
    Reply *reply;
    size_t values_left;
    size_t path[MAX_NESTING];
    int depth;
    /* In a table: the lengths of the rows still to come, and the tag of their elements. */
    const char *row_lengths, *row_lengths_end;
    char cell_tag;
} ValueDecoder;

/* The implied tag of a table's rows. */
enum { TABLE_ROW = 'r' };

/* The functions below return NULL if the reply is garbled, or holds what JSON cannot. */
static json_t *mark_garbled(ValueDecoder *decoder) {
    decoder->reply->garbled = true;
    return NULL;
}

static bool take(ValueDecoder *decoder, void *into, size_t size) {
    if (size > (size_t)(decoder->end - decoder->at))
        return false;
    memcpy(into, decoder->at, size);
    decoder->at += size;
    return true;
}

/* Records a part of the answer that JSON cannot hold, and its place. Takes ownership of `what`. */
static json_t *note_unsupported(ValueDecoder *decoder, json_t *what) {
    decoder->reply->unsupported = what;
    for (int i = 0; i < decoder->depth; i++)
        buffer_printf(&decoder->reply->unsupported_at, "[%zu]", decoder->path[i]);
    return NULL;
}

static json_t *convert_text(ValueDecoder *decoder, char tag, const char *text, size_t size) {
    if (tag == 's' && text_is_utf8(text, size))
        return json_stringn_nocheck(text, size);
    size_t kept = size < MAX_DESCRIPTION_BYTES ? size : MAX_DESCRIPTION_BYTES;
    AUTO_FREE char *start = xstrndup(text, kept);
    json_t *reason = tag == 'x' ? coded_text_reason(start, CODED_FOR_VALUE) : NULL;
    if (reason)
        return note_unsupported(decoder, reason);
    AUTO_BUFFER shown = {0};
    text_escape(&shown, text, kept, false);
    if (tag == 's')
        return note_unsupported(decoder, reason_new(REASON_NOT_UTF8, "{ss}", "text", shown.data));
    return note_unsupported(decoder,
                            size ? json_string(shown.data) : reason_new(REASON_NOTHING, "{}"));
}

static json_t *decode_text(ValueDecoder *decoder, char tag) {
    uint32_t size;
    if (!take(decoder, &size, sizeof size) || size > (size_t)(decoder->end - decoder->at))
        return mark_garbled(decoder);
    decoder->at += size;
    return convert_text(decoder, tag, decoder->at - size, size);
}

static json_t *decode_terminated_string(ValueDecoder *decoder) {
    const char *text = decoder->at, *end = memchr(text, '\0', (size_t)(decoder->end - text));
    if (!end)
        return mark_garbled(decoder);
    decoder->at = end + 1;
    return convert_text(decoder, 's', text, (size_t)(end - text));
}

static json_t *decode_real(ValueDecoder *decoder) {
    double real;
    if (!take(decoder, &real, sizeof real))
        return mark_garbled(decoder);
    if (isfinite(real))
        return json_real(real);
    return note_unsupported(decoder, json_string(isnan(real) ? "NaN"
                                                 : real > 0  ? "Infinity"
                                                             : "-Infinity"));
}

static json_t *decode(ValueDecoder *decoder, char tag);

/* `element_tag` is 0 when each element has its own. */
static json_t *decode_elements(ValueDecoder *decoder, uint32_t count, char element_tag) {
    /* An empty array takes as much memory as several numbers. */
    size_t cost = (size_t)count + 4;
    if (decoder->depth == MAX_NESTING || cost > decoder->values_left)
        return note_unsupported(decoder, reason_new(REASON_ARRAY_TOO_LARGE, "{}"));
    decoder->values_left -= cost;
    AUTO_JSON *array = json_array();
    decoder->depth++;
    for (uint32_t i = 0; i < count; i++) {
        char tag = element_tag;
        decoder->path[decoder->depth - 1] = i;
        json_t *element =
            tag || take(decoder, &tag, 1) ? decode(decoder, tag) : mark_garbled(decoder);
        if (!element)
            return NULL;
        json_array_append_new(array, element);
    }
    decoder->depth--;
    return json_incref(array);
}

static json_t *decode_array(ValueDecoder *decoder, char element_tag) {
    uint32_t count;
    if (!take(decoder, &count, sizeof count) || count > (size_t)(decoder->end - decoder->at))
        return mark_garbled(decoder);
    return decode_elements(decoder, count, element_tag);
}

static json_t *decode_table(ValueDecoder *decoder) {
    static const char cell_tags[] = {'l', 'd', 'b', 'z'};
    uint32_t rows;
    if (!take(decoder, &decoder->cell_tag, 1) ||
        !memchr(cell_tags, decoder->cell_tag, sizeof cell_tags) ||
        !take(decoder, &rows, sizeof rows) ||
        rows > (size_t)(decoder->end - decoder->at) / sizeof(uint32_t))
        return mark_garbled(decoder);
    decoder->row_lengths = decoder->at;
    decoder->row_lengths_end = decoder->at += rows * sizeof(uint32_t);
    return decode_elements(decoder, rows, TABLE_ROW);
}

static json_t *decode_table_row(ValueDecoder *decoder) {
    uint32_t count;
    if (decoder->row_lengths == decoder->row_lengths_end)
        return mark_garbled(decoder);
    memcpy(&count, decoder->row_lengths, sizeof count);
    decoder->row_lengths += sizeof count;
    return decode_elements(decoder, count, decoder->cell_tag);
}

static json_t *decode(ValueDecoder *decoder, char tag) {
    int32_t narrow;
    int64_t wide;
    char boolean;
    switch (tag) {
    case 'i':
        return take(decoder, &narrow, sizeof narrow) ? json_integer(narrow) : mark_garbled(decoder);
    case 'l':
        return take(decoder, &wide, sizeof wide) ? json_integer(wide) : mark_garbled(decoder);
    case 'd':
        return decode_real(decoder);
    case 'b':
        return take(decoder, &boolean, 1) ? json_boolean(boolean) : mark_garbled(decoder);
    case 's':
    case 'n':
    case 'x':
        return decode_text(decoder, tag);
    case 'z':
        return decode_terminated_string(decoder);
    case 'a':
        return decode_array(decoder, 0);
    case 'I':
    case 'L':
    case 'D':
    case 'B':
    case 'Z':
        return decode_array(decoder, (char)(tag - 'A' + 'a'));
    case 't':
        return decode_table(decoder);
    case TABLE_ROW:
        return decode_table_row(decoder);
    default:
        return mark_garbled(decoder);
    }
}

static bool take_integer(ValueDecoder *decoder, char tag, int64_t *integer) {
    int32_t narrow = 0;
    if (tag == 'l')
        return take(decoder, integer, sizeof *integer);
    bool taken = tag == 'i' && take(decoder, &narrow, sizeof narrow);
    *integer = narrow;
    return taken;
}

/* Whether all that is left of the record is an array of these integers. */
static bool holds_integers(ValueDecoder decoder, char tag, const PackedIntegers *expected) {
    uint32_t count;
    if ((tag != 'a' && tag != 'I' && tag != 'L') || !take(&decoder, &count, sizeof count) ||
        count != expected->count)
        return false;
    for (size_t i = 0; i < count; i++) {
        char element_tag = tag == 'I' ? 'i' : 'l';
        int64_t integer;
        if ((tag == 'a' && !take(&decoder, &element_tag, 1)) ||
            !take_integer(&decoder, element_tag, &integer) ||
            integer != packed_integer_at(expected, i))
            return false;
    }
    return decoder.at == decoder.end;
}

static bool read_value(const Record *record, const PackedIntegers *expected, Reply *reply) {
    ValueDecoder decoder = {.at = record->data,
                            .end = record->data + record->size,
                            .reply = reply,
                            .values_left = MAX_VALUES};
    char tag;
    if (reply->returned || !take(&decoder, &reply->call_ms, sizeof reply->call_ms) ||
        !take(&decoder, &tag, 1))
        return false;
    if (!(reply->call_ms >= 0 && reply->call_ms < 1e9))
        reply->call_ms = 0;
    reply->returned = true;
    reply->is_expected = expected && holds_integers(decoder, tag, expected);
    if (reply->is_expected)
        return true;
    reply->value = decode(&decoder, tag);
    return !reply->garbled && (!reply->value || decoder.at == decoder.end);
}

/* The first fault is the cause; any later one follows from it. */
static bool read_fault(const Record *record, Reply *reply) {
    Fault fault = record->size > 0 ? (Fault)record->data[0] : FAULT_NONE;
    if (fault != FAULT_EXCEPTION && fault != FAULT_STACK && fault != FAULT_MEMORY &&
        fault != FAULT_NO_SOLUTION)
        return false;
    if (reply->fault)
        return true;
    size_t size = record->size - 1;
    reply->fault = fault;
    text_repair(&reply->message, record->data + 1,
                size < MAX_MESSAGE_BYTES ? size : MAX_MESSAGE_BYTES);
    return true;
}

static bool read_place(const Record *record, Reply *reply) {
    uint32_t numbers[2];
    if (record->size != sizeof numbers)
        return false;
    memcpy(numbers, record->data, sizeof numbers);
    if (!reply->fault)
        reply->place = (SourcePlace){numbers[0], numbers[1]};
    return true;
}

static bool read_fault_address(const Record *record, Reply *reply) {
    if (record->size != 1 + sizeof reply->fault_address)
        return false;
    reply->crashed_after_return = record->data[0] != 0;
    memcpy(&reply->fault_address, record->data + 1, sizeof reply->fault_address);
    return true;
}

static bool read_frames(const Record *record, Reply *reply) {
    size_t count = record->size / sizeof *reply->frames;
    reply->frame_count = count < MAX_REPLY_FRAMES ? count : MAX_REPLY_FRAMES;
    memcpy(reply->frames, record->data, reply->frame_count * sizeof *reply->frames);
    return true;
}

static bool read_shortfall(const Record *record, Reply *reply) {
    size_t kept = record->size < MAX_DESCRIPTION_BYTES ? record->size : MAX_DESCRIPTION_BYTES;
    AUTO_FREE char *text = xstrndup(record->data, kept);
    return !reply->shortfall && (reply->shortfall = coded_text_reason(text, CODED_FOR_SHORTFALL));
}

static bool read_record(const Record *record, const PackedIntegers *expected, Reply *reply) {
    switch (record->tag) {
    case 'V':
        return read_value(record, expected, reply);
    case 'F':
        return read_fault(record, reply);
    case 'N':
        return read_place(record, reply);
    case 'S':
        return read_fault_address(record, reply);
    case 'T':
        return read_frames(record, reply);
    case 'W':
        return read_shortfall(record, reply);
    case 'A':
        return reply->allocation_refused = true;
    case 'L':
        return reply->length_assumed = true;
    case RECORD_PAUSE:
    case RECORD_RESUME:
        return true; /* the sandbox has acted on them */
    default:
        return false;
    }
}

void reply_parse(const char *bytes, size_t size, const PackedIntegers *expected, Reply *reply) {
    *reply = (Reply){.fault_address = UINT64_MAX};
    size_t offset = 0;
    Record record;
    while (offset < size && !reply->garbled)
        reply->garbled =
            !record_next(bytes, size, &offset, &record) || !read_record(&record, expected, reply);
}

void reply_free(Reply *reply) {
    json_decref(reply->value);
    json_decref(reply->unsupported);
    json_decref(reply->shortfall);
    buffer_free(&reply->unsupported_at);
    buffer_free(&reply->message);
}
