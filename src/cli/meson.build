cli = files(
  'Arguments.c',
  'Match.c',
  'Options.c',
  'Setting.c',
  'System.c',
  'commands/AnalyzeCommand.c',
  'commands/BoardCommand.c',
  'commands/JudgeCommand.c',
  'commands/JudgeInput.c',
  'commands/PlayCommand.c',
  'commands/SimulateCommand.c',
  'main.c',
  'output/AnalysisCharts.c',
  'output/AnalysisData.c',
  'output/AnalysisReport.c',
  'output/Grid.c',
  'output/Messages.c',
  'output/Narration.c',
  'output/Numeral.c',
  'output/Prose.c',
  'output/SimulationReport.c',
  'output/Style.c',
  'output/TrapReport.c',
)

curses = dependency('ncursesw', required: get_option('curses'))
if curses.found()
  cli += files(
    'tui/BoardArt.c',
    'tui/BoardPane.c',
    'tui/Scene.c',
    'tui/Screen.c',
    'tui/SidePane.c',
    'tui/Tui.c',
    'tui/Window.c',
  )
else
  cli += files('tui/NoTui.c')
endif

cli_args = ['-DCHUTES_VERSION="@0@"'.format(meson.project_version())]
# Some ncurses packages set this themselves, and a second definition would be a warning.
if cc.get_define('_XOPEN_SOURCE', dependencies: curses) == ''
  cli_args += '-D_XOPEN_SOURCE=700'
endif
