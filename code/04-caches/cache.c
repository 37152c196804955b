// Fills the caches and keeps them true. All of it runs under the runtime lock.
#include "isa.h"

#include <assert.h>

enum { FIRST_CAPACITY = 4, SMALL_CAPACITY = 32 };

cache_t _objc_empty_cache = {.buckets = {NULL}};

// The bucket that has this selector, or the empty one where it belongs.
static Method *findBucket(cache_t *cache, SEL selector) {
    for (uintptr_t i = (uintptr_t)selector;; i++) {
        Method *bucket = &cache->buckets[i & cache->mask];
        if (!*bucket || (*bucket)->name == selector) return bucket;
    }
}

// Few classes have a large cache, so those few can afford to keep their probes short.
static uint32_t mostNotes(uint32_t capacity) {
    return capacity <= SMALL_CAPACITY ? capacity / 4 * 3 : capacity / 2;
}

static bool isFull(const cache_t *cache) {
    return cache->count >= mostNotes(cache->mask + 1);
}

// A reader may still be in the old cache, so it stays with the class's other memory.
// The old ones together have fewer buckets than the new one.
static void grow(Class cls) {
    cache_t *old = cls->cache;
    uint32_t capacity = old->mask ? 2 * (old->mask + 1) : FIRST_CAPACITY;
#if CHAPTER >= 12
    for (uint32_t wanted = old->count + prefill_count(cls);
         mostNotes(capacity) <= wanted;)
        capacity *= 2;
#endif
    cache_t *cache = class_allocate(cls, sizeof *cache + capacity * sizeof(Method));
    cache->mask = capacity - 1;
    cache->count = old->count;
    for (uint32_t i = 0; i <= old->mask; i++)
        if (old->buckets[i])
            *findBucket(cache, old->buckets[i]->name) = old->buckets[i];
    PUBLISH(cls->cache, cache);
}

static void store(Class cls, Method method) {
    if (!cache_find(cls, method->name)) {
        if (isFull(cls->cache)) grow(cls);
        cls->cache->count++;
    }
    PUBLISH(*findBucket(cls->cache, method->name), method);
}
#if CHAPTER >= 12

void cache_storeIfNew(Class cls, Method method) {
    if (!cache_find(cls, method->name)) store(cls, method);
}

// Swaps a new note with the one in the first bucket of its probe. The old note is
// copied before it is overwritten, so a reader always finds it in one or the other.
static void moveToFront(cache_t *cache, Method note) {
    Method *front = &cache->buckets[(uintptr_t)note->name & cache->mask];
    PUBLISH(*findBucket(cache, note->name), *front);
    PUBLISH(*front, note);
}
#endif

// A bucket can only hold a method, so "there is none" has to be a method too. All the
// classes that lack a selector share one.
static Method standIn(SEL selector) {
    static table_t standIns;
    table_entry_t *entry = table_insert(&standIns, selector);
    if (!entry->value) {
        Method missing = allocate(sizeof *missing);
        *missing = (struct objc_method){selector, NULL, (IMP)_objc_msgForward};
        entry->value = missing;
    }
    return entry->value;
}

Method cache_remember(Class cls, SEL selector, Method found) {
    assert(runtime_isLocked());
    Method method = found ? found : standIn(selector);
    // A hit skips every check, so other threads would run ahead of +initialize.
#if CHAPTER >= 12
    if (!class_isInitialized(cls)) return method;
    bool isNew = !cache_find(cls, selector);
    bool shouldPrefill = isFull(cls->cache) && prefill_count(cls) > 0;
    store(cls, method);
    if (isNew) moveToFront(cls->cache, method);
    if (shouldPrefill) prefill_cache(cls);
#else
    if (class_isInitialized(cls)) store(cls, method);
#endif
    return method;
}

// A walk trusts the caches above it, so those have to be corrected first.
void cache_correctBelow(Class top, SEL selector) {
    FOR_EACH_DESCENDANT (cls, top)
        if (cache_find(cls, selector)) store(cls, class_walk(cls, selector));
}
