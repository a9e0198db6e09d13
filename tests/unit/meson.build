test_args = check_args + system_args
support = static_library('support', check_main, 'support.c',
  c_args: test_args, dependencies: [chutes_dep, check])

suites = [
  'Board',
  'HouseGame',
  'Coursework',
  'GameOptions',
  'JumpChain',
  'Referee',
  'RollSource',
  'Rules',
  'Transcript',
  'GameProperties',
  'BoardFile',
  'BoardLayout',
  'RulesText',
  'MoveTable',
  'Analysis',
  'Odds',
  'Simulation',
  'Agreement',
  'Design',
]

if get_option('b_ndebug') == 'false'
  suites += 'Misuse'
endif

# This suite stands between the library and its allocator, which takes a linker that can wrap.
link_args = {'Allocation': ['-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free']}
if cc.has_link_argument('-Wl,--wrap=nothing')
  suites += 'Allocation'
else
  skipped += {'Allocation': 'the linker has no --wrap'}
endif

# It also asks for more memory than there can be, at which AddressSanitizer would stop it.
may_return_null = environment()
may_return_null.append('ASAN_OPTIONS', 'allocator_may_return_null=1', separator: ':')

foreach name : suites
  suite = executable(name + 'Test', name + 'Test.c',
    c_args: test_args,
    include_directories: private_headers,
    link_with: support,
    link_args: link_args.get(name, []),
    dependencies: [chutes_dep, check])
  test(name, suite, protocol: 'tap', timeout: 120,
    suite: name in slow_when_sanitized ? ['unit', 'slow'] : 'unit',
    env: name == 'Allocation' ? may_return_null : [],
    workdir: meson.current_source_dir() / '..' / 'data')
endforeach
