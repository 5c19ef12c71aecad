package gcp

// Queued counts the jobs that wait for a log read. When that is all of them, only the clock can move things on.
func (c *Client) Queued() (jobs int) {
	c.logs.mu.Lock()
	defer c.logs.mu.Unlock()
	for _, q := range c.logs.queue {
		if !q.batching {
			jobs += len(q.requests)
		}
	}
	return jobs
}

// Wake does at once what the scheduler's alarm does on a goroutine of its own.
func (c *Client) Wake() { c.logs.wake() }
