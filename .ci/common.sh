# Shared by the CI steps, which run from the top of the checkout.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" && return 1; }
}
