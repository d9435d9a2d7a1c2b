# Copied into a workspace's DAGSTER_HOME the first time that it is used.
telemetry:
  enabled: false
nux:
  enabled: false
# Two builds at once would compete for the same output folder.
concurrency:
  runs:
    max_concurrent_runs: 1
# Capturing the console would hide the progress bars; the run's own log is kept regardless.
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager
