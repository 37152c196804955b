// A new note takes its first bucket from an older one.
#include "../04-caches/scene.h"

static void drawFrame(const char *newcomer, const char *displaced) {
    inspect_figure *figure = inspect_begin(stdout);
    inspect_class(figure, Puppy, INSPECT_COMPACT | INSPECT_CACHE);
    inspect_mark(figure, INSPECT_CACHE_OF(Puppy), displaced, INSPECT_HIGHLIGHT);
    if (newcomer)
        inspect_mark(figure, INSPECT_CACHE_OF(Puppy), newcomer, INSPECT_HIGHLIGHT);
    inspect_end(figure);
}

int main(void) {
    registerAt("speak", 1);
    registerAt("sound", 2);
    registerAt("fetch", 1);
    defineCast();
    class_addMethod(Dog, SELECTOR("fetch"), (IMP)rest, "v@:");
    lookUp(Puppy, "speak");
    lookUp(Puppy, "sound");
    drawFrame(NULL, "speak");
    lookUp(Puppy, "fetch");
    drawFrame("fetch", "speak");
}
