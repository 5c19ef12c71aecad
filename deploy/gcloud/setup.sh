#!/usr/bin/env bash
# Sets up one project for Flowmedic, as the Terraform module does by default, but for the secrets.
# It can be run again: what exists already is left as it is.
set -euo pipefail

project=${1:?usage: setup.sh PROJECT_ID [SECOND_OPINION_PROJECT_ID]}
model_project=${2:-}

# What would stop it half-way is checked before anything is made.
stop() {
  echo "setup.sh: $1" >&2
  exit 1
}
[[ $project =~ ^[0-9]+$ || $model_project =~ ^[0-9]+$ ]] && stop "give the project's id, not its number"
components=$(gcloud version) || stop "gcloud is needed: https://cloud.google.com/sdk/docs/install"
[[ $components =~ Google\ Cloud\ SDK\ ([0-9]+) ]] || stop "cannot tell gcloud's version from: $components"
# "gcloud monitoring policies" came with 549.
((BASH_REMATCH[1] >= 549)) || stop "gcloud ${BASH_REMATCH[1]} is too old, and 549 is needed. Run: gcloud components update"
# Some installations list no components at all.
if grep -q '^core ' <<<"$components" && ! grep -q '^beta ' <<<"$components"; then
  stop "gcloud's beta component is needed. Run: gcloud components install beta"
fi

export CLOUDSDK_CORE_PROJECT=$project
number=$(gcloud projects describe "$project" --format='value(projectNumber)')
topic=projects/$project/topics/flowmedic
account=flowmedic@$project.iam.gserviceaccount.com

exists() { gcloud "$@" >/dev/null 2>&1; }
# grant MEMBER ROLE GROUP RESOURCE [FLAGS], where GROUP is gcloud's, such as "pubsub topics".
grant() {
  local group
  read -ra group <<<"$3"
  gcloud "${group[@]}" add-iam-policy-binding "${@:4}" --member="$1" --role="roles/$2" --format=none
}

gcloud services enable {cloudresourcemanager,dataflow,iam,logging,monitoring,pubsub}.googleapis.com
exists iam service-accounts describe "$account" || gcloud iam service-accounts create flowmedic --display-name=Flowmedic

# The topic and its subscription, with retries, dead letters and no expiry.
for name in flowmedic flowmedic-dead-letters; do
  exists pubsub topics describe $name || gcloud pubsub topics create $name
  exists pubsub subscriptions describe $name || gcloud pubsub subscriptions create $name --topic=$name --expiration-period=never
done
gcloud pubsub subscriptions update flowmedic --ack-deadline=60 --min-retry-delay=10s --max-retry-delay=600s \
  --dead-letter-topic=flowmedic-dead-letters --max-delivery-attempts=100 --format=none
pubsub_agent=serviceAccount:service-$number@gcp-sa-pubsub.iam.gserviceaccount.com
grant "$pubsub_agent" pubsub.publisher "pubsub topics" flowmedic-dead-letters
grant "$pubsub_agent" pubsub.subscriber "pubsub subscriptions" flowmedic

# The log sink.
exists logging sinks describe flowmedic || gcloud logging sinks create flowmedic "pubsub.googleapis.com/$topic" \
  --log-filter='resource.type="dataflow_step" AND log_id("dataflow.googleapis.com/job-message") AND severity>=ERROR'
grant "$(gcloud logging sinks describe flowmedic --format='value(writerIdentity)')" pubsub.publisher "pubsub topics" flowmedic

# The bot's account.
for role in dataflow.viewer logging.viewer monitoring.viewer pubsub.viewer; do
  grant "serviceAccount:$account" $role projects "$project" --condition=None
done
grant "serviceAccount:$account" pubsub.subscriber "pubsub subscriptions" flowmedic
if [[ $model_project ]]; then
  gcloud services enable aiplatform.googleapis.com --project="$model_project"
  grant "serviceAccount:$account" aiplatform.user projects "$model_project" --condition=None
fi

# The alerts.
channel=$(gcloud beta monitoring channels list --filter='displayName="flowmedic"' --limit=1 --format='value(name)')
[[ $channel ]] || channel=$(gcloud beta monitoring channels create --display-name=flowmedic --type=pubsub \
  --channel-labels="topic=$topic" --format='value(name)')
grant "serviceAccount:service-$number@gcp-sa-monitoring-notification.iam.gserviceaccount.com" pubsub.publisher "pubsub topics" flowmedic

# alert KIND METRIC THRESHOLD DURATION
alert() {
  local name="flowmedic: Dataflow $1"
  [[ $(gcloud monitoring policies list --filter="displayName=\"$name\"" --format='value(name)') ]] ||
    gcloud monitoring policies create --display-name="$name" --notification-channels="$channel" --combiner=OR \
      --condition-display-name="$2 above $3" --if="> $3" --duration="$4" \
      --condition-filter="resource.type=\"dataflow_job\" AND metric.type=\"dataflow.googleapis.com/job/$2\"" \
      --aggregation='{"alignmentPeriod": "60s", "perSeriesAligner": "ALIGN_MAX"}' \
      --policy='{"alertStrategy": {"autoClose": "1800s"}}'
}
alert failure is_failed 0 0s
alert freshness data_watermark_age 900 300s
alert lag system_lag 300 300s

echo "Run the bot as $account, with FLOWMEDIC_SUBSCRIPTION=projects/$project/subscriptions/flowmedic"
