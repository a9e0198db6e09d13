cli = files(
  'base/Arguments.c',
  'base/Deck.c',
  'base/Details.c',
  'base/Digits.c',
  'base/Input.c',
  'base/JudgeInput.c',
  'base/Messages.c',
  'base/Numeral.c',
  'base/Options.c',
  'base/Progress.c',
  'base/Prose.c',
  'base/Seats.c',
  'base/Setup.c',
  'base/SetupCheck.c',
  'base/SetupOptions.c',
  'base/Style.c',
  'base/System.c',
  'base/TrapReport.c',
  'commands/AnalyzeCommand.c',
  'commands/BoardCommand.c',
  'commands/DesignCommand.c',
  'commands/JudgeCommand.c',
  'commands/PlayCommand.c',
  'commands/ResumeCommand.c',
  'commands/SimulateCommand.c',
  'main.c',
  'plain/JsonLines.c',
  'plain/Plain.c',
  'play/Farewell.c',
  'play/Forecast.c',
  'play/Hints.c',
  'play/Match.c',
  'play/Narration.c',
  'play/Recap.c',
  'play/SaveFile.c',
  'play/SavedGame.c',
  'play/Saves.c',
  'play/Series.c',
  'play/StateFolder.c',
  'reports/AnalysisCharts.c',
  'reports/AnalysisData.c',
  'reports/AnalysisReport.c',
  'reports/BoardGrid.c',
  'reports/Heading.c',
  'reports/ReachReport.c',
  'reports/SimulationReport.c',
)

# The program wants all that a system offers. _XOPEN_SOURCE would hide some of it on macOS and the BSDs.
system_args = ['-D_GNU_SOURCE', '-DNCURSES_WIDECHAR=1']
if host_machine.system() == 'darwin'
  system_args += '-D_XOPEN_SOURCE_EXTENDED' # for the wide functions of Apple's ncurses
endif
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
    'tui/Badges.c',
    'tui/Banner.c',
    'tui/BoardArt.c',
    'tui/BoardPane.c',
    'tui/BoardTokens.c',
    'tui/Canvas.c',
    'tui/EndingPane.c',
    'tui/HelpPane.c',
    'tui/Palette.c',
    'tui/Scene.c',
    'tui/Screen.c',
    'tui/SidePane.c',
    'tui/Tui.c',
    'tui/Window.c',
  )
else
  cli += files('tui/NoTui.c')
endif
