baseline_options = ['optimization=2']
baseline = executable('baseline', 'baseline.c',
  override_options: baseline_options, build_by_default: false)
inline_baseline = executable('inline-baseline', 'baseline.c', c_args: '-DINLINE_GENERATOR',
  override_options: baseline_options, build_by_default: false)

benchmark('speed', python, args: [files('bench.py'), chutes, baseline, inline_baseline],
  timeout: 600, verbose: true)
