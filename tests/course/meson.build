# One Check suite for each class.
# Check's macros use a GNU extension that Clang reports under -Wpedantic.
check_args = meson.get_compiler('c').get_supported_arguments('-Wno-gnu-zero-variadic-macro-arguments')
check_main = files('main.c')

foreach name : ['Die', 'GameBoard', 'Player', 'ArrayQueue', 'ChutesAndLaddersGame']
  suite = executable(name + 'Test', name + 'Test.c', check_main,
    c_args: check_args, dependencies: [coursework_dep, check])
  test(name, suite, suite: 'course', protocol: 'tap')
endforeach
