cli_env = {'CHUTES': chutes.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
if get_option('b_sanitize') != 'none'
  cli_env += {'CHUTES_SANITIZED': '1'}
endif
programs = [chutes]
scripts = ['play', 'judge', 'board', 'reader', 'analyze', 'simulate', 'usage', 'faults', 'terminal',
           'manual', 'golden', 'house_rules', 'saves', 'design', 'own_boards', 'lists']

if not curses.found()
  skipped += {'frames': 'this build has no curses', 'table': 'this build has no curses'}
else
  stepped = executable('chutes-stepped', 'SteppedKeys.c', c_args: cli_args,
    objects: chutes.extract_all_objects(recursive: false), dependencies: [chutes_dep, curses])
  cli_env += {'CHUTES_STEPPED': stepped.full_path()}
  programs += stepped
  scripts = ['frames'] + scripts
  if find_program('tmux', required: false).found()
    scripts = ['table'] + scripts
  else
    skipped += {'table': 'tmux was not found'}
  endif
endif

foreach name : scripts
  test(name, python, args: ['-m', 'unittest', 'test_' + name],
    suite: 'cli', depends: programs, env: cli_env, timeout: 300, priority: 1,
    workdir: meson.current_source_dir())
endforeach
