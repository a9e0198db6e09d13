#!/bin/sh
# Builds the coursework in a folder with plain cc, and runs its driver. It leaves nothing behind.
# Usage: tools/driver.sh FOLDER
set -eu
cd "$1"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM

checks='-fsanitize=address,undefined -fno-sanitize-recover=all'
# Older sanitizers crash now and then if Linux loads the program at a random address.
[ "$(uname)" != Linux ] || checks="$checks -no-pie"

# shellcheck disable=SC2086 # the compiler and its flags are meant to be split
compile() { ${CC:-cc} -std=c11 -g -Wall -Wextra $checks "$@"; }

# A compiler may know the flags and lack their library, and the system may refuse the leak check.
can_check() {
    export ASAN_OPTIONS="detect_leaks=$1"
    echo 'int main(void) { return 0; }' | compile -x c - -o "$scratch/probe" && "$scratch/probe"
} >/dev/null 2>&1

if can_check 1; then
    :
elif can_check 0; then
    echo 'run: note: AddressSanitizer cannot look for leaks here, so a leak will pass' >&2
else
    checks=
    echo 'run: note: this compiler has no AddressSanitizer and UBSan, so a leak or a misuse of' \
        'memory may pass' >&2
fi

compile -Iinclude src/*.c -o "$scratch/PlayChutesAndLaddersGame"
cd "$scratch"
./PlayChutesAndLaddersGame || {
    echo 'run: the driver failed; the cause is above' >&2
    exit 1
}
