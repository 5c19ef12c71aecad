```yaml # want: pasted with a sample
retention: 7d
```
