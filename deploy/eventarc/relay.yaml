# A Workflow that passes each Eventarc event on to Flowmedic's topic, which a trigger cannot target itself.
main:
  params: [event]
  steps:
    - publish:
        call: googleapis.pubsub.v1.projects.topics.publish
        args:
          topic: ${sys.get_env("TOPIC")}
          body:
            messages:
              - data: ${base64.encode(json.encode(event))}
