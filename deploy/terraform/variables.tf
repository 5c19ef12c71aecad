variable "project" {
  description = "The project that holds the topic, the service account and the secrets."
  type        = string
}

variable "watched_projects" {
  description = "The projects whose Dataflow jobs are watched. Empty means only var.project."
  type        = set(string)
  default     = []

  validation {
    condition     = alltrue([for id in var.watched_projects : !can(tonumber(id))])
    error_message = "Give project ids, not numbers."
  }
}

variable "name" {
  description = "The name of the topic, subscription, sinks, service account and service."
  type        = string
  default     = "flowmedic"

  validation {
    condition     = can(regex("^[a-z][a-z0-9-]{4,28}[a-z0-9]$", var.name))
    error_message = "A name is 6 to 30 lower-case letters, digits and dashes, as a service account's is."
  }
}

variable "freshness_seconds" {
  description = "The data freshness above which a streaming job is looked at."
  type        = number
  default     = 900
}

variable "lag_seconds" {
  description = "The system lag above which a streaming job is looked at."
  type        = number
  default     = 300
}

variable "probes" {
  description = "Whether to grant the read-only roles of the launch, network and quota checks."
  type        = bool
  default     = false
}

variable "shared_vpc_host_projects" {
  description = "The projects that hold the jobs' networks, for the probes."
  type        = set(string)
  default     = []
}

variable "image_projects" {
  description = "Other projects that hold the jobs' container images, for the probes."
  type        = set(string)
  default     = []
}

variable "second_opinion_project" {
  description = "The project that second_opinion names in flowmedic.yaml. Vertex AI is enabled there, and the bot may use it."
  type        = string
  default     = null
}

variable "staging_buckets" {
  description = "Buckets in which Flex Template launchers leave their console_logs. The bot can read only under template_launches/."
  type        = set(string)
  default     = []
}

variable "publishers" {
  description = "Others who may publish to the topic, such as Airflow's account, as IAM members."
  type        = set(string)
  default     = []
}

variable "kubernetes_service_account" {
  description = "The Kubernetes account that may act as the bot, as CLUSTER_PROJECT.svc.id.goog[NAMESPACE/NAME]."
  type        = string
  default     = null
}

variable "slack_mode" {
  description = "socket, or http, which opens the Cloud Run service to the internet."
  type        = string
  default     = "socket"

  validation {
    condition     = contains(["socket", "http"], var.slack_mode)
    error_message = "slack_mode is socket or http."
  }
}

variable "extra_secrets" {
  description = "Further variables to hold in Secret Manager, such as PAGERDUTY_KEY, for the configuration file to refer to."
  type        = set(string)
  default     = []
}

variable "cloud_run" {
  description = "Runs the bot on Cloud Run with Cloud SQL. Set it once every secret has a value."
  type = object({
    region  = string
    image   = string
    channel = string
    # The text of flowmedic.yaml. It is kept in the state, so refer to secrets as variables.
    config              = optional(string, "")
    replicas            = optional(number, 1)
    database_tier       = optional(string, "db-g1-small")
    deletion_protection = optional(bool, true)
    # Raise it to set a new database password.
    password_version = optional(number, 1)
  })
  default = null

  validation {
    condition     = var.cloud_run == null || can(regex("^[CG][A-Z0-9]+$", var.cloud_run.channel))
    error_message = "channel is a Slack channel's id, such as C0123456789, and not its name."
  }

  validation {
    condition     = try(var.cloud_run.replicas, 1) >= 1
    error_message = "The bot pulls its work, so at least one replica must always run."
  }
}
