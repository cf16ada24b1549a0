/* Found before the library's own, which in g++ 16 leaves out the assert that older ones give. */
#include_next <bits/stdc++.h>

#include <cassert>
