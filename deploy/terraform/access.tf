resource "google_service_account" "bot" {
  project      = var.project
  account_id   = var.name
  display_name = "Flowmedic"
  depends_on   = [google_project_service.api]
}

locals {
  bot = "serviceAccount:${google_service_account.bot.email}"

  projects_by_role = merge(
    {
      "roles/dataflow.viewer"   = local.watched
      "roles/logging.viewer"    = local.watched
      "roles/monitoring.viewer" = local.watched
      "roles/pubsub.viewer"     = local.watched
    },
    var.probes ? {
      "roles/compute.networkViewer"   = setunion(local.watched, var.shared_vpc_host_projects)
      "roles/artifactregistry.reader" = setunion(local.watched, var.image_projects)
      "roles/iam.securityReviewer"    = setunion(local.watched, var.image_projects)
    } : {},
    var.second_opinion_project == null ? {} : { "roles/aiplatform.user" = toset([var.second_opinion_project]) },
    local.hosted == 1 ? { "roles/cloudsql.client" = toset([var.project]) } : {},
  )
}

resource "google_project_iam_member" "bot" {
  for_each = merge([
    for role, projects in local.projects_by_role : { for project in projects : "${project} ${role}" => { project = project, role = role } }
  ]...)
  project = each.value.project
  role    = each.value.role
  member  = local.bot
}

resource "google_pubsub_subscription_iam_member" "bot" {
  project      = var.project
  subscription = google_pubsub_subscription.notices.name
  role         = "roles/pubsub.subscriber"
  member       = local.bot
}

# A staging bucket also holds the jobs' temporary data. A condition needs uniform bucket-level access.
resource "google_storage_bucket_iam_member" "console_logs" {
  for_each = var.staging_buckets
  bucket   = each.key
  role     = "roles/storage.objectViewer"
  member   = local.bot

  condition {
    title      = "Launchers' files only"
    expression = "resource.name.extract('/template_launches/{job}/') != ''"
  }
}

resource "google_service_account_iam_member" "workload_identity" {
  count              = var.kubernetes_service_account == null ? 0 : 1
  service_account_id = google_service_account.bot.name
  role               = "roles/iam.workloadIdentityUser"
  member             = "serviceAccount:${var.kubernetes_service_account}"
}
