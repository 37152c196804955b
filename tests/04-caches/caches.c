// What a cache holds, and that it stays true.
#include "../03-method-lookup/family.h"
#include "isa.h"

#define LEGS SELECTOR("legs")
#define FLY SELECTOR("fly")

static void makeFamilyWithLegs(void) {
    makeFamily();
    DEFINE(Animal, "-legs", "i@:", one);
}

static void learnTricks(Class cls, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++) {
        class_addMethod(cls, numberedSelector(i), (IMP)two, "i@:");
        class_getMethodImplementation(cls, numberedSelector(i));
    }
}

TEST(a_send_leaves_a_note_in_the_receivers_class_only, "Write it down") {
    makeFamilyWithLegs();
    // From chapter 12 on, a class with few methods notes its own without being asked.
    for (size_t i = 0; i < 8; i++)
        class_addMethod(Animal, numberedSelector(i), (IMP)two, "i@:");
    ck_assert_ptr_eq(Puppy->cache, &_objc_empty_cache);
    ck_assert_int_eq(ask(Puppy, LEGS), 1);
    ck_assert_ptr_null(cache_find(Dog, LEGS));
    ck_assert_ptr_null(cache_find(Animal, LEGS));
    Method note = cache_find(Puppy, LEGS);
    ck_assert_ptr_eq(note, class_getInstanceMethod(Animal, LEGS));
    ck_assert_ptr_null(_objc_empty_cache.buckets[0]);
    ck_assert_uint_eq(_objc_empty_cache.count, 0);
}

TEST(a_full_cache_doubles_and_keeps_every_note, "Filling and growing") {
    makeFamily();
    uint32_t capacity = 4;
    for (size_t count = 1; count <= 200; count++) {
        learnTricks(Animal, count, 1);
        class_getMethodImplementation(Dog, numberedSelector(count));
        if (count > (capacity <= 32 ? capacity / 4 * 3 : capacity / 2)) capacity *= 2;
        ck_assert_uint_eq(Dog->cache->count, count);
        ck_assert_uint_eq(Dog->cache->mask + 1, capacity);
    }
    for (size_t i = 1; i <= 200; i++)
        ck_assert_ptr_eq(method_getName(cache_find(Dog, numberedSelector(i))),
                         numberedSelector(i));
}

TEST(a_probe_wraps_round_from_the_last_bucket, "Finding the note") {
    makeFamily();
    size_t trick = 0;
    for (int bucket = 3; bucket < 6; bucket++, trick++) {
        while (((uintptr_t)numberedSelector(trick) & 3) != 3) trick++;
        learnTricks(Dog, trick, 1);
        ck_assert_ptr_nonnull(Dog->cache->buckets[bucket % 4]);
        ck_assert_ptr_eq(method_getName(cache_find(Dog, numberedSelector(trick))),
                         numberedSelector(trick));
    }
}

TEST(an_outgrown_cache_can_still_be_read, "No lock for readers") {
    makeFamily();
    learnTricks(Dog, 0, 3);
    cache_t *old = Dog->cache;
    Method before[4];
    memcpy(before, old->buckets, sizeof before);
    learnTricks(Dog, 3, 50);
    ck_assert_ptr_ne(Dog->cache, old);
    ck_assert_uint_eq(old->mask, 3);
    ck_assert_mem_eq(old->buckets, before, sizeof before);
}

TEST(classes_that_lack_a_selector_share_a_stand_in, "Remembering nothing") {
    makeFamilyWithLegs();
    Class classes[] = {Dog, Cat};
    for (int i = 0; i < 4; i++) {
        ask(classes[i % 2], LEGS);
        ck_assert(!class_respondsToSelector(classes[i % 2], FLY));
        ck_assert_ptr_null(class_getInstanceMethod(classes[i % 2], FLY));
    }
    ck_assert_ptr_nonnull(cache_find(Dog, FLY));
    ck_assert(method_isMissing(cache_find(Dog, FLY)));
    ck_assert_ptr_eq(cache_find(Dog, FLY), cache_find(Cat, FLY));
    ck_assert(class_getMethodImplementation(Dog, FLY) == (IMP)_objc_msgForward);
    ASSERT_STOPS("-[Dog fly]", ask(Dog, FLY));
}

static int initializations;

static void initializeAndSend(Class self, SEL _cmd) {
    initializations++;
    ck_assert_int_eq(ask(self, LEGS), 1);
    ck_assert_ptr_null(cache_find(self, LEGS));
}

TEST(nothing_is_cached_until_initialize_has_returned, "Filling and growing") {
    makeFamilyWithLegs();
    DEFINE(Cat, "+initialize", "v@:", initializeAndSend);
    ck_assert(class_respondsToSelector(Cat, LEGS));
    ck_assert_int_eq(initializations, 0);
    ask(Cat, LEGS);
    ck_assert_int_eq(initializations, 1);
    ck_assert_ptr_nonnull(cache_find(Cat, LEGS));
}

TEST(a_new_override_reaches_the_classes_below_it, "When the note is wrong") {
    makeFamilyWithLegs();
    Class classes[] = {Animal, Dog, Puppy, Cat};
    for (int i = 0; i < 4; i++) ask(classes[i], LEGS);
    DEFINE(Dog, "-legs", "i@:", two);
    int expected[] = {1, 2, 2, 1};
    for (int i = 0; i < 4; i++) ck_assert_int_eq(ask(classes[i], LEGS), expected[i]);
}

TEST(a_new_method_does_not_displace_a_nearer_one, "When the note is wrong") {
    makeFamily();
    DEFINE(Dog, "-legs", "i@:", two);
    ask(Puppy, LEGS);
    DEFINE(Animal, "-legs", "i@:", one);
    ck_assert_int_eq(ask(Puppy, LEGS), 2);
}

TEST(a_note_is_corrected_in_place, "When the note is wrong") {
    makeFamilyWithLegs();
    learnTricks(Puppy, 0, 2);
    ck_assert(!class_respondsToSelector(Puppy, FLY));
    cache_t *full = Puppy->cache;
    DEFINE(Animal, "-fly", "i@:", three);
    ck_assert_ptr_eq(Puppy->cache, full);
    ck_assert_uint_eq(full->count, 3);
    ck_assert_ptr_nonnull(cache_find(Puppy, numberedSelector(0)));
    ck_assert_ptr_null(cache_find(Cat, FLY));
    ck_assert_int_eq(ask(Puppy, FLY), 3);
}

TEST(a_root_instance_method_reaches_the_metaclasses, "The view from above") {
    makeFamily();
    SEND(id, Puppy, "class");
    ck_assert(!class_respondsToSelector(metaclass(Puppy), FLY));
    DEFINE(objc_getClass("NSObject"), "-fly", "i@:", three);
    ck_assert_int_eq(SEND(int, Puppy, "fly"), 3);
}

static Class nextBelow(Class top, Class current) {
    LOCK_RUNTIME();
    return class_nextBelow(top, current);
}

TEST(a_traversal_has_parents_first_and_stays_below_the_top, "The view from above") {
    makeFamily();
    ck_assert_ptr_eq(nextBelow(Animal, Animal), Cat);
    ck_assert_ptr_eq(nextBelow(Animal, Cat), Dog);
    ck_assert_ptr_eq(nextBelow(Animal, Dog), Puppy);
    ck_assert_ptr_null(nextBelow(Animal, Puppy));
    ck_assert_ptr_null(nextBelow(Cat, Cat));

    // A class can leave from the middle of its siblings, and then from either end.
    Class oldest = objc_allocateClassPair(Cat, "Manx", 0);
    Class older = objc_allocateClassPair(Cat, "Persian", 0);
    Class newer = objc_allocateClassPair(Cat, "Siamese", 0);
    Class newest = objc_allocateClassPair(Cat, "Tabby", 0);
    objc_disposeClassPair(newer);
    ck_assert_ptr_eq(nextBelow(Cat, newest), older);
    ck_assert_ptr_eq(older->data->previousSiblingClass, newest);
    objc_disposeClassPair(newest);
    ck_assert_ptr_eq(nextBelow(Cat, Cat), older);
    objc_disposeClassPair(oldest);
    ck_assert_ptr_null(nextBelow(Cat, older));
    objc_disposeClassPair(older);
    ck_assert_ptr_null(nextBelow(Cat, Cat));
    objc_disposeClassPair(objc_allocateClassPair(Nil, "Root", 0));
}
