// Noting methods before anyone asks for them. All of it needs the runtime lock.
#pragma once

#include "cache.h"

// How many of its own methods the class has earned notes for: all of them, or none.
// Then the noting itself.
uint32_t prefill_count(Class cls);
void prefill_cache(Class cls);

static inline void prefill_ifEarned(Class cls) {
    if (prefill_count(cls) > 0) prefill_cache(cls);
}

// Notes a method, unless the cache has a note on its selector already.
void cache_storeIfNew(Class cls, Method method);
