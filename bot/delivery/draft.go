package delivery

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"time"

	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
)

const (
	// A long thread takes a pass for each post, and rendering it for each would cost the square of its length.
	// So a draft may be one second out of date for every bytesPerSecond of its messages, less one second.
	bytesPerSecond = 16 << 10
	// draftLife is the longest that a draft is used, even of an unchanged thread, as its channel may become shared.
	draftLife = 30 * time.Second
)

// A draft is a thread's content as it was rendered at one version.
type draft struct {
	Content
	// hashes identify the parts' messages, by name.
	hashes   map[string]string
	size     int
	version  int64
	link     string
	rendered time.Time
}

// allowedLag is how long the draft may be used after its thread has changed. It is not positive for a short thread.
func (d draft) allowedLag() time.Duration {
	return min(time.Duration(d.size/bytesPerSecond-1)*time.Second, draftLife)
}

// isCurrent reports whether the draft may be delivered without rendering its thread again.
func (d draft) isCurrent(thread store.Thread, now time.Time) bool {
	age := now.Sub(d.rendered)
	upToDate := thread.Version == d.version && age < draftLife
	return (upToDate || age < d.allowedLag()) && thread.Link == d.link
}

// render sets p.draft to the kept draft if that is current, or else to a new one, which it keeps if the thread is long.
// If Render panics, the error wraps errRendering.
func (p *pass) render(ctx context.Context) (err error) {
	now := p.Clock.Now()
	if kept, found := p.channel.drafts[p.thread.ID]; found && kept.isCurrent(p.thread, now) {
		p.draft = kept
		return nil
	}
	var content Content
	if panicked := panics.Catch(func() error { content, err = p.Render(ctx, p.thread); return nil }); panicked != nil {
		return fmt.Errorf("%w: %w", errRendering, panicked)
	}
	if err != nil {
		return err
	}
	p.draft = draft{
		Content: content, hashes: map[string]string{}, version: p.thread.Version, link: p.thread.Link, rendered: now,
	}
	for _, part := range content.Parts {
		var encoded bytes.Buffer
		_ = json.NewEncoder(&encoded).Encode(part.Message) // blocks that cannot be encoded fail when they are sent
		p.draft.hashes[part.Name] = hash(encoded.Bytes())
		p.draft.size += encoded.Len()
	}
	delete(p.channel.drafts, p.thread.ID)
	if p.draft.allowedLag() > 0 {
		p.channel.drafts[p.thread.ID] = p.draft
	}
	return nil
}

func hash(message []byte) string {
	sum := sha256.Sum256(message)
	return hex.EncodeToString(sum[:12])
}
