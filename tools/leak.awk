# Says in one line where a lost block was allocated, from LeakSanitizer's report. Fails if the report
# has no line of the classes. Usage: awk -f leak.awk REPORT

# An indirect leak is only a part of something that was lost.
/^(Direct|Indirect) leak/ {
    isFirstDirect = $1 == "Direct" && places == ""
}

isFirstDirect && $3 == "in" && $4 != "main" && match($0, /src\/[A-Za-z]+\.c:[0-9]+/) {
    places = places (places == "" ? "" : ", called from ") $4 " at " substr($0, RSTART, RLENGTH)
}

END {
    if (places == "") {
        exit 1
    }
    print "run: the asserts passed, but memory is never freed that was allocated by " places
}
