# Status 0 is not enough, since a class may have ended the program early.
test('driver', find_program('sh'), suite: 'course', args: ['-c', '''
  out=$("$0") && echo "$out" | grep -q "^All asserts passed" && exit 0
  echo "The driver did not pass. It was last: $(echo "$out" | grep "Checking that" | tail -n 1)" >&2
  exit 1''', driver])

if not check.found()
  subdir_done()
endif

# One Check suite for each class.
# Check's macros use a GNU extension that Clang reports under -Wpedantic.
check_args = meson.get_compiler('c').get_supported_arguments('-Wno-gnu-zero-variadic-macro-arguments')
check_main = files('main.c')

foreach name : ['Die', 'GameBoard', 'Player', 'ArrayQueue', 'ChutesAndLaddersGame']
  suite = executable(name + 'Test', name + 'Test.c', check_main,
    c_args: check_args, dependencies: [coursework_dep, check])
  test(name, suite, suite: 'course', protocol: 'tap')
endforeach
