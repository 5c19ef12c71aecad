version: 2
project_name: flowmedic

builds:
  - main: ./cmd/flowmedic
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - docs
      - deploy/slack/*.yaml
      - deploy/airflow/*.py
      - deploy/gcloud/*

checksum:
  name_template: checksums.txt

# CHANGELOG.md takes the place of a list of commits.
changelog:
  disable: true
