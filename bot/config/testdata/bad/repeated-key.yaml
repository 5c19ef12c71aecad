database: postgres://bot:sesame@db/flowmedic
retention: 7d
retention: 9d # want: already defined
