#pragma once

#include "report/document.h"

/* GitHub's Markdown, in which no text that it is given becomes a link, a mention or an image. */
const DocumentStyle *markdown_style(void);
