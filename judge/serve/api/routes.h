#pragma once

#include "base/error.h"

/* A worker's whole life: answers the request that serve/protocol.h describes. */
Status api_answer(const char *request);
