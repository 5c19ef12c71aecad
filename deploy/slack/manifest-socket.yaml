# Flowmedic's Slack app, over Socket Mode: the bot needs no public address.
# At https://api.slack.com/apps choose "Create New App", then "From a manifest", and paste this file.
# Install the app for SLACK_BOT_TOKEN. Under "Basic Information", generate an app-level token with the scope
# connections:write for SLACK_APP_TOKEN. Then invite @Flowmedic to each of its channels.
# Give each deployment an app of its own: Slack sends a click to only one of an app's connections.
display_information:
  name: Flowmedic
  description: Says why a Dataflow job failed or stalled, and what to change.
  background_color: "#005a43"
features:
  app_home:
    messages_tab_enabled: true # page by direct message someone who is not in the channel
    messages_tab_read_only_enabled: true
  bot_user:
    display_name: Flowmedic
    always_online: true
  slash_commands:
    - command: /dataflow
      description: Diagnose Dataflow jobs and run incidents
      usage_hint: diagnose JOB | status | incidents | handoff | help
      should_escape: true # people arrive as ids, as in "handoff @name"
oauth_config:
  scopes:
    bot:
      - app_mentions:read # @Flowmedic in threads, where slash commands do not work
      - channels:history # find its own post after a crash, so as not to repeat it
      - channels:read # tell who is in a channel, and whether it is shared with another organization
      - chat:write
      - commands
      - files:write # attach evidence to a wrong diagnosis
      - groups:history # as channels:history, for private channels
      - groups:read # as channels:read, for private channels
      - users:read # refuse people from other organizations, and keep bots off the rota
      - users:read.email # match a rota's addresses to people
settings:
  socket_mode_enabled: true
  event_subscriptions:
    bot_events:
      - app_mention
  interactivity:
    is_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
