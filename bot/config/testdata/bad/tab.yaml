defaults:
	tier: page # want: cannot start any token
