/* Why a driver could not send back a value. The letters are those of docs/drivers.md. */
#pragma once

typedef enum Fault {
    FAULT_NONE = 0,
    FAULT_EXCEPTION = 'e',
    FAULT_STACK = 's',
    FAULT_MEMORY = 'm',
    FAULT_NO_SOLUTION = 'c', /* `solution` is missing, or takes other parameters */
} Fault;
