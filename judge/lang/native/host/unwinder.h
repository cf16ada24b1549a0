/* Lets libgcc's unwinder, which exceptions and backtraces use, find its way through an Image. */
#pragma once

#include "lang/native/host/image.h"

#include <stdbool.h>

/* Call in the host. False when the unwinder is not loaded. */
bool unwinder_warm_up(void);
/* False when the unwinder is loaded and too old to be told of an image. */
bool unwinder_takes_images(void);
/* The image must outlive the process's last throw. */
void unwinder_add(const Image *image);
