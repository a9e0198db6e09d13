test('driver', driver, suite: 'unit')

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

if check.found()
  subdir('unit')
else
  warning('Check was not found, so its suites are left out. Install it, or pass -Dtests=enabled to download it.')
endif

python = find_program('python3')
subdir('cli')
subdir('manual')
subdir('bench')
subdir('fuzz')
