# shellcheck shell=sh disable=SC2034
# The compiler flags, written once for the build, exported stages and isa-objc.pc.

first_ffi_stage=7
first_objc_stage=11

base_flags='-g -fPIC -fexceptions -pthread -D_GNU_SOURCE'
c_standard=-std=gnu11
cxx_standard=-std=gnu++17
library_flags='-fvisibility=hidden -fno-semantic-interposition -fno-plt'

# Every method takes self and _cmd, whether or not it uses them.
warnings='-Wall -Wextra -Wno-unused-parameter -Werror=implicit-function-declaration'
# For the book's own code. A reader's program is spared these.
strict_warnings='-Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wundef'

objc_flags='-fobjc-runtime=macosx-10.15 -fobjc-exceptions -fblocks'
objc_flags="$objc_flags -include objc/objc-image.h"
arc_flags='-fobjc-arc -fobjc-arc-exceptions'

version=1.1.1
soname=libisa.so.${version%%.*}

# language_flags FILE prints the flags that its name calls for.
language_flags() {
    case $1 in *.mm) echo "$cxx_standard" ;; *) echo "$c_standard" ;; esac
    case $1 in *.m | *.mm) echo "$objc_flags" ;; esac
    case $1:${ARC-} in *.arc.m:* | *.arc.mm:* | *.m:1 | *.mm:1) echo "$arc_flags" ;; esac
}

# with_includes SOURCE COMMAND... adds to a command the include path of a stage's source:
# the public headers, and each layer's private ones by their bare names.
with_includes() {
    _layers=$1
    shift
    set -- "$@" "-I$_layers/include"
    for _layer in "$_layers"/[0-9][0-9]-*; do set -- "$@" -iquote "$_layer"; done
    "$@"
}
