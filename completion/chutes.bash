# Bash completion for chutes. The program lists its own commands, options and values.

_chutes() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices before=()
    # Bash splits "--rules=sn" into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    ((COMP_CWORD == 1)) || before=("${COMP_WORDS[1]}" "$previous")
    if [[ $previous == *[\<\>] || $word == *[\<\>] ]]; then
        choices='<file>' word=${word##*[<>]}
    else
        choices=$("${COMP_WORDS[0]/#\~\//$HOME/}" --complete "${before[@]}" 2>/dev/null)
    fi

    mapfile -t COMPREPLY < <(compgen -W "${choices/<file>/}" -- "$word")
    if [[ $choices == *'<file>'* ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -F _chutes chutes
