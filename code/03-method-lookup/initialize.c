// Sends +initialize to each class once, superclass first, before any other message.
//
// A class is claimed by the first thread to reach it. That thread may go on to message
// the class; every other thread waits until the class is marked initialized.
#include "isa.h"

#include <pthread.h>

typedef struct claim {
    Class cls;
    pthread_t thread;
    bool wasAbandoned; // by a thread that did not survive fork()
    struct claim *next;
} claim_t;

// The classes whose +initialize is running. The runtime lock guards it.
static claim_t *claims;

// The link that points to the class's claim, or the NULL link at the end of the list.
static claim_t **findClaim(Class cls) {
    claim_t **link = &claims;
    while (*link && (*link)->cls != cls) link = &(*link)->next;
    return link;
}

static bool hasReturned(Class cls) {
    return class_hasFlag(cls->isa, CLASS_INITIALIZE_RETURNED);
}

// A class that finishes inside its superclass's +initialize has to wait for it. It is
// opened by the first message that comes after both are over.
static void openIfReady(Class cls) {
    if (!hasReturned(cls)) return;
    if (cls->superclass && !class_isInitialized(cls->superclass)) return;
    class_setFlag(cls->isa, CLASS_INITIALIZED);
#if CHAPTER >= 12
    prefill_ifEarned(cls);
    prefill_ifEarned(cls->isa);
#endif
}

// Returns a new claim if it falls to this thread to send +initialize.
static claim_t *claimOrWait(Class cls) {
    LOCK_RUNTIME();
    while (!hasReturned(cls)) {
        claim_t **link = findClaim(cls);
        if (!*link) {
            *link = allocate(sizeof **link);
            **link = (claim_t){.cls = cls, .thread = pthread_self()};
            return *link;
        }
        if ((*link)->wasAbandoned)
            runtime_stop("+[%s initialize] was running on another thread during fork()",
                         class_getName(cls));
        if (pthread_equal((*link)->thread, pthread_self())) break;
        runtime_wait();
    }
    openIfReady(cls);
    return NULL;
}

static void dropClaim(claim_t *claim) {
    *findClaim(claim->cls) = claim->next;
    free(claim);
}

static void finish(claim_t **claim) {
    if (!*claim) return;
    LOCK_RUNTIME();
    class_setFlag((*claim)->cls->isa, CLASS_INITIALIZE_RETURNED);
    openIfReady((*claim)->cls);
    dropClaim(*claim);
}

static IMP findInitializer(Class cls) {
    LOCK_RUNTIME();
    // Not class_walk, which would go on to the root's instance methods.
    for (Class meta = cls->isa; class_isMeta(meta); meta = meta->superclass) {
        Method method = class_findOwnMethod(meta, SELECTOR("initialize"));
        if (method) return method_getImplementation(method);
    }
    return NULL;
}

void class_initialize(Class cls) {
    if (class_isInitialized(cls)) return;
    Class meta = class_isMeta(cls) ? cls : cls->isa;
    cls = class_data(meta)->nonMeta;
    if (cls->superclass) class_initialize(cls->superclass);

    // However +initialize ends, the waiting threads must be let go.
    AT_SCOPE_EXIT(finish) claim_t *claim = claimOrWait(cls);
    IMP initializer = claim ? findInitializer(cls) : NULL;
    if (initializer) ((void (*)(Class, SEL))initializer)(cls, SELECTOR("initialize"));
}

static bool isOurs(const claim_t *claim) {
    return claim && !claim->wasAbandoned &&
           pthread_equal(claim->thread, pthread_self());
}

// As in class_initialize, a claim is on the class that the metaclass names.
bool class_isOpenToThisThread(Class cls) {
    if (class_isInitialized(cls)) return true;
    LOCK_RUNTIME();
    for (cls = cls->data->nonMeta; cls && !class_isInitialized(cls);
         cls = cls->superclass)
        if (!hasReturned(cls) && !isOurs(*findClaim(cls->isa->data->nonMeta)))
            return false;
    return true;
}

// An +initialize that does nothing cannot be half done, so the child can start again.
static void abandonOtherThreadsClaims(void) {
    for (claim_t *claim = claims, *next; claim; claim = next) {
        next = claim->next;
        if (isOurs(claim)) continue;
        claim->wasAbandoned = true;
        if (nsobject_doesNothing(findInitializer(claim->cls))) dropClaim(claim);
    }
}

void initialize_start(void) { pthread_atfork(NULL, NULL, abandonOtherThreadsClaims); }
