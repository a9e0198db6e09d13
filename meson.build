project('chutes', 'c',
  version: '2.2.0',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'])

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wconversion', '-Wshadow', '-Wmissing-prototypes',
                             '-Wstrict-prototypes', '-Wformat=2', '-Wvla',
                             '-Werror=switch', # so that a new rule cannot be forgotten
                             '-Wno-enum-float-conversion', # constants are enums
                             '-ffp-contract=off'), # fused multiply-adds change the last digits
  language: 'c')

# Before Meson 0.63, a parent project's c_std would win over our default.
c11 = meson.is_subproject() ? ['c_std=c11'] : []

public_headers = include_directories('include')
private_headers = include_directories('src')
system_deps = [cc.find_library('m', required: false), dependency('threads'), dependency('iconv')]

coursework = static_library('coursework',
  'src/Die.c',
  'src/GameBoard.c',
  'src/Player.c',
  'src/ArrayQueue.c',
  'src/ChutesAndLaddersGame.c',
  'src/ChutesStatus.c',
  include_directories: public_headers,
  override_options: c11)
coursework_objects = coursework.extract_all_objects(recursive: false)
coursework_dep = declare_dependency(link_with: coursework, include_directories: public_headers)

subdir('src/house')
subdir('src/formats')
subdir('src/analysis')
subdir('src/design')

libchutes = static_library('chutes', house, formats, analysis, design,
  objects: [coursework_objects, wide_kernel],
  c_args: kernel_args,
  include_directories: [public_headers, private_headers],
  dependencies: system_deps,
  override_options: c11,
  install: not meson.is_subproject())
chutes_dep = declare_dependency(
  link_with: libchutes,
  include_directories: public_headers,
  dependencies: system_deps)
meson.override_dependency('chutes', chutes_dep)

driver = executable('PlayChutesAndLaddersGame', 'src/PlayChutesAndLaddersGame.c',
  objects: coursework_objects, # some linkers cannot read Meson's thin archives
  include_directories: public_headers,
  override_options: c11)

subdir('src/cli')
chutes = executable('chutes', cli,
  c_args: cli_args,
  include_directories: private_headers,
  dependencies: [chutes_dep, curses],
  override_options: c11,
  install: not meson.is_subproject())

if not meson.is_subproject()
  install_subdir('include/chutes', install_dir: get_option('includedir'))
  install_man('docs/chutes.1')
  install_data('completion/chutes.bash', rename: 'chutes',
    install_dir: get_option('datadir') / 'bash-completion' / 'completions')
  import('pkgconfig').generate(libchutes,
    description: 'Chutes and Ladders: the game, board files and exact odds')
endif

if get_option('tests').disable_auto_if(meson.is_subproject()).allowed()
  subdir('tests')
endif
