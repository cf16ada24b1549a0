#pragma once

#include <stdbool.h>

/* Starts the user's browser on an address, without waiting. False when nothing can open one. */
bool browser_open(const char *address);
