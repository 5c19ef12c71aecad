channel: #alerts # want: About tab
retention: 7d
