// Puppy's cache fills and grows. Where each selector lands is up to its address.
#include "isa.h"
#include "scene.h"

enum { OUTGROWN = 1 };

static void drawOutgrown(inspect_figure *figure, const cache_t *cache) {
    inspect_box(figure, OUTGROWN, INSPECT_GHOST_BOX, "outgrown");
    for (uint32_t i = 0; i <= cache->mask; i++) {
        Method method = cache->buckets[i];
        inspect_cells(figure, OUTGROWN, (char[]){(char)('0' + i), '\0'},
                      method ? sel_getName(method->name) : "");
    }
    inspect_place(figure, OUTGROWN, 2, 0);
}

static void drawFrame(const char *name, const cache_t *before) {
    inspect_figure *figure = inspect_begin(stdout);
    inspect_class(figure, Puppy, INSPECT_COMPACT | INSPECT_CACHE);
    inspect_place(figure, Puppy, 0, 0);
    if (name) {
        uintptr_t mask = Puppy->cache->mask;
        inspect_mark(figure, INSPECT_CACHE_OF(Puppy), name, INSPECT_HIGHLIGHT);
        inspect_caption(figure, "%s & %zu = %zu", name, (size_t)mask,
                        (size_t)((uintptr_t)sel_registerName(name) & mask));
        if (before->count && before != Puppy->cache) drawOutgrown(figure, before);
    }
    inspect_end(figure);
}

int main(void) {
    const char *names[] = {"speak", "sound", "fetch", "sleep"};
    uintptr_t endings[] = {1, 3, 7, 4};
    for (int i = 0; i < 4; i++) registerAt(names[i], endings[i]);
    defineCast();
    class_addMethod(Dog, SELECTOR("fetch"), (IMP)rest, "v@:");
    class_addMethod(Animal, SELECTOR("sleep"), (IMP)rest, "v@:");
    drawFrame(NULL, NULL);
    for (int i = 0; i < 4; i++) {
        const cache_t *before = Puppy->cache;
        lookUp(Puppy, names[i]);
        drawFrame(names[i], before);
    }
}
