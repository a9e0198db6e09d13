# The example in docs/library.md must compile, and print what the page says that it prints.
extract = [python, files('extract.py')]
page = files('../../docs/library.md')
example_source = custom_target('example.c', output: 'example.c', input: page,
  command: [extract, 'c', '@INPUT@'], capture: true)
example_output = custom_target('example.txt', output: 'example.txt', input: page,
  command: [extract, 'text', '@INPUT@'], capture: true)
example = executable('example', example_source, dependencies: chutes_dep)

test('library example', find_program('sh'), suite: 'manual',
  args: ['-c', 'out=$("$0") && echo "$out" | diff - "$1"', example, example_output])
