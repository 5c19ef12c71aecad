resource "google_pubsub_topic" "notices" {
  project    = var.project
  name       = var.name
  depends_on = [google_project_service.api]
}

resource "google_pubsub_subscription" "notices" {
  project              = var.project
  name                 = var.name
  topic                = google_pubsub_topic.notices.id
  ack_deadline_seconds = 60

  expiration_policy {
    ttl = "" # never
  }

  retry_policy {
    minimum_backoff = "10s"
    maximum_backoff = "600s"
  }

  # The bot hands a message back only while it cannot store it, so the attempts must outlast a database outage.
  dead_letter_policy {
    dead_letter_topic     = google_pubsub_topic.dead_letters.id
    max_delivery_attempts = 100
  }
}

resource "google_pubsub_topic" "dead_letters" {
  project    = var.project
  name       = "${var.name}-dead-letters"
  depends_on = [google_project_service.api]
}

# A topic without a subscription drops its messages.
resource "google_pubsub_subscription" "dead_letters" {
  project = var.project
  name    = "${var.name}-dead-letters"
  topic   = google_pubsub_topic.dead_letters.id

  expiration_policy {
    ttl = ""
  }
}

locals {
  pubsub_agent = "serviceAccount:service-${data.google_project.all[var.project].number}@gcp-sa-pubsub.iam.gserviceaccount.com"
}

resource "google_pubsub_topic_iam_member" "dead_letters" {
  project = var.project
  topic   = google_pubsub_topic.dead_letters.name
  role    = "roles/pubsub.publisher"
  member  = local.pubsub_agent
}

resource "google_pubsub_subscription_iam_member" "dead_letters" {
  project      = var.project
  subscription = google_pubsub_subscription.notices.name
  role         = "roles/pubsub.subscriber"
  member       = local.pubsub_agent
}

resource "google_pubsub_topic_iam_member" "publisher" {
  for_each = var.publishers
  project  = var.project
  topic    = google_pubsub_topic.notices.name
  role     = "roles/pubsub.publisher"
  member   = each.key
}
