// What a send costs, by how long ago its class made the note.
#include "../../04-caches/examples/kennel.h"
#include "isa.h"

enum { TRICKS = 4096, BREEDS = 50, NOTES = 48, GROUP = NOTES / 3, SENDS = 100000 };

static id dogs[BREEDS];
static SEL sent[BREEDS][NOTES];

// The receiver and the selectors of the loop that is being timed.
static id receiver;
static const SEL *group;

static uintptr_t sendInTurn(int i) {
    SEND_SELECTOR(void, receiver, group[i % GROUP]);
    return 0;
}

// Mixed only once, the numbers make a pattern that the processor can learn.
static uintptr_t sendAtRandom(int i) {
    return sendInTurn((int)(hash_mix(hash_mix(i)) % GROUP));
}

static int looksFor(const cache_t *cache, SEL selector) {
    uintptr_t start = (uintptr_t)selector, i = start;
    while (cache->buckets[i & cache->mask]->name != selector) i++;
    return (int)(i - start) + 1;
}

static void measure(const char *age, int firstNote) {
    double looks = 0, inTurn = 0, atRandom = 0;
    for (int breed = 0; breed < BREEDS; breed++) {
        receiver = dogs[breed];
        group = &sent[breed][firstNote];
        for (int i = 0; i < GROUP; i++)
            looks += looksFor(object_getClass(receiver)->cache, group[i]);
        inTurn += timeEach(sendInTurn, SENDS);
        atRandom += timeEach(sendAtRandom, SENDS);
    }
    printf("%s %d %7.2f %6.1f ns %8.1f ns\n", age, GROUP, looks / (BREEDS * GROUP),
           inTurn / BREEDS, atRandom / BREEDS);
}

// A breed has no methods of its own, so nothing is prefilled.
static void raiseDog(int breed) {
    dogs[breed] = class_createInstance(newBreed(Dog), 0);
    for (int i = 0; i < NOTES; i++) {
        sent[breed][i] = numbered("Dog", (int)(hash_mix(breed * NOTES + i) % TRICKS));
        SEND_SELECTOR(void, dogs[breed], sent[breed][i]);
    }
}

int main(void) {
    defineCast();
    teachTricks(Dog, TRICKS);
    for (int breed = 0; breed < BREEDS; breed++) raiseDog(breed);
    puts("notes       looks   in turn   at random");
    measure("oldest", 0);
    measure("middle", GROUP);
    measure("newest", NOTES - GROUP);
    for (int breed = 0; breed < BREEDS; breed++) object_dispose(dogs[breed]);
}
