// Precompiled for files that start by including what the site's starter file does.
#include <string>
#include <vector>

#include "glue.hpp"
