# These need Clang and a build with -fsanitize=fuzzer-no-link: see ./run in this folder.
if cc.get_id() == 'clang'
  fuzzers = {
    'Board': [],
    'Judge': ['base/JudgeInput.c', 'base/Input.c', 'base/Digits.c', 'base/System.c'],
    'Save': ['play/SavedGame.c', 'play/Match.c', 'base/Setup.c', 'base/Input.c', 'base/Digits.c', 'base/System.c'],
  }
  foreach name, parts : fuzzers
    sources = []
    foreach part : parts
      sources += files('../../src/cli' / part)
    endforeach
    executable(name + 'Fuzz', name + 'Fuzz.c', sources,
      c_args: system_args, link_args: '-fsanitize=fuzzer',
      include_directories: private_headers, dependencies: chutes_dep, build_by_default: false)
  endforeach
endif
