package gcp

// Queued counts the jobs that wait for a log read. When that is all of them, only the clock can move things on.
func (c *Client) Queued(project string) (jobs int) {
	s := c.project(project).logs
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, q := range s.queue {
		if !q.lingering {
			jobs += len(q.requests)
		}
	}
	return jobs
}

// Wake does at once what the scheduler's alarm does on a goroutine of its own.
func (c *Client) Wake(project string) { c.project(project).logs.wake() }
