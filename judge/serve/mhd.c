#include "serve/mhd.h"

#include <dlfcn.h>

#ifndef JUDGE_MHD_SONAME
#define JUDGE_MHD_SONAME "libmicrohttpd.so.12"
#endif

MhdLibrary mhd = {0};

bool mhd_load(Error *error) {
    void *library = dlopen(JUDGE_MHD_SONAME, RTLD_NOW | RTLD_LOCAL);
    bool loaded = library != NULL;
#define LOAD(name) loaded = loaded && (mhd.name = dlsym(library, "MHD_" #name));
    MHD_FUNCTIONS(LOAD)
    return loaded ||
           fail_judge(error, "the page needs libmicrohttpd (%s); install libmicrohttpd-dev",
                      "페이지를 열려면 libmicrohttpd가 필요합니다 (%s). libmicrohttpd-dev 패키지를 "
                      "설치하세요",
                      dlerror());
}

const char *mhd_header(struct MHD_Connection *connection, const char *name) {
    return mhd.lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

const char *mhd_argument(struct MHD_Connection *connection, const char *name) {
    return mhd.lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, name);
}

int mhd_socket(struct MHD_Connection *connection) {
    return mhd.get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}
