mock_provider "google" {
  mock_data "google_project" {
    defaults = { number = "1234567" }
  }
  mock_resource "google_service_account" {
    defaults = {
      email = "flowmedic@shop-ops.iam.gserviceaccount.com"
      name  = "projects/shop-ops/serviceAccounts/flowmedic@shop-ops.iam.gserviceaccount.com"
    }
  }
  mock_resource "google_pubsub_topic" {
    defaults = { id = "projects/shop-ops/topics/flowmedic" }
  }
  mock_resource "google_logging_project_sink" {
    defaults = { writer_identity = "serviceAccount:service-1234567@gcp-sa-logging.iam.gserviceaccount.com" }
  }
}

variables {
  project = "shop-ops"
}

run "least_by_default" {
  command = plan

  assert {
    condition     = keys(google_project_iam_member.bot) == ["shop-ops roles/dataflow.viewer", "shop-ops roles/logging.viewer", "shop-ops roles/monitoring.viewer", "shop-ops roles/pubsub.viewer"]
    error_message = "By default the bot gets the four viewer roles and no other."
  }
  assert {
    condition     = google_pubsub_subscription.notices.expiration_policy[0].ttl == "" && length(google_pubsub_subscription.notices.retry_policy) == 1 && length(google_pubsub_subscription.notices.dead_letter_policy) == 1
    error_message = "The subscription must retry, keep dead letters and never expire."
  }
  assert {
    condition     = length(google_cloud_run_v2_service.bot) + length(google_sql_database_instance.bot) == 0
    error_message = "Cloud Run and Cloud SQL are optional."
  }
  assert {
    condition     = keys(output.secret_commands) == ["SLACK_APP_TOKEN", "SLACK_BOT_TOKEN"]
    error_message = "Socket Mode needs the two tokens."
  }
}

run "several_projects_with_probes" {
  command = plan

  variables {
    watched_projects           = ["shop-prod", "shop-dev"]
    probes                     = true
    shared_vpc_host_projects   = ["shop-network"]
    staging_buckets            = ["shop-staging"]
    publishers                 = ["serviceAccount:airflow@shop-prod.iam.gserviceaccount.com"]
    kubernetes_service_account = "shop-ops.svc.id.goog[flowmedic/flowmedic]"
    lag_seconds                = 120
  }

  assert {
    condition     = keys(google_logging_project_sink.errors) == ["shop-dev", "shop-prod"] && length(google_monitoring_alert_policy.job) == 6
    error_message = "Each watched project needs a sink and three alerts."
  }
  assert {
    condition     = google_monitoring_alert_policy.job["shop-dev/lag"].project == "shop-dev" && google_monitoring_alert_policy.job["shop-dev/lag"].conditions[0].condition_threshold[0].threshold_value == 120
    error_message = "An alert belongs in its own project, with the given threshold."
  }
  assert {
    condition     = [for grant in google_project_iam_member.bot : grant.role if grant.project == "shop-network"] == ["roles/compute.networkViewer"]
    error_message = "A Shared VPC host project grants only the network role."
  }
  assert {
    condition     = !contains([for grant in google_project_iam_member.bot : grant.project], "shop-ops")
    error_message = "A project that is not watched grants nothing."
  }
}

run "second_opinion" {
  command = plan

  variables {
    second_opinion_project = "shop-models"
  }

  assert {
    condition     = [for grant in google_project_iam_member.bot : grant.role if grant.project == "shop-models"] == ["roles/aiplatform.user"]
    error_message = "The model's project grants only the role for Vertex AI."
  }
  assert {
    condition     = google_project_service.vertex[0].project == "shop-models"
    error_message = "Vertex AI is enabled in the model's project."
  }
}

run "cloud_run" {
  command = plan

  variables {
    extra_secrets = ["PAGERDUTY_KEY"]
    cloud_run     = { region = "europe-west1", image = "example.com/flowmedic", channel = "C0ALERTS", config = "retention: 30d" }
  }

  assert {
    condition     = google_cloud_run_v2_service.bot[0].template[0].scaling[0].min_instance_count == 1 && !google_cloud_run_v2_service.bot[0].template[0].containers[0].resources[0].cpu_idle
    error_message = "The service must always be on."
  }
  assert {
    condition     = google_cloud_run_v2_service.bot[0].ingress == "INGRESS_TRAFFIC_INTERNAL_ONLY" && !google_cloud_run_v2_service.bot[0].invoker_iam_disabled
    error_message = "Socket Mode needs no way in."
  }
  assert {
    condition     = toset([for env in google_cloud_run_v2_service.bot[0].template[0].containers[0].env : env.name if length(env.value_source) > 0]) == toset(["PAGERDUTY_KEY", "PGPASSWORD", "SLACK_APP_TOKEN", "SLACK_BOT_TOKEN"])
    error_message = "Every credential must come from Secret Manager."
  }
  assert {
    condition     = google_sql_user.bot[0].password == null && google_secret_manager_secret_version.password[0].secret_data == null
    error_message = "The password must stay out of the state."
  }
  assert {
    condition     = yamldecode(google_secret_manager_secret_version.config[0].secret_data) == { projects = ["shop-ops"], retention = "30d" }
    error_message = "The file must keep its settings and list the watched projects."
  }
}

run "cloud_run_over_http" {
  command = plan

  variables {
    slack_mode = "http"
    cloud_run  = { region = "europe-west1", image = "example.com/flowmedic", channel = "C0ALERTS" }
  }

  assert {
    condition     = google_cloud_run_v2_service.bot[0].invoker_iam_disabled && keys(output.secret_commands) == ["SLACK_BOT_TOKEN", "SLACK_SIGNING_SECRET"]
    error_message = "HTTP mode needs a public service and the signing secret."
  }
}

run "refuses_names_for_ids" {
  command = plan

  variables {
    watched_projects = ["1234567"]
    cloud_run        = { region = "europe-west1", image = "example.com/flowmedic", channel = "#alerts" }
  }

  expect_failures = [var.watched_projects, var.cloud_run]
}
