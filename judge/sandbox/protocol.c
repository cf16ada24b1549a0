#include "sandbox/protocol.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

/* Not translated: only the compiler prints it. */
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "record sizes are not byte-swapped");

bool record_next(const char *bytes, size_t size, size_t *offset, Record *record) {
    if (size - *offset < RECORD_HEADER_SIZE)
        return false;
    const char *header = bytes + *offset;
    uint32_t content;
    memcpy(&content, header + 1, sizeof content);
    if (content > size - *offset - RECORD_HEADER_SIZE)
        return false;
    *record = (Record){.tag = *header, .data = header + RECORD_HEADER_SIZE, .size = content};
    *offset += RECORD_HEADER_SIZE + (size_t)content;
    return true;
}

typedef union AncillaryData {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(sizeof(struct ucred))];
} AncillaryData;

bool message_send(int socket, const void *message, size_t size, int descriptor) {
    struct iovec content = {.iov_base = (void *)message, .iov_len = size};
    struct msghdr packet = {.msg_iov = &content, .msg_iovlen = 1};
    AncillaryData ancillary = {.bytes = {0}};
    if (descriptor >= 0) {
        ancillary.header.cmsg_len = CMSG_LEN(sizeof descriptor);
        ancillary.header.cmsg_level = SOL_SOCKET;
        ancillary.header.cmsg_type = SCM_RIGHTS;
        memcpy(ancillary.bytes + CMSG_LEN(0), &descriptor, sizeof descriptor);
        packet.msg_control = &ancillary;
        packet.msg_controllen = CMSG_SPACE(sizeof descriptor);
    }
    ssize_t sent;
    while ((sent = sendmsg(socket, &packet, MSG_NOSIGNAL)) < 0 && errno == EINTR)
        continue;
    return sent == (ssize_t)size;
}

ssize_t message_receive(int socket, void *message, size_t size, int *descriptor, pid_t *sender) {
    struct iovec content = {.iov_base = message, .iov_len = size};
    AncillaryData ancillary = {.bytes = {0}};
    struct msghdr packet = {.msg_iov = &content,
                            .msg_iovlen = 1,
                            .msg_control = &ancillary,
                            .msg_controllen = sizeof ancillary};
    ssize_t got;
    while ((got = recvmsg(socket, &packet, MSG_CMSG_CLOEXEC)) < 0 && errno == EINTR)
        continue;
    int type = got > 0 && packet.msg_controllen > 0 ? ancillary.header.cmsg_type : 0;
    if (descriptor) {
        *descriptor = -1;
        if (type == SCM_RIGHTS)
            memcpy(descriptor, ancillary.bytes + CMSG_LEN(0), sizeof *descriptor);
    }
    if (sender) {
        struct ucred credentials = {0};
        if (type == SCM_CREDENTIALS)
            memcpy(&credentials, ancillary.bytes + CMSG_LEN(0), sizeof credentials);
        *sender = credentials.pid;
    }
    return got;
}
