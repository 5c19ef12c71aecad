output "subscription" {
  description = "The value for FLOWMEDIC_SUBSCRIPTION."
  value       = google_pubsub_subscription.notices.id
}

output "topic" {
  description = "The topic, for Airflow, Eventarc and `flowmedic doctor --send-test --topic`."
  value       = google_pubsub_topic.notices.id
}

output "service_account" {
  description = "The account that the bot runs as."
  value       = google_service_account.bot.email
}

output "secret_commands" {
  description = "For each secret, the command that stores its value from standard input."
  value = {
    for name in local.given_secrets :
    name => "gcloud secrets versions add ${google_secret_manager_secret.all[name].secret_id} --project=${var.project} --data-file=-"
  }
}

output "url" {
  description = "The Cloud Run service's address, for the Slack manifest in HTTP mode."
  value       = one(google_cloud_run_v2_service.bot[*].uri)
}
