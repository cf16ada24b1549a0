/* The processes below a judge. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

typedef struct Family {
    pid_t members[64]; /* each after its parent */
    size_t count;
} Family;

/* Waits until a descendant of `pid` has used some CPU time, and lists them all. */
Family family_when_busy(pid_t pid);
/* Fails the test unless all end within some seconds. */
void family_assert_gone(const Family *family);

/* From now on, a process below this test whose parent ends becomes the test's own child. */
void family_adopt_orphans(void);
/* Fails the test unless all of its children end within some seconds. It kills those that do not. */
void family_assert_no_orphans(void);
