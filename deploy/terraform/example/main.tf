# Apply this once without an image, store the secrets with the commands that it prints, and apply it again with one.

variable "project" {
  description = "The project whose Dataflow jobs are watched."
  type        = string
}

variable "image" {
  description = "The image built from the Dockerfile. Without one, nothing runs on Cloud Run."
  type        = string
  default     = null
}

variable "channel" {
  description = "The default Slack channel's id. Needed with an image."
  type        = string
  default     = null
}

variable "region" {
  description = "Where the bot and its database run."
  type        = string
  default     = "us-central1"
}

module "flowmedic" {
  source  = "./.."
  project = var.project
  probes  = true

  cloud_run = var.image == null ? null : {
    region  = var.region
    image   = var.image
    channel = var.channel
  }
}

output "flowmedic" {
  value = module.flowmedic
}
