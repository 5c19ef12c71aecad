locals {
  watched = length(var.watched_projects) > 0 ? var.watched_projects : toset([var.project])
  hosted  = var.cloud_run == null ? 0 : 1
}

data "google_project" "all" {
  for_each   = setunion(local.watched, [var.project])
  project_id = each.key
}

resource "google_project_service" "api" {
  for_each = toset(concat(
    ["cloudresourcemanager", "dataflow", "iam", "logging", "monitoring", "pubsub", "secretmanager"],
    var.probes ? ["artifactregistry", "compute", "policytroubleshooter"] : [],
    local.hosted == 1 ? ["run", "sqladmin"] : [],
  ))
  project            = var.project
  service            = "${each.key}.googleapis.com"
  disable_on_destroy = false
}

resource "google_project_service" "vertex" {
  count              = var.second_opinion_project == null ? 0 : 1
  project            = var.second_opinion_project
  service            = "aiplatform.googleapis.com"
  disable_on_destroy = false
}
