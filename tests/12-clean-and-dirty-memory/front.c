// A new note takes the first bucket of its probe, and no other note is lost by that.
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "../03-method-lookup/family.h"
#include "isa.h"

#define HEADING "The newest note first"

static SEL firstTried(Class cls, SEL selector) {
    return cls->cache->buckets[(uintptr_t)selector & cls->cache->mask]->name;
}

static uint32_t fullBuckets(const cache_t *cache) {
    uint32_t full = 0;
    for (uint32_t i = 0; i <= cache->mask; i++) full += cache->buckets[i] != NULL;
    return full;
}

TEST(each_miss_comes_to_the_front_and_keeps_every_other_note, HEADING) {
    enum { TRICKS = 5000, MISSES = 300 };
    makeFamily();
    for (size_t i = 0; i < TRICKS; i++)
        if (test_random(2)) class_addMethod(Dog, numberedSelector(i), (IMP)one, "i@:");
    SEL asked[MISSES];
    for (size_t count = 0; count < MISSES;) {
        SEL selector = numberedSelector(test_random(TRICKS));
        if (cache_find(Puppy, selector)) continue;
        class_getMethodImplementation(Puppy, selector);
        asked[count++] = selector;
        ck_assert_ptr_eq(firstTried(Puppy, selector), selector);
        ck_assert_uint_eq(fullBuckets(Puppy->cache), count);
        for (size_t i = 0; i < count; i++) ck_assert(cache_find(Puppy, asked[i]));
    }
}

// The next selector that starts its probe where all the others from here do.
static SEL nextRival(void) {
    enum { MOST_BUCKETS = 64 };
    static size_t number;
    while ((uintptr_t)numberedSelector(number) % MOST_BUCKETS) number++;
    return numberedSelector(number++);
}

// A note that moved towards the front could pass a reader who was on the way to it.
TEST(asking_again_moves_no_note, HEADING) {
    makeFamily();
    SEL older = nextRival(), newer = nextRival();
    class_getMethodImplementation(Puppy, older);
    class_getMethodImplementation(Puppy, newer);
    ck_assert_ptr_null(class_getInstanceMethod(Puppy, older));
    ck_assert_ptr_eq(firstTried(Puppy, older), newer);
}

enum { BREEDS = 2000, RIVALS = 24 };

static SEL rivals[RIVALS];
static Class breeds[BREEDS];
static atomic_int notesMade, misses;
static atomic_bool started;

// Keeps asking for the newest note, which is the next to be displaced.
static void *watchNewestNote(void *unused) {
    started = true;
    for (int made; (made = notesMade) < BREEDS * RIVALS;)
        if (made &&
            !cache_find(breeds[(made - 1) / RIVALS], rivals[(made - 1) % RIVALS]))
            misses++;
    return NULL;
}

TEST(a_reader_never_misses_the_note_that_is_being_displaced, HEADING) {
    makeFamily();
    for (size_t i = 0; i < RIVALS; i++) rivals[i] = nextRival();
    for (size_t i = 0; i < BREEDS; i++)
        breeds[i] = makeClass(sel_getName(numberedSelector(i)), Dog);
    pthread_t reader;
    ck_assert_int_eq(pthread_create(&reader, NULL, watchNewestNote, NULL), 0);
    while (!started) sched_yield();
    for (int i = 0; i < BREEDS * RIVALS; i++, notesMade++)
        class_getMethodImplementation(breeds[i / RIVALS], rivals[i % RIVALS]);
    pthread_join(reader, NULL);
    ck_assert_int_eq(misses, 0);
}
