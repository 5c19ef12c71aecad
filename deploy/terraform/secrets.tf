locals {
  # People add these secrets' values with gcloud, so that the state never sees them.
  given_secrets = setunion(["SLACK_BOT_TOKEN", var.slack_mode == "socket" ? "SLACK_APP_TOKEN" : "SLACK_SIGNING_SECRET"], var.extra_secrets)
  secrets       = setunion(local.given_secrets, local.hosted == 1 ? ["PGPASSWORD", "CONFIG"] : [])
}

resource "google_secret_manager_secret" "all" {
  for_each   = local.secrets
  project    = var.project
  secret_id  = "${var.name}-${lower(replace(each.key, "_", "-"))}"
  depends_on = [google_project_service.api]

  replication {
    auto {}
  }
}

resource "google_secret_manager_secret_iam_member" "bot" {
  for_each  = local.secrets
  project   = var.project
  secret_id = google_secret_manager_secret.all[each.key].secret_id
  role      = "roles/secretmanager.secretAccessor"
  member    = local.bot
}
