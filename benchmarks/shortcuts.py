"""What every policy earns on a release, and whether the oracle earns 1 on every instance.

python benchmarks/shortcuts.py RELEASE [INSTANCES_A_TASK]

Without a number, the policies too are scored on every instance.
"""

import sys

import synthosp
from synthosp.benchmark.evaluate.policies import score_policies
from synthosp.support.shards import collect_garbage_rarely

collect_garbage_rarely()
release = synthosp.open_release(sys.argv[1])
asked = sorted(release.instances(), key=lambda each: each.patient_id)
earned = sum(release.score(e.gt_id, release.oracle(e.gt_id)).reward == 1 for e in asked)
print(f"the oracle earns 1 on {earned} of {len(asked)} instances")
for each in score_policies(release, int(sys.argv[2]) if sys.argv[2:] else None, everything=True):
    print(f"{each.task:<22} {each.instances:>6} {each.kind:<9} {each.reward:.3f} {each.policy}")
