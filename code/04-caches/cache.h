// Each class's notes on the lookups that it has made.
//
// Writers hold the runtime lock, and readers take none. That is safe because
//  - a bucket is one word, so a reader sees the old method or the new, never a mixture;
//  - a full bucket is never emptied, so no probe is ever cut short;
//  - a full cache is replaced, and the old one is not freed until the class is.
#pragma once

#include "lookup.h"

// Invariant: at least one bucket is NULL, so every probe ends.
typedef struct cache {
    uint32_t mask; // the number of buckets, a power of two, less one
    uint32_t count;
    Method buckets[];
} cache_t;

// Every class starts with this one, which has a single bucket and never fills it.
OBJC_EXPORT cache_t _objc_empty_cache;

// The selector's address is its hash.
static inline Method cache_find(Class cls, SEL selector) {
    cache_t *cache = LOAD(cls->cache);
    Method *buckets = cache->buckets; // worked out while the mask is on its way
    for (uintptr_t i = (uintptr_t)selector;; i++) {
        Method method = LOAD(buckets[i & cache->mask]);
        if (RARELY(!method) || USUALLY(method->name == selector)) return method;
    }
}

// Notes the result of a walk, and returns it. NULL becomes a method that is missing.
Method cache_remember(Class cls, SEL selector, Method found);

// Redoes every note on the selector, in the class and in all that inherit from it.
void cache_correctBelow(Class top, SEL selector);

// The links from a class down to its subclasses. All three need the runtime lock.
void class_linkToSuperclass(Class cls);
void class_unlinkFromSuperclass(Class cls);
Class class_nextBelow(Class top, Class current);

// Visits `top` and everything that inherits from it, each class before its subclasses.
#define FOR_EACH_DESCENDANT(cls, top)                                                  \
    for (Class cls = top; cls; cls = class_nextBelow(top, cls))
