# These need Clang and a build with -fsanitize=fuzzer-no-link: see ./run in this folder.
if cc.get_id() == 'clang'
  fuzzers = {
    'Board': [],
    'Judge': files('../../src/cli/commands/JudgeInput.c'),
    'Save': files('../../src/cli/match/SavedGame.c', '../../src/cli/match/Record.c'),
  }
  foreach name, sources : fuzzers
    executable(name + 'Fuzz', name + 'Fuzz.c', sources,
      c_args: system_args, link_args: '-fsanitize=fuzzer',
      include_directories: private_headers, dependencies: chutes_dep, build_by_default: false)
  endforeach
endif
