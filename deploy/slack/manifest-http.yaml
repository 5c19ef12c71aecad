# Flowmedic's Slack app, over HTTP. First replace flowmedic.example.com with the bot's public host.
# At https://api.slack.com/apps choose "Create New App", then "From a manifest", and paste this file.
# Install the app for SLACK_BOT_TOKEN; SLACK_SIGNING_SECRET is under "Basic Information". Once the bot runs, have Slack
# verify the address under "Event Subscriptions". Then invite @Flowmedic to each of its channels.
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
      url: https://flowmedic.example.com/slack/commands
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
  socket_mode_enabled: false
  event_subscriptions:
    request_url: https://flowmedic.example.com/slack/events
    bot_events:
      - app_mention
  interactivity:
    is_enabled: true
    request_url: https://flowmedic.example.com/slack/interactions
  org_deploy_enabled: false
  token_rotation_enabled: false
