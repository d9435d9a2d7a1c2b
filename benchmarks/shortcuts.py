"""What each policy earns on every instance of a release, and the oracle too.

python benchmarks/shortcuts.py RELEASE
"""

import sys

import synthosp
from synthosp.benchmark.evaluate.policies import score_policies
from synthosp.support.shards import collect_garbage_rarely

collect_garbage_rarely()
release = synthosp.open_release(sys.argv[1])
asked = release.instances()
earned = sum(release.score(e.gt_id, release.oracle(e.gt_id)).reward == 1 for e in asked)
print(f"the oracle earns 1 on {earned} of {len(asked)} instances")
for each in score_policies(release):
    print(f"{each.task:<22} {each.instances:>6} {each.kind:<9} {each.reward:.3f} {each.policy}")
