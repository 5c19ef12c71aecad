apiVersion: v1
kind: ServiceAccount
metadata:
  name: flowmedic
  annotations:
    # Workload Identity. The Terraform module's kubernetes_service_account grants the other half.
    iam.gke.io/gcp-service-account: flowmedic@my-project.iam.gserviceaccount.com
automountServiceAccountToken: false
