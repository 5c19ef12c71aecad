routes:
  - name: a
    match:
      type: stream # want: not batch or streaming
      region: us-central1-a # want: give its region, us-central1
    webhook_url: https://hooks.example.com/sesame # want: together
    backup_group: "@data-team" # want: Copy group ID
    paging_hours:
      - {from: "08:00", to: "18:00"} # want: need a time_zone
      - {from: "08:00", time_zone: UTC} # want: both from and to
  - name: b
    match: {job: b}
    webhook_url: http://hooks.example.com/sesame # want: only for localhost
    webhook_secret: sesame
    run_options: --run_date # want: without dashes
    resolve_on: any # want: not rerun or success
    source_url: https://git.example.com/{sha}/{file} # want: no other placeholder
  - name: c
    match: {job: c}
    source_url: https://{commit}.example.com/{file} # want: https://
