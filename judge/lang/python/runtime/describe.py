"""Prints the real interpreter, its standard library and its package folders, one on each line."""

import os
import site
import sys

print(os.path.realpath(sys.executable))
print(os.path.dirname(os.__file__))
if site.ENABLE_USER_SITE:
    print(site.getusersitepackages())
print(*site.getsitepackages(), sep="\n")
