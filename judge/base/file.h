/* Files and folders. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/list.h"

#define AUTO_CLOSE AUTO(close_indirect)

/* Closes a descriptor unless it is -1, and leaves -1. */
void close_indirect(int *descriptor);

/* Appends a file of at most `max_size` bytes. A missing, oversized or irregular file (a folder, a
 * FIFO) is bad input, and is refused without reading or waiting. */
bool file_read(const char *path, size_t max_size, Buffer *content, Error *error);
/* Appends what a descriptor gives until its end. `name` is for messages, and NULL for standard
 * input. */
bool file_read_descriptor(int descriptor, const char *name, size_t max_size, Buffer *content,
                          Error *error);
/* Returns false with errno set. */
bool file_write_descriptor(int descriptor, const void *bytes, size_t size);

/* Creates or overwrites. For the judge's own working files. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
/* Creates or replaces a user's file atomically and durably. It keeps its mode, and a symbolic link
 * to it stays a link. */
bool file_replace(const char *path, const void *bytes, size_t size, Error *error);
/* Creates a file atomically; one that exists is left alone, and is bad input. */
bool file_create(const char *path, const void *bytes, size_t size, Error *error);

/* file_replace in two steps, for content that is streamed. A spool is a file without a name in the
 * folder of `path`, so opening one proves that the folder can be written, and a process that dies
 * leaves nothing behind. These return -1 and false with errno set, and do not resolve links. */
int file_open_spool(const char *path);
bool file_replace_from_spool(const char *path, int spool);

bool file_exists(const char *path); /* a regular file, or a link to one */
bool folder_exists(const char *path);
/* False only when its file system is known to have fewer bytes free. */
bool folder_has_room(const char *path, size_t bytes);
/* Makes the folder and its missing parents. */
bool folder_make(const char *path, Error *error);
/* Waits for an exclusive lock, which lasts until the descriptor is closed. -1 with errno set. */
int folder_lock(const char *path);
/* Adds the names in a folder, sorted, without "." and "..". */
bool folder_list(const char *path, List *names, Error *error);
/* Calls `visit` for each name in an open folder, in no order. Allocates nothing. */
bool folder_visit(int folder, void (*visit)(void *context, int folder, const char *name),
                  void *context);
/* Removes a folder's contents, or the folder too, however deep and never through a link. Safe in a
 * signal handler. */
bool folder_clear(int folder);
bool folder_remove(const char *path);
