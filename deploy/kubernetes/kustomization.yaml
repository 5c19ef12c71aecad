# Set the image and the two literals here, the account in serviceaccount.yaml, and the rest in flowmedic.yaml.
# Slack's tokens come from a Secret named flowmedic: see docs/setup.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: flowmedic
labels:
  - pairs:
      app.kubernetes.io/name: flowmedic
    includeSelectors: true
resources:
  - serviceaccount.yaml
  - service.yaml
  - statefulset.yaml
images:
  - name: flowmedic
    newName: us-docker.pkg.dev/my-project/images/flowmedic
    newTag: latest
configMapGenerator:
  - name: flowmedic-environment
    literals:
      - FLOWMEDIC_SUBSCRIPTION=projects/my-project/subscriptions/flowmedic
      - FLOWMEDIC_CHANNEL=C0123456789
  - name: flowmedic-file
    files:
      - flowmedic.yaml
