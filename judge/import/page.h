/* One problem as the site shows it: a saved page, a BaekjoonHub README, or text from the clipboard.
 */
#pragma once

#include "base/error.h"
#include "import/document.h"

enum { MAX_PAGE_BYTES = 16 << 20, MAX_ID_DIGITS = 18 };

typedef enum PageKind {
    PAGE_FUNCTION,
    PAGE_SQL,
    PAGE_STANDARD_INPUT,
    PAGE_OTHER_SITE,
} PageKind;

typedef struct Page {
    PageKind kind;
    bool recognised; /* laid out as the site or BaekjoonHub lays out a problem */
    char *id;        /* digits, or NULL */
    char *title;     /* may be NULL */
    char *starter;   /* the code in a saved page's editor, or NULL */
    long date;       /* of the submission that saved it, as yyyymmdd, or 0 */
    Document statement;
} Page;

#define AUTO_PAGE AUTO(page_free) Page

/* Fills an empty page from UTF-8 text. Text that is no problem at all gives a page that is not
 * `recognised`, rather than a failure. */
bool page_parse(const char *text, Page *page, Error *error);
void page_free(Page *page);

/* Why a page of any kind but PAGE_FUNCTION cannot be judged, in the current locale. */
const char *page_kind_reason(PageKind kind);
