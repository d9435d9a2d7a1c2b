# Copied into a workspace's DAGSTER_HOME the first time that it is used.
telemetry:
  enabled: false
nux:
  enabled: false
# Two builds at once would compete for the same output folder.
concurrency:
  runs:
    max_concurrent_runs: 1
