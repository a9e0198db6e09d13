#!/bin/sh
# Builds the coursework in a folder with plain cc, and runs its driver. It leaves nothing behind.
# Usage: tools/driver.sh FOLDER [SEED]
set -eu
tools=$(CDPATH='' cd "$(dirname "$0")" && pwd)
cd "$1"
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM

flags=$(cat "$tools/flags.txt")
leave_out() { flags=$(echo "$flags" | grep -v "$1"); }

# shellcheck disable=SC2086 # the compiler and its flags are meant to be split
compile() { ${CC:-cc} $flags "$@"; }

# A compiler may know the flags and lack their library, and the system may refuse the leak check.
can_check() {
    export ASAN_OPTIONS="detect_leaks=$1:hard_rss_limit_mb=1000:allow_addr2line=1"
    echo 'int main(void) { return 0; }' | compile -x c - -o "$scratch/probe" && "$scratch/probe"
} >/dev/null 2>&1

compile -E -x c /dev/null >/dev/null 2>&1 || leave_out auto-var-init # which came with GCC 12
if can_check 1; then
    :
elif can_check 0; then
    echo 'run: note: AddressSanitizer cannot look for leaks here, so a leak will pass' >&2
else
    leave_out sanitize
    echo 'run: note: this compiler has no AddressSanitizer and UBSan, so a leak or a misuse of' \
        'memory may pass' >&2
fi

compile -Iinclude src/*.c "$tools/marking/checks/NoPauses.c" -o "$scratch/PlayChutesAndLaddersGame"
cd "$scratch"

# A student's endless loop must neither hang nor fill the disk. The driver takes a blink and prints
# a few kB, so it gets 10 seconds and 10,000 blocks for each file.
(ulimit -f 10000 && exec ./PlayChutesAndLaddersGame "$@") </dev/null >out 2>err &
driver=$!
trap 'kill -KILL $driver 2>/dev/null || :; exit 130' HUP INT TERM
verdict='failed'
tenths=0
while kill -0 $driver 2>/dev/null; do
    sleep 0.1
    tenths=$((tenths + 1))
    if [ $tenths = 100 ]; then
        verdict='was stopped after 10 seconds, as in an endless loop,'
        kill -ABRT $driver # to which it answers with the square or the roll that it had reached
    elif [ $tenths = 110 ]; then
        kill -KILL $driver
    fi
done 2>/dev/null
status=0
wait $driver 2>/dev/null || status=$?

# Shows the two ends of a file, since a student's own printing may have made it huge.
abridge() {
    if [ "$(wc -c <"$1")" -le "$2" ]; then
        cat "$1"
    else
        head -c $(($2 / 2)) "$1" && printf '\n[...]\n' && tail -c $(($2 / 2)) "$1"
    fi
}

# Status 0 is not enough, since a class may have ended the program early.
if grep -aq '^All asserts passed' out; then
    abridge out 200000
    if [ $status = 0 ] || ! awk -f "$tools/leak.awk" err >&2; then
        abridge err 8000 >&2
    fi
    [ $status = 0 ] || exit 1
    exit 0
fi
abridge out 8000
abridge err 8000 >&2
[ $status != 2 ] || [ -s out ] || exit 2
if [ $status -gt 128 ] && [ "$(kill -l $status 2>/dev/null)" = XFSZ ]; then
    verdict='was stopped for printing megabytes, as in an endless loop,'
elif [ $status = 0 ]; then
    verdict='was ended early by the coursework,'
fi
echo "run: the driver $verdict while checking $(sed -n 's/.*Checking //p' out | tail -n 1)" >&2
exit 1
