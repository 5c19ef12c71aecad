slack_bot_token: xoxb-sesame # want: go in the environment
