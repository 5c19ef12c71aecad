# Beam releases that Dataflow does not accept.

- id: sdk-unsupported
  category: sdk-bug
  confidence: high
  match: |
    rejected[^\n]*unsupported SDK (?<detail>[^\n]*?\d+\.\d+\.\d+)?
    SDK[^\n]{0,80} (?:has been decommissioned|is no longer accepted)
  title: 'Dataflow no longer accepts this SDK release{: $detail}'
  subject: $version
  fixes: Upgrade Beam{ from $version} to a supported release, and rebuild any template with it.
  rerun: futile
  docs: support/sdk-version-support-status
  fires: |
    The workflow was automatically rejected by the service because it uses an unsupported SDK Apache Beam SDK for Java 2.1.0.

    The SDK that this job uses has been decommissioned.

- id: sdk-bug-blocked
  category: sdk-bug
  confidence: high
  match: may trigger an identified bug in the SDK
  capture: |
    Bug details: (?<detail>.*)
    override[^\n]*?--experiments=(?<experiment>\w+)
  title: 'Dataflow blocks this SDK release for a known bug{: $detail}'
  subject: $version
  fixes: >-
    Upgrade Beam{ from $version} to the latest release.{ To run it as it is, at your own risk, pass
    --experiments=$experiment.}
  rerun: futile
  docs: support/sdk-version-support-status
  fires: |
    The workflow was automatically rejected by the service because it may trigger an identified bug in the SDK.
    Bug details: side inputs can lose data.
    To override, use --experiments=unsafely_attempt_to_run

- id: sdk-unreleased
  category: options
  confidence: high
  match: Dataflow jobs with an unreleased \(dev\) SDK
  title: The job is launched with a development build of Beam
  fixes: >-
    Install a released apache-beam in place of the .dev build. To keep it, pass its tarball with --sdk_location, or
    --sdk_location=container with an image that has it.
  rerun: futile
  fires: 'ValueError: When launching Dataflow jobs with an unreleased (dev) SDK, please provide an SDK distribution'
