/* The native host's loader, which must never run or trust what it maps. */
#include "lang/native/host/image.c" // NOLINT(bugprone-suspicious-include): it is not in the judge

#include "base/file.h"
#include "tests/harness/harness.h"
#include "tests/harness/toy.h"

#include <stdlib.h>

#define PLAIN                                                                                      \
    "#include <stdlib.h>\nstatic const char *words[] = {\"12\", \"30\"}; int calls;\n"             \
    "int entry(int i) { words[0] += calls++; return atoi(words[i]) + calls; }\n"

static Buffer compile(const char *source) {
    Buffer object = {0};
    Error error;
    assert_status(COMMAND("gcc", "-O2", "-shared", "-fPIC", "-fvisibility=hidden", "-nostartfiles",
                          "-Wl,-z,noseparate-code,-z,norelro,-e,entry", write_file("a.c", source),
                          "-o", "a.so"),
                  0);
    ck_assert(file_read("a.so", 1 << 20, &object, &error));
    return object;
}

static bool map_bytes(const Buffer *object, Image *image) {
    AUTO_CLOSE int file = memfd_create("object", 0);
    ck_assert(file_write_descriptor(file, object->data, object->size));
    return image_map(file, image);
}

TEST(a_plain_object_is_mapped_and_works) {
    AUTO_BUFFER object = compile(PLAIN);
    Image image;
    ck_assert(map_bytes(&object, &image));
    ck_assert_int_eq(((int (*)(int))image.entry)(1), 31);
}

TEST(an_initialiser_is_listed_and_not_run) {
    AUTO_BUFFER object =
        compile(PLAIN "__attribute__((constructor)) void early(void) { abort(); }");
    Image image;
    ck_assert(map_bytes(&object, &image));
    ck_assert_uint_eq(image.initialiser_count, 1);
}

static const char *const for_dlopen[] = {
    "static void *choose(void) { abort(); }\nvoid chosen(void) "
    "__attribute__((ifunc(\"choose\")));\n"
    "void (*pointer)(void) = chosen;",
    "_Thread_local int own; int use(void) { return own++; }",
    "char large[1 << 30];",
    "void nowhere(void); void use(void) { nowhere(); }",
};

TEST_EACH(any_other_object_is_left_to_the_child, for_dlopen) {
    AUTO_BUFFER object = compile(textf(PLAIN "%s", for_dlopen[row]));
    Image image;
    ck_assert(!map_bytes(&object, &image));
}

TEST(a_damaged_object_never_harms_the_host) {
    AUTO_BUFFER object = compile(PLAIN);
    size_t refused = 0;
    for (size_t at = 0; at < object.size; at++) {
        for (int bit = 0; bit < 8; bit++) {
            Image image;
            object.data[at] ^= (char)(1 << bit);
            if (map_bytes(&object, &image))
                munmap(image.base, image.size);
            else
                refused++;
            object.data[at] ^= (char)(1 << bit);
        }
    }
    ck_assert_uint_gt(refused, 100);
}

/* The dynamic loader knows nothing of an object that the host has mapped. */
TEST(what_the_judge_builds_from_plain_c_is_mapped) {
    toy_write(2);
    write_file("a.c", "#define _GNU_SOURCE\n#include <dlfcn.h>\n"
                      "int solution(int n) { Dl_info info; return n + dladdr(solution, &info); }");
    assert_status(JUDGE("run", "a.c"), 0);
}
