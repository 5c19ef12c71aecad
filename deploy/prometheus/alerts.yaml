# Send these somewhere other than Slack, which may be what is down.
# With several installations, add the label that tells them apart to each aggregation.
groups:
  - name: flowmedic
    rules:
      - alert: FlowmedicUndelivered
        # Every replica reports the same database's backlog, so a sum would multiply its age.
        expr: max(flowmedic_oldest_undelivered_seconds) > 300
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: An incident has waited {{ $value | humanizeDuration }} to reach Slack.
          description: Read the bot's log, and run `flowmedic doctor`.

      - alert: FlowmedicNoLeader
        expr: sum(flowmedic_leader) == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No Flowmedic replica is diagnosing or posting.
          description: None holds the lease, which usually means that the database cannot be reached.

      - alert: FlowmedicSeveralLeaders
        expr: sum(flowmedic_leader) > 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} Flowmedic replicas lead at once, and can repeat each other's posts."
          description: Give them all the same PostgreSQL database.

      - alert: FlowmedicAbsent
        expr: absent(flowmedic_leader)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Flowmedic is not running, or cannot be scraped.
          description: Until it is back, Dataflow failures wait in Pub/Sub and nobody is told.
