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

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" && return 1; }
}
