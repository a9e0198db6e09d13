# bench.py finds these by name.
baselines = []
foreach name, rules : {
  'default': [], 'inline': ['-DINLINE_GENERATOR'], 'snakes': ['-DSNAKES'], 'cancel': ['-DCANCEL'],
  'bump': ['-DBUMP'], 'bump-4': ['-DBUMP', '-DPLAYERS=4'], 'marks': ['-DMARKS'],
}
  baselines += executable('baseline-' + name, 'baseline.c', c_args: rules,
    override_options: ['optimization=2'], build_by_default: false)
endforeach

benchmark('speed', python, args: ['-B', files('bench.py'), chutes, meson.current_build_dir()],
  depends: baselines, timeout: 900)
benchmark('marking', python, args: ['-B', files('whole_class.py')], timeout: 900)
