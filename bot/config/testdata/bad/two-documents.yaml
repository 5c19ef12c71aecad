retention: 7d
---
channel: C0A # want: second YAML document
