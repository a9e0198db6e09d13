baseline_options = ['optimization=2']
baseline = executable('baseline', 'baseline.c',
  override_options: baseline_options, build_by_default: false)
inline_baseline = executable('inline-baseline', 'baseline.c', c_args: '-DINLINE_GENERATOR',
  override_options: baseline_options, build_by_default: false)

bench = {'args': [files('bench.py'), chutes, baseline, inline_baseline], 'timeout': 600}
if meson.version().version_compare('>= 0.62')
  benchmark('speed', python, kwargs: bench, verbose: true)
else
  benchmark('speed', python, kwargs: bench) # pass -v to see the table
endif
