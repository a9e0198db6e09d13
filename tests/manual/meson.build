extract = [python, files('extract.py')]

# The example in docs/library.md must print what the page says. So must that of 1.2, once the
# changelog's table has upgraded it.
page = files('../../docs/library.md')
example_output = custom_target('example.txt', output: 'example.txt', input: page,
  command: [extract, 'text', '@INPUT@'], capture: true)
examples = {
  'example': custom_target('example.c', output: 'example.c', input: page,
    command: [extract, 'c', '@INPUT@'], capture: true),
  'upgrade': custom_target('upgrade.c', output: 'upgrade.c',
    input: ['../../CHANGELOG.md', '../data/library-1.2-example.c'],
    command: [python, files('upgrade.py'), '@INPUT@'], capture: true),
}
foreach name, source : examples
  test('library ' + name, find_program('sh'), suite: 'manual',
    args: ['-c', 'out=$("$0") && echo "$out" | diff - "$1"',
           executable(name, source, dependencies: chutes_dep), example_output])
endforeach

mytest = custom_target('mytest.c', output: 'mytest.c', input: '../../docs/grading.md',
  command: [extract, 'c', '@INPUT@'], capture: true)
test('grading example', executable('mytest', mytest, c_args: '-UNDEBUG', dependencies: coursework_dep),
  suite: 'manual')
