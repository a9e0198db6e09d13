scripts = ['play', 'judge', 'board', 'analyze', 'simulate', 'usage', 'faults', 'terminal',
           'manual']
if curses.found()
  if find_program('tmux', required: false).found()
    scripts += 'table'
  else
    warning('tmux was not found, so the tests of the full-screen table are left out.')
  endif
endif

cli_env = {'CHUTES': chutes.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
if get_option('b_sanitize') != 'none'
  cli_env += {'CHUTES_SANITIZED': '1'}
endif

foreach name : scripts
  test(name, python, args: ['-m', 'unittest', 'test_' + name],
    suite: 'cli', depends: chutes, env: cli_env, timeout: 300,
    workdir: meson.current_source_dir())
endforeach
