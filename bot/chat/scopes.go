package chat

// Scopes lists what the bot token must be allowed, in order. The groups: ones are for private channels.
func Scopes() []string {
	return []string{
		"app_mentions:read", "channels:history", "channels:read", "chat:write", "commands", "files:write",
		"groups:history", "groups:read", "users:read", "users:read.email",
	}
}
