# Alerting rules for Prometheus. monitoring.md says how to load them.
groups:
  - name: crossnine
    rules:
      - alert: CrossnineInstanceDown
        expr: up{job="crossnine"} == 0
        for: 1m
        annotations:
          summary: The instance is not running, or does not take Prometheus's token.
      - alert: CrossnineCannotWrite
        expr: crossnine_job_lag_seconds{job_name="heartbeat"} > 5
        for: 1m
        annotations:
          summary: The instance cannot write, so no move is taken.
      - alert: CrossninePlayIsLate
        expr: crossnine_job_lag_seconds{job_name=~"deadlines|bots|tournaments"} > 10
        for: 1m
        annotations:
          summary: Matches end late, or bots keep players waiting.
      - alert: CrossnineStandbyIsBehind
        expr: crossnine_job_lag_seconds{job_name="standby"} > 60
        for: 1m
        annotations:
          summary: The standby is away or behind, and the primary has its reads.
      - alert: CrossnineWebhookIsBehind
        expr: crossnine_job_lag_seconds{job_name="webhook"} > 60
        for: 1m
        annotations:
          summary: The receiver takes no events, so players get no pushes.
      - alert: CrossnineAnalysisIsBehind
        expr: crossnine_job_lag_seconds{job_name=~"analysis|accuracy|classes"} > 60
        for: 1m
        annotations:
          summary: Explorers and progress are behind, or old matches are being filled in.
      - alert: CrossnineCleanupIsBehind
        expr: crossnine_job_lag_seconds{job_name="cleanup"} > 3600
        for: 1m
        annotations:
          summary: Expired rows pile up.
      - alert: CrossninePoolIsFull
        expr: crossnine_pool_waiting{pool="requests"} > 0
        for: 1m
        annotations:
          summary: The database is slow, or the pool too small.
      - alert: CrossnineComputeQueueIsLong
        expr: crossnine_compute_waiting > 30
        for: 1m
        annotations:
          summary: The instance needs more cores, or a second instance beside it.
      - alert: CrossnineInternalErrors
        expr: increase(crossnine_internal_errors_total[5m]) > 0
        for: 1m
        annotations:
          summary: A request failed inside the service. The log has its cause.
