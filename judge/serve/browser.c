#include "serve/browser.h"

#include "base/file.h"
#include "serve/spawn.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

/* Not translated: commands, as in $BROWSER. Those for WSL open the browser of Windows. */
static const char WSL_OPENERS[] =
    "wslview:rundll32.exe url.dll,FileProtocolHandler:"
    "/mnt/c/Windows/System32/rundll32.exe url.dll,FileProtocolHandler",
                  LINUX_OPENERS[] = "xdg-open";

/* The address takes the place of a word "%s", or else comes last. No shell sees it. */
static bool start(const char *command, const char *address) {
    AUTO_LIST words = {0};
    AUTO_LIST argv = {0};
    if (file_exists(command))
        list_add(&words, command); /* a path may have spaces, as below "Program Files" */
    else
        list_split(&words, command, " ");
    for (size_t i = 0; i < words.count; i++)
        list_add(&argv, strcmp(words.items[i], "%s") == 0 ? address : words.items[i]);
    if (!list_contains(&words, "%s"))
        list_add(&argv, address);
    AUTO_CLOSE int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    return words.count > 0 && spawn_detached(argv.items[0], (const char *const *)argv.items,
                                             (const int[]){nothing, nothing, nothing}) > 0;
}

bool browser_open(const char *address) {
    AUTO_LIST commands = {0};
    const char *chosen = getenv("BROWSER");
    if (chosen)
        list_split(&commands, chosen, ":");
    if (getenv("WSL_DISTRO_NAME") || getenv("WSL_INTEROP"))
        list_split(&commands, WSL_OPENERS, ":");
    list_split(&commands, LINUX_OPENERS, ":");
    for (size_t i = 0; i < commands.count; i++)
        if (start(commands.items[i], address))
            return true;
    return false;
}
