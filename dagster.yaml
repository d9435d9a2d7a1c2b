# Dagster's settings. The first build in a workspace copies this file to .synthosp/dagster.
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
