# Says in one line who lost what, from LeakSanitizer's report. Fails if the report names no function.
# Usage: awk -f leak.awk DRIVER.c REPORT
#
# The report shows where each lost block was allocated, and the driver's check at that line tells
# which function was on trial. The earliest such check is to blame, since the later ones rely on it.

# Notes, for each line of the driver, the function that its check names first.
FNR == NR {
    if (match($0, /check\("[A-Za-z_]+/)) {
        onTrial = substr($0, RSTART + 7, RLENGTH - 7)
    }
    onTrialAt[FNR] = onTrial
    next
}

# An indirect leak is only a part of something that was lost.
/^(Direct|Indirect) leak/ {
    isDirect = $1 == "Direct"
    maker = ""
}

isDirect && $3 == "in" && match($0, /src\/[A-Za-z]+\.c:[0-9]+/) {
    split(substr($0, RSTART + 4, RLENGTH - 4), place, /\.c:/)
    line = place[2] + 0
    if (place[1] != "PlayChutesAndLaddersGame") {
        if (maker == "") {
            maker = $4
            makerClass = place[1]
            makerLine = line
        }
        owner = place[1]
    } else if ($4 ~ /^test/ && maker != "" && (earliest == 0 || line < earliest)) {
        earliest = line
        verdict = blame(onTrialAt[line]) " lost " thing() ", allocated by " maker
        verdict = verdict " at src/" makerClass ".c:" makerLine
    }
}

function blame(suspect) {
    if (suspect ~ /_new/ || suspect !~ /_/) {
        return owner "_free"
    }
    return suspect " or " owner "_free"
}

function thing() {
    if (maker == "Player_setName") {
        return "a player's name"
    }
    if (makerClass != owner) {
        return (makerClass == "ArrayQueue" ? "an " : "a ") makerClass
    }
    return "memory of the " owner
}

END {
    if (verdict == "") {
        exit 1
    }
    print "run: the asserts passed, but there is a leak: " verdict
}
