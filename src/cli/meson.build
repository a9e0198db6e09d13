cli = files(
  'Arguments.c',
  'Options.c',
  'PlainGame.c',
  'Setting.c',
  'System.c',
  'Words.c',
  'commands/AnalyzeCommand.c',
  'commands/BoardCommand.c',
  'commands/DesignCommand.c',
  'commands/JudgeCommand.c',
  'commands/JudgeInput.c',
  'commands/PlayCommand.c',
  'commands/ResumeCommand.c',
  'commands/Seats.c',
  'commands/SimulateCommand.c',
  'commands/Sitting.c',
  'main.c',
  'match/Forecast.c',
  'match/Match.c',
  'match/Recap.c',
  'match/Record.c',
  'match/SaveFile.c',
  'match/SavedGame.c',
  'match/Session.c',
  'output/AnalysisCharts.c',
  'output/AnalysisData.c',
  'output/AnalysisReport.c',
  'output/Grid.c',
  'output/Messages.c',
  'output/Narration.c',
  'output/Numeral.c',
  'output/Progress.c',
  'output/Prose.c',
  'output/SimulationReport.c',
  'output/Style.c',
  'output/TrapReport.c',
)

# The program wants all that a system offers. _XOPEN_SOURCE would hide some of it on macOS and the BSDs.
system_args = ['-D_GNU_SOURCE', '-DNCURSES_WIDECHAR=1']
cli_args = system_args + '-DCHUTES_VERSION="@0@"'.format(meson.project_version())

# macOS and the BSDs have a wide curses, but under other names and with no ncursesw.pc.
curses = dependency('ncursesw', required: get_option('curses').disabled() ? get_option('curses') : false)
wide_curses = '''#include <curses.h>
#include <term.h>
int main(void) { return addnwstr(L"x", 1) + set_escdelay(1) + use_default_colors() + del_curterm(cur_term); }'''
foreach names : [['ncursesw'], ['ncursesw', 'tinfo'], ['ncurses'], ['curses'], ['curses', 'terminfo']]
  if curses.found() or get_option('curses').disabled()
    break
  endif
  link_args = []
  foreach name : names
    link_args += '-l' + name
  endforeach
  if cc.links(wide_curses, args: system_args + link_args, name: 'wide curses with ' + ' '.join(link_args))
    curses = declare_dependency(link_args: link_args)
  endif
endforeach
assert(curses.found() or not get_option('curses').enabled(), 'no wide curses was found')

if curses.found()
  cli += files(
    'tui/Banner.c',
    'tui/BoardArt.c',
    'tui/BoardPane.c',
    'tui/EndingPane.c',
    'tui/HelpPane.c',
    'tui/Palette.c',
    'tui/Routes.c',
    'tui/Scene.c',
    'tui/Screen.c',
    'tui/SidePane.c',
    'tui/Slants.c',
    'tui/Tokens.c',
    'tui/Tui.c',
    'tui/Window.c',
  )
else
  cli += files('tui/NoTui.c')
endif
