// Chapter 3's scene, and what this chapter's figures add to it.
#pragma once

#include "../../code/04-caches/examples/manners.h"
#include "../03-method-lookup/scene.h"

enum { WITH_METHODS = INSPECT_METHODS | INSPECT_COMPACT };

// Leaves the note that a send would, and calls nothing.
static inline void lookUp(Class cls, const char *name) {
    class_getMethodImplementation(cls, sel_registerName(name));
}

// Registers spare names until the next would start at `ending`, counted modulo 8. That
// keeps the story the same however many selectors the runtime itself has.
static inline void registerAt(const char *name, uintptr_t ending) {
    static int spare = 100;
    for (;;) {
        SEL last = numbered("x", spare++);
        if (((uintptr_t)last + sizeof "x100") % 8 == ending) break;
    }
    sel_registerName(name);
}

// Animal, Dog and Cat after Dog's -speak has been swizzled.
static inline inspect_figure *drawManners(void (*swizzle)(Class, SEL, SEL)) {
    teachManners(swizzle);
    INSPECT_NAME(animalSpeak);
    INSPECT_NAME(politeSpeak);
    inspect_figure *figure = inspect_begin(stdout);
    Class classes[] = {Animal, Dog, Cat};
    for (int i = 0; i < 3; i++) {
        inspect_class(figure, classes[i], WITH_METHODS);
        inspect_mark(figure, classes[i], "sound", INSPECT_OMIT);
    }
    inspect_mark(figure, Dog, "politeSpeak", INSPECT_HIGHLIGHT);
    return figure;
}
