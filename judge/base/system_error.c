#include "base/system_error.h"

#include "base/alloc.h"

#include <errno.h>
#include <string.h>

static const struct {
    int number;
    const char *korean;
} ERRORS[] = {
    {EPERM, "허용되지 않는 동작입니다"},
    {ENOENT, "그런 파일이나 폴더가 없습니다"},
    {ESRCH, "그런 프로세스가 없습니다"},
    {EIO, "입출력 오류입니다"},
    {E2BIG, "인수가 너무 깁니다"},
    {ENOEXEC, "실행할 수 있는 형식이 아닙니다"},
    {EBADF, "열려 있지 않은 파일입니다"},
    {EAGAIN, "자원이 일시적으로 부족합니다"},
    {ENOMEM, "메모리가 부족합니다"},
    {EACCES, "권한이 없습니다"},
    {EBUSY, "다른 곳에서 사용 중입니다"},
    {EEXIST, "파일이 이미 있습니다"},
    {EXDEV, "다른 파일 시스템에 있습니다"},
    {ENOTDIR, "폴더가 아닙니다"},
    {EISDIR, "파일이 아니라 폴더입니다"},
    {EINVAL, "잘못된 인수입니다"},
    {ENFILE, "시스템에 열린 파일이 너무 많습니다"},
    {EMFILE, "열린 파일이 너무 많습니다"},
    {EFBIG, "파일이 너무 큽니다"},
    {ENOSPC, "디스크에 남은 공간이 없습니다"},
    {EROFS, "읽기 전용 파일 시스템입니다"},
    {EPIPE, "받는 쪽이 닫혔습니다"},
    {ENAMETOOLONG, "파일 이름이 너무 깁니다"},
    {ENOSYS, "이 커널에는 없는 기능입니다"},
    {ENOTEMPTY, "폴더가 비어 있지 않습니다"},
    {ELOOP, "심볼릭 링크가 너무 많이 이어집니다"},
    {EOPNOTSUPP, "지원하지 않는 동작입니다"},
    {ECONNRESET, "상대가 연결을 끊었습니다"},
    {EDQUOT, "디스크 할당량을 넘었습니다"},
};

/* Not translated: this is where the C library's English gets its Korean. */
Translation system_error_text(int number) {
    const char *korean = strerrorname_np(number);
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (ERRORS[i].number == number)
            korean = ERRORS[i].korean;
    return (Translation){strerror(number), korean ? korean : "알 수 없는 오류입니다"};
}
