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
    suite: name in slow_when_sanitized ? ['cli', 'slow'] : 'cli',
    depends: programs, env: cli_env, timeout: 300, priority: 1,
    workdir: meson.current_source_dir())
endforeach

# These tests compile students' code themselves, so they use nothing from this build.
coursework_tests = {}
flags = meson.project_source_root() / 'tools/flags.txt'
can_compile = 'pkg-config --exists check && cc "@$0" -E -x c /dev/null'
can_mark = 'command -v patch && bwrap --unshare-all --ro-bind / / true'
if run_command('sh', '-c', can_compile, flags, check: false).returncode() != 0
  skipped += {'mistakes and marking': 'Check was not found, or cc lacks a flag of tools/flags.txt'}
else
  coursework_tests += {'mistakes': 'test_driver'}
  if run_command('sh', '-c', can_mark, check: false).returncode() != 0
    skipped += {'marking': 'patch or bubblewrap was not found, or bubblewrap cannot start'}
  else
    coursework_tests += {
      'grade': 'test_grade.Grade',
      'marks': 'test_marks.Marks',
      'classroom': 'test_classroom.Classroom',
    }
  endif
endif

foreach name, module : coursework_tests
  test(name, python, args: ['-B', '-m', 'unittest', module],
    suite: 'marking', timeout: 600, priority: 2, workdir: meson.current_source_dir())
endforeach
