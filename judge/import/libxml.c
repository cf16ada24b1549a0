#include "import/libxml.h"

#include <dlfcn.h>
#include <libxml/HTMLparser.h>
#include <limits.h>
#include <pthread.h>
#include <string.h>

#ifndef JUDGE_LIBXML_SONAME
#define JUDGE_LIBXML_SONAME "libxml2.so.2"
#endif

static struct {
    __typeof__(htmlReadMemory) *read;
    __typeof__(xmlFreeDoc) *free; /* NULL when loading failed */
    Error failure;
} library;

static void load(void) {
    void *handle = dlopen(JUDGE_LIBXML_SONAME, RTLD_LAZY | RTLD_LOCAL);
    __typeof__(xmlInitParser) *initialise = handle ? dlsym(handle, "xmlInitParser") : NULL;
    library.read = initialise ? dlsym(handle, "htmlReadMemory") : NULL;
    library.free = library.read ? dlsym(handle, "xmlFreeDoc") : NULL;
    if (library.free)
        initialise();
    else
        fail_judge(&library.failure, "reading HTML needs libxml2 (%s); install the package libxml2",
                   "HTML을 읽으려면 libxml2가 필요합니다 (%s). libxml2 패키지를 설치하세요",
                   dlerror());
}

xmlDoc *libxml_parse_html(const char *text, Error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (library.free == NULL) {
        *error = library.failure;
        return NULL;
    }
    /* The text has been decoded already, so a <meta charset> in it may be out of date. */
    int options = HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                  HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
    size_t size = strlen(text);
    xmlDoc *tree = size <= INT_MAX ? library.read(text, (int)size, NULL, "UTF-8", options) : NULL;
    if (tree == NULL)
        fail_input(error, "this is not readable HTML; save the problem's page again",
                   "읽을 수 있는 HTML이 아닙니다. 문제 페이지를 다시 저장하세요");
    return tree;
}

void libxml_free(xmlDoc *tree) {
    library.free(tree);
}

bool libxml_is(const xmlNode *node, const char *tag) {
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, tag) == 0;
}

const char *libxml_attribute(const xmlNode *node, const char *name) {
    if (node->type != XML_ELEMENT_NODE)
        return "";
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        const xmlNode *value = attribute->children;
        if (strcmp((const char *)attribute->name, name) == 0 && value && value->content)
            return (const char *)value->content;
    }
    return "";
}

bool libxml_has_class(const xmlNode *node, const char *name) {
    const char *word = libxml_attribute(node, "class");
    while (*word) {
        size_t size = strcspn(word, " \t\n");
        if (size == strlen(name) && strncmp(word, name, size) == 0)
            return true;
        word += size + strspn(word + size, " \t\n");
    }
    return false;
}

const xmlNode *libxml_next(const xmlNode *node, const xmlNode *root) {
    if (node->children && (node == root || node->type == XML_ELEMENT_NODE))
        return node->children;
    while (node != root && node->next == NULL)
        node = node->parent;
    return node == root ? NULL : node->next;
}
