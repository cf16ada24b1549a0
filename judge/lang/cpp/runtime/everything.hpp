// Precompiled for files that start by including the whole library.
#include <bits/stdc++.h>

#include "glue.hpp"
