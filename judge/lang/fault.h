/* How a driver says that it could not send back a value. See docs/drivers.md. */
#pragma once

typedef enum Fault {
    FAULT_NONE = 0,
    FAULT_EXCEPTION = 'e',
    FAULT_STACK = 's',
    FAULT_MEMORY = 'm',
    FAULT_NO_SOLUTION = 'c', /* `solution` is missing, or takes other parameters */
} Fault;

/* A driver knows no locale, so what it would say in its own words it sends as a coded text:
 * CODE_MARK, a reason's code, and then each of its values after a VALUE_MARK. */
#define CODE_MARK "\x1e"
#define VALUE_MARK "\x1f"
