package diagnostics

// Probes are the answers to read-only questions about a job's surroundings.
type Probes struct{}
