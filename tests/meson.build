# Suites that cannot run here, each with its reason.
skipped = {}

# Under sanitizers these take minutes together, so there they run only before a release.
slow_when_sanitized = [
  'analyze', 'design', 'faults', 'frames', 'house_rules', 'lists', 'reader', 'simulate', 'terminal',
  'Agreement', 'Allocation', 'Analysis', 'Design', 'GameOptions', 'GameProperties', 'Simulation',
]

check = dependency('check', required: false, allow_fallback: false)
if not check.found() and get_option('tests').enabled()
  # Check ships no meson.build, so the wrap is built through CMake. Nothing is downloaded
  # unless the tests were asked for by name.
  cmake = import('cmake')
  check_options = cmake.subproject_options()
  # Subunit is not needed, and Debian's source comes with a check.h made without it.
  check_options.add_cmake_defines({'BUILD_TESTING': false, 'HAVE_SUBUNIT': false})
  check_options.set_override_option('werror', 'false')
  check_options.set_override_option('warning_level', '0')
  check_options.set_override_option('c_std', 'gnu11')
  check_options.set_install(false)
  check_wrap = cmake.subproject('check', options: check_options)
  check = declare_dependency(
    dependencies: [check_wrap.dependency('check', include_type: 'system'), system_deps])
endif

subdir('course')
if check.found()
  subdir('unit')
else
  skipped += {'Check suites': 'Check was not found; install it, or pass -Dtests=enabled'}
endif

python = find_program('python3')
subdir('cli')
subdir('manual')
subdir('bench')
subdir('fuzz')

foreach name, reason : skipped
  warning('The test "@0@" will be skipped: @1@.'.format(name, reason))
  test(name, python, args: ['-c', 'import sys; print(sys.argv[1]); sys.exit(77)', reason])
endforeach
