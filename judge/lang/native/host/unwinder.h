/* Lets libgcc's unwinder, which exceptions and backtraces use, find its way through an Image. */
#pragma once

#include "lang/native/host/image.h"

#include <stdbool.h>

/* Call once in the host, before the rest. It does not load the unwinder. */
void unwinder_warm_up(void);
bool unwinder_is_loaded(void);
/* False when the unwinder is loaded and too old to be told of an image. */
bool unwinder_takes_images(void);
/* The image must outlive the process's last throw. */
void unwinder_add(const Image *image);
/* The one that was added, or NULL. */
const Image *unwinder_image(void);
