defaults:
	tier: page # want: indent with spaces
