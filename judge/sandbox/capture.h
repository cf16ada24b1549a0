/* A file in memory that stands for standard output or error. Unlike a pipe, it neither blocks the
 * writer nor wakes the judge. A solution can only append to it, so its size is all that was
 * printed. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* A descriptor, or -1. */
int capture_open(void);
size_t capture_size(int stream);
/* Moves its content to `text`, cut in the middle when long, and empties the stream. */
bool capture_drain(int stream, Buffer *text);
/* The same, without cutting. */
bool capture_drain_whole(int stream, Buffer *text);
