resource "google_sql_database_instance" "bot" {
  count               = local.hosted
  project             = var.project
  name                = var.name
  region              = var.cloud_run.region
  database_version    = "POSTGRES_17"
  deletion_protection = var.cloud_run.deletion_protection
  depends_on          = [google_project_service.api]

  settings {
    edition = "ENTERPRISE"
    tier    = var.cloud_run.database_tier

    # Only Cloud SQL's connectors get in, and they check IAM.
    connector_enforcement = "REQUIRED"

    backup_configuration {
      enabled                        = true
      point_in_time_recovery_enabled = true
    }
  }
}

resource "google_sql_database" "bot" {
  count           = local.hosted
  project         = var.project
  instance        = google_sql_database_instance.bot[0].name
  name            = "flowmedic"
  deletion_policy = "ABANDON" # it goes with the instance, whose protection then covers it
}

ephemeral "random_password" "database" {
  length  = 40
  special = false
}

resource "google_sql_user" "bot" {
  count               = local.hosted
  project             = var.project
  instance            = google_sql_database_instance.bot[0].name
  name                = "flowmedic"
  password_wo         = ephemeral.random_password.database.result
  password_wo_version = var.cloud_run.password_version
  deletion_policy     = "ABANDON"
}

resource "google_secret_manager_secret_version" "password" {
  count                  = local.hosted
  secret                 = google_secret_manager_secret.all["PGPASSWORD"].id
  secret_data_wo         = ephemeral.random_password.database.result
  secret_data_wo_version = var.cloud_run.password_version

  # Every run makes a new password, so both copies have to be written in the same one.
  depends_on = [google_sql_user.bot]
}
