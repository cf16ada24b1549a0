#include "serve/listener.h"

#include "base/file.h"
#include "serve/serve.h"

#include <errno.h>
#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

static bool bind_to(int listener, int port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    return bind(listener, (struct sockaddr *)&address, sizeof address) == 0;
}

static bool start_listening(int listener, int port) {
    /* A restart can then have the same port at once. */
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0)
        return false;
    bool bound = port != SERVE_PORT_UNSET
                     ? bind_to(listener, port)
                     : bind_to(listener, SERVE_DEFAULT_PORT) || bind_to(listener, 0);
    return bound && listen(listener, SOMAXCONN) == 0;
}

int listener_open(int *port, Error *error) {
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    struct sockaddr_in address = {0};
    if (listener >= 0 && start_listening(listener, *port) &&
        getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    if (errno == EADDRINUSE || errno == EACCES)
        fail_input(error, "port %d is taken or reserved; give another --port, or 0 for any",
                   "%d번 포트는 사용 중이거나 예약되어 있습니다. --port에 다른 번호를 주거나, "
                   "아무 포트나 쓰려면 0을 주세요",
                   *port);
    else
        fail_system(error, "cannot listen on 127.0.0.1", "127.0.0.1에서 연결을 받을 수 없습니다");
    close_indirect(&listener);
    return -1;
}

/* Asks the kernel who owns the other end. False when it does not know, as when that is in Windows.
 */
static bool find_owner(const struct sockaddr_in *peer, const struct sockaddr_in *own, uid_t *user) {
    struct {
        struct nlmsghdr header;
        struct inet_diag_req_v2 request;
    } question = {
        {.nlmsg_len = sizeof question,
         .nlmsg_type = SOCK_DIAG_BY_FAMILY,
         .nlmsg_flags = NLM_F_REQUEST},
        {.sdiag_family = AF_INET,
         .sdiag_protocol = IPPROTO_TCP,
         .id = {.idiag_sport = peer->sin_port,
                .idiag_dport = own->sin_port,
                .idiag_src = {peer->sin_addr.s_addr},
                .idiag_dst = {own->sin_addr.s_addr},
                .idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}}},
    };
    struct {
        struct nlmsghdr header;
        struct inet_diag_msg socket;
    } answer = {0};
    AUTO_CLOSE int kernel = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
    if (kernel < 0 || send(kernel, &question, sizeof question, 0) < 0 ||
        recv(kernel, &answer, sizeof answer, MSG_DONTWAIT) != sizeof answer ||
        answer.header.nlmsg_type != SOCK_DIAG_BY_FAMILY)
        return false;
    /* A socket that is already closed has no inode, and is reported as root's. */
    *user = answer.socket.idiag_inode ? answer.socket.idiag_uid : (uid_t)-1;
    return true;
}

bool listener_is_from_stranger(int connection) {
    struct sockaddr_in peer = {0}, own = {0};
    if (getpeername(connection, (struct sockaddr *)&peer, &(socklen_t){sizeof peer}) != 0 ||
        getsockname(connection, (struct sockaddr *)&own, &(socklen_t){sizeof own}) != 0)
        return true;
    uid_t user;
    const char *behind_sudo = getenv("SUDO_UID");
    return find_owner(&peer, &own, &user) && user != 0 && user != geteuid() &&
           !(behind_sudo && user == strtoul(behind_sudo, NULL, 10));
}
