resource "google_secret_manager_secret_version" "config" {
  count  = local.hosted
  secret = google_secret_manager_secret.all["CONFIG"].id
  secret_data = (
    can(regex("(?m)^projects:", var.cloud_run.config))
    ? var.cloud_run.config
    : "${var.cloud_run.config}\nprojects: ${jsonencode(local.watched)}\n"
  )
  deletion_policy = "ABANDON" # the running revision still reads the old one
}

resource "google_cloud_run_v2_service" "bot" {
  count               = local.hosted
  project             = var.project
  name                = var.name
  location            = var.cloud_run.region
  deletion_protection = false # it holds no data

  # Slack cannot present a Google identity. The bot checks Slack's signature instead.
  ingress              = var.slack_mode == "http" ? "INGRESS_TRAFFIC_ALL" : "INGRESS_TRAFFIC_INTERNAL_ONLY"
  invoker_iam_disabled = var.slack_mode == "http"

  template {
    service_account = google_service_account.bot.email

    scaling {
      min_instance_count = var.cloud_run.replicas
      max_instance_count = var.cloud_run.replicas
    }

    containers {
      image = var.cloud_run.image
      args  = ["serve"]

      resources {
        limits   = { cpu = "1", memory = "512Mi" }
        cpu_idle = false # its work arrives by pull, outside any request
      }

      dynamic "env" {
        for_each = {
          FLOWMEDIC_SUBSCRIPTION = google_pubsub_subscription.notices.id
          FLOWMEDIC_CHANNEL      = var.cloud_run.channel
          FLOWMEDIC_CONFIG       = "/etc/flowmedic/flowmedic.yaml"
          FLOWMEDIC_DATABASE     = "postgres://${google_sql_user.bot[0].name}@/${google_sql_database.bot[0].name}?host=/cloudsql/${google_sql_database_instance.bot[0].connection_name}"
        }
        content {
          name  = env.key
          value = env.value
        }
      }

      dynamic "env" {
        for_each = merge({ for name in local.given_secrets : name => "latest" }, { PGPASSWORD = google_secret_manager_secret_version.password[0].version })
        content {
          name = env.key
          value_source {
            secret_key_ref {
              secret  = google_secret_manager_secret.all[env.key].secret_id
              version = env.value
            }
          }
        }
      }

      volume_mounts {
        name       = "config"
        mount_path = "/etc/flowmedic"
      }

      volume_mounts {
        name       = "cloudsql"
        mount_path = "/cloudsql"
      }

      startup_probe {
        period_seconds    = 2
        failure_threshold = 60
        http_get {
          path = "/readyz"
        }
      }

      liveness_probe {
        http_get {
          path = "/healthz"
        }
      }
    }

    volumes {
      name = "config"
      secret {
        secret = google_secret_manager_secret.all["CONFIG"].secret_id
        items {
          path    = "flowmedic.yaml"
          version = google_secret_manager_secret_version.config[0].version
        }
      }
    }

    volumes {
      name = "cloudsql"
      cloud_sql_instance {
        instances = [google_sql_database_instance.bot[0].connection_name]
      }
    }
  }

  depends_on = [google_project_iam_member.bot, google_pubsub_subscription_iam_member.bot, google_secret_manager_secret_iam_member.bot]
}
