terraform {
  required_version = ">= 1.11" # for write-only arguments, which keep the database's password out of the state

  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 7.33"
    }
    random = {
      source  = "hashicorp/random"
      version = "~> 3.7"
    }
  }
}
