# Bash completion for chutes. The program lists its own commands, options and values.

_chutes() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choice choices before=()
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

    [[ $choices != *'<file>'* ]] || compopt -o filenames 2>/dev/null
    COMPREPLY=()
    while IFS= read -r choice; do
        COMPREPLY+=("$choice")
    done < <(
        compgen -W "${choices/<file>/}" -- "$word"
        [[ $choices != *'<file>'* ]] || compgen -f -- "$word"
    )
}

complete -F _chutes chutes
