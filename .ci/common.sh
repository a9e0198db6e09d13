# Shared by the CI steps, which run from the top of the checkout.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

install_packages() {
    if [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>&1 | sort -u) != installed ]]; then
        local as_root=(env DEBIAN_FRONTEND=noninteractive)
        ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
        "${as_root[@]}" apt-get update -qq || true
        "${as_root[@]}" apt-get install -qq --no-install-recommends "$@" >/dev/null
    fi
}

# Prints the library page's first code block in a language.
checkout=$PWD
from_manual() {
    python3 "$checkout/tests/manual/extract.py" "$1" "$checkout/docs/library.md"
}

# Builds everything under Clang, with ASan and UBSan. The argument is the optimization level.
build_sanitized() {
    CC=clang meson setup "$scratch/sanitized" -Dwerror=true -Dcurses=enabled -Dtests=enabled \
        -Doptimization="$1" -Db_sanitize=address,undefined -Db_lundef=false &&
        ninja -C "$scratch/sanitized"
}

# Tests that build. The arguments choose the suites.
test_sanitized() {
    UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1:exitcode=99 ASAN_OPTIONS=exitcode=99 \
        meson test -C "$scratch/sanitized" --print-errorlogs "$@"
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" && return 1; }
}
