package oncall

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

const (
	// MaxFeedBytes is the size of the largest calendar: some ten thousand events.
	MaxFeedBytes = 8 << 20

	refreshEvery  = 5 * time.Minute
	retryAfter    = time.Minute
	fetchDeadline = 20 * time.Second
)

// A snapshot is what a rota has read from its feed and from Slack. It is not changed once it is shared.
// Its exported fields are the last good copy, which holds none of the calendar's other text.
type snapshot struct {
	// Source is a digest of the feed's address, so that another feed's copy is not used.
	Source             string
	Primaries, Backups timeline
	SlackIDs           map[string]string

	fetched time.Time
	stale   bool
}

// Refresh reads the feed and looks up new e-mail addresses, unless it did so recently. It is a rota's only I/O.
// After an error the rota answers from the last good copy. No error holds the feed's address.
func (r *Rota) Refresh(ctx context.Context, now time.Time) error {
	r.refreshing.Lock()
	defer r.refreshing.Unlock()
	if now.Before(r.nextRefresh) {
		return nil
	}
	known := *r.known.Load()
	var err error
	if r.config.Calendar == "" {
		err = r.lookUpSlackIDs(ctx, &known)
	} else {
		err = r.refreshFeed(ctx, &known, now)
	}
	r.known.Store(&known)
	r.nextRefresh = now.Add(refreshEvery)
	if err != nil {
		r.nextRefresh = now.Add(retryAfter)
	}
	return err
}

// refreshFeed reads the feed into known, looks up its people and saves a copy.
// If the feed cannot be read, it marks known as stale and keeps the last good copy.
func (r *Rota) refreshFeed(ctx context.Context, known *snapshot, now time.Time) error {
	source := fmt.Sprintf("%x", sha256.Sum256([]byte(r.config.Calendar.Reveal())))
	loadErr := r.loadSavedCopy(ctx, known, source)
	primaries, backups, err := r.readFeed(ctx, now)
	known.stale = err != nil
	if known.stale {
		return errors.Join(fmt.Errorf("the rota's calendar: %w", err), loadErr, r.lookUpSlackIDs(ctx, known))
	}
	primaries = withKnownStart(primaries, known.Primaries, now)
	known.Source, known.Primaries, known.Backups, known.fetched = source, primaries, backups, now
	return errors.Join(r.lookUpSlackIDs(ctx, known), r.saveCopy(ctx, known))
}

// withKnownStart returns fresh, which it may modify, with the start of the current shift or gap restored from old.
// Feeds drop past events, which would otherwise move that start at every reading.
func withKnownStart(fresh, old timeline, now time.Time) timeline {
	first, current := fresh[0], old.at(now)
	hasBegun := !first.Start.After(now)
	if hasBegun && current.Person == first.Person && current.Start.Before(first.Start) {
		fresh[0].Start = current.Start
	}
	if past := old.countEnded(now); past > 0 && !hasBegun {
		return fresh.overlay(old[past-1])
	}
	return fresh
}

// loadSavedCopy fills known from the saved copy, unless it holds a feed already.
// A copy that is unreadable or from another source is ignored.
func (r *Rota) loadSavedCopy(ctx context.Context, known *snapshot, source string) error {
	if known.Source != "" || r.options.Load == nil {
		return nil
	}
	data, at, err := r.options.Load(ctx)
	if err != nil {
		return err
	}
	if saved := (snapshot{fetched: at}); json.Unmarshal(data, &saved) == nil && saved.Source == source {
		*known = saved
	}
	return nil
}

func (r *Rota) saveCopy(ctx context.Context, known *snapshot) error {
	if r.options.Save == nil {
		return nil
	}
	data, err := json.Marshal(known)
	if err != nil {
		return fmt.Errorf("encode the rota's last good copy: %w", err)
	}
	return r.options.Save(ctx, data, known.fetched)
}

func (r *Rota) readFeed(ctx context.Context, now time.Time) (primaries, backups timeline, err error) {
	ctx, cancel := context.WithTimeout(ctx, fetchDeadline)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, r.config.Calendar.Reveal(), nil)
	if err != nil {
		return nil, nil, errors.New("its address is not a URL")
	}
	request.Header.Set("User-Agent", "Mozilla/5.0 (compatible; Flowmedic)") // Office 365 refuses some libraries' agents
	response, err := r.options.HTTP.Do(request)
	if err != nil {
		return nil, nil, withoutAddress(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		status := response.StatusCode
		return nil, nil, fmt.Errorf("the server answered %d %s", status, http.StatusText(status))
	}
	feed, err := io.ReadAll(io.LimitReader(response.Body, MaxFeedBytes+1))
	if err != nil {
		return nil, nil, fmt.Errorf("read the answer: %w", err)
	}
	if len(feed) > MaxFeedBytes {
		return nil, nil, fmt.Errorf("it is over %d bytes: give the rota a calendar of its own", MaxFeedBytes)
	}
	return parseCalendar(feed, r.config, now)
}
