/* grade --person: what one member needs to know of their own files, and nothing of anyone else's.
 */
#pragma once

#include "report/document.h"

void feedback_write(const Output *output, const DocumentStyle *style, const Report *report);
