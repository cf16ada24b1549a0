#include "base/json_stream.h"

#include <string.h>

#define CLOSING "]}"

/* The object is written with the array empty, and its closing brackets are held back. */
JsonArrayWriter json_array_writer_open(FILE *stream, const json_t *head, const char *key,
                                       const char *indent) {
    AUTO_JSON *object = json_copy((json_t *)head);
    json_object_set_new(object, key, json_array());
    AUTO_BUFFER text = {0};
    json_write(&text, object);
    fwrite(text.data, 1, text.size - strlen(CLOSING), stream);
    return (JsonArrayWriter){.stream = stream, .indent = indent};
}

void json_array_writer_next(JsonArrayWriter *writer) {
    fputs(writer->count++ > 0 ? ",\n" : "\n", writer->stream);
    fputs(writer->indent, writer->stream);
}

void json_array_writer_add(JsonArrayWriter *writer, const json_t *element) {
    AUTO_BUFFER text = {0};
    json_write(&text, element);
    json_array_writer_next(writer);
    fwrite(text.data, 1, text.size, writer->stream);
}

void json_array_writer_close(JsonArrayWriter *writer) {
    fputs(CLOSING, writer->stream);
}
