resource "google_logging_project_sink" "errors" {
  for_each               = local.watched
  project                = each.key
  name                   = var.name
  destination            = "pubsub.googleapis.com/${google_pubsub_topic.notices.id}"
  filter                 = "resource.type=\"dataflow_step\" AND log_id(\"dataflow.googleapis.com/job-message\") AND severity>=ERROR"
  unique_writer_identity = true
}

resource "google_pubsub_topic_iam_member" "sink" {
  for_each = local.watched
  project  = var.project
  topic    = google_pubsub_topic.notices.name
  role     = "roles/pubsub.publisher"
  member   = google_logging_project_sink.errors[each.key].writer_identity
}

resource "google_monitoring_notification_channel" "topic" {
  for_each     = local.watched
  project      = each.key
  display_name = var.name
  type         = "pubsub"
  labels       = { topic = google_pubsub_topic.notices.id }
}

resource "google_pubsub_topic_iam_member" "alerts" {
  for_each = local.watched
  project  = var.project
  topic    = google_pubsub_topic.notices.name
  role     = "roles/pubsub.publisher"
  member   = "serviceAccount:service-${data.google_project.all[each.key].number}@gcp-sa-monitoring-notification.iam.gserviceaccount.com"

  # The account comes into being with a project's first Pub/Sub channel.
  depends_on = [google_monitoring_notification_channel.topic]
}

locals {
  alerts = {
    failure   = { metric = "is_failed", above = 0, lasting = "0s" }
    freshness = { metric = "data_watermark_age", above = var.freshness_seconds, lasting = "300s" }
    lag       = { metric = "system_lag", above = var.lag_seconds, lasting = "300s" }
  }
}

resource "google_monitoring_alert_policy" "job" {
  for_each = {
    for pair in setproduct(local.watched, keys(local.alerts)) :
    join("/", pair) => merge(local.alerts[pair[1]], { project = pair[0], kind = pair[1] })
  }
  project               = each.value.project
  display_name          = "${var.name}: Dataflow ${each.value.kind}"
  combiner              = "OR"
  notification_channels = [google_monitoring_notification_channel.topic[each.value.project].name]

  conditions {
    display_name = "${each.value.metric} above ${each.value.above}"

    condition_threshold {
      filter          = "resource.type=\"dataflow_job\" AND metric.type=\"dataflow.googleapis.com/job/${each.value.metric}\""
      comparison      = "COMPARISON_GT"
      threshold_value = each.value.above
      duration        = each.value.lasting

      # No reducer: it would drop the labels that name the job.
      aggregations {
        alignment_period   = "60s"
        per_series_aligner = "ALIGN_MAX"
      }
    }
  }

  # While an alert is open, a later failure under the same name raises no other.
  alert_strategy {
    auto_close = "1800s"
  }
}
