# Bash completion for chutes. The options come from --help, so the two cannot drift apart.

_chutes() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices=
    # Bash splits "--rules=sn" into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    case $COMP_CWORD:$previous in
    1:*) choices='play judge board analyze simulate --help --version' ;;
    *:--board) choices='classic classic-48 empty' ;;
    *:--rules) choices='chutes snakes' ;;
    *:--overshoot) choices='stay win bounce' ;;
    *:--again) choices='never six doubles' ;;
    *:--dice) choices='1d6 2d6 3d6' ;;
    *:--start) choices='0 1' ;;
    *:--format) choices='grid text svg' ;;
    *)
        if [[ $word == -* ]]; then
            choices="--help $("${COMP_WORDS[0]}" "${COMP_WORDS[1]}" --help 2>/dev/null |
                sed -n 's/^  \(--[a-z-]*\).*/\1/p')"
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")

    if [[ $previous == --board ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -F _chutes chutes
