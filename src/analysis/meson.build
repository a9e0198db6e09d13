analysis = files(
  'MoveTable.c',
  'Reachability.c',
  'exact/Analysis.c',
  'exact/Bumping.c',
  'exact/BumpingTurn.c',
  'exact/Distribution.c',
  'exact/FinishChances.c',
  'exact/JumpEffects.c',
  'exact/JumpHalving.c',
  'exact/MarkovSolver.c',
  'exact/Means.c',
  'exact/Odds.c',
  'exact/Race.c',
  'exact/Reach.c',
  'exact/Shortest.c',
  'exact/Step.c',
  'exact/TokenStates.c',
  'exact/TrapChances.c',
  'simulate/ByteTable.c',
  'simulate/GeneralKernel.c',
  'simulate/RollTable.c',
  'simulate/Simulation.c',
  'simulate/VectorKernel.c',
)

# The vector kernel once more, for the processors that turn out to have AVX2.
wide_kernel = []
kernel_args = []
asks_for_avx2 = 'int main(void) { return __builtin_cpu_supports("avx2"); }'
if host_machine.cpu_family() == 'x86_64' and cc.links(asks_for_avx2, name: 'asking for AVX2')
  wide_kernel = static_library('wide-kernel', 'simulate/VectorKernel.c',
    c_args: ['-mavx2', '-DIS_WIDE_KERNEL'],
    include_directories: [public_headers, private_headers],
    override_options: c11).extract_all_objects(recursive: false)
  kernel_args = ['-DHAS_WIDE_KERNEL']
endif
