cli = files(
  'AnalysisCharts.c',
  'AnalysisData.c',
  'AnalysisReport.c',
  'AnalyzeCommand.c',
  'Arguments.c',
  'BoardCommand.c',
  'Grid.c',
  'JudgeCommand.c',
  'JudgeInput.c',
  'Match.c',
  'Messages.c',
  'Narration.c',
  'PlayCommand.c',
  'Prose.c',
  'Setting.c',
  'SimulateCommand.c',
  'SimulationReport.c',
  'Style.c',
  'System.c',
  'TrapReport.c',
  'main.c',
)

curses = dependency('ncursesw', required: get_option('curses'))
if curses.found()
  cli += files(
    'table/BoardArt.c',
    'table/BoardPane.c',
    'table/Scene.c',
    'table/Screen.c',
    'table/SidePane.c',
    'table/Table.c',
    'table/Window.c',
  )
else
  cli += files('table/NoTable.c')
endif

cli_args = ['-DCHUTES_VERSION="@0@"'.format(meson.project_version())]
# Some ncurses packages set this themselves, and a second definition would be a warning.
if cc.get_define('_XOPEN_SOURCE', dependencies: curses) == ''
  cli_args += '-D_XOPEN_SOURCE=700'
endif
