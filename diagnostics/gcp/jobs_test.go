package gcp_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

func TestRecentJobsCostTheSameHoweverLongTheHistory(t *testing.T) {
	for _, history := range []int{300, 3000} {
		w := newWorld(t, gcp.Config{})
		running := w.failure(time.Hour)
		running.State = diagnostics.Running
		w.google.Put(running)
		for range history {
			w.google.Put(w.failure(time.Hour))
		}
		w.clock.Advance(time.Hour)
		recent := w.failure(time.Hour)
		w.google.Put(recent)
		jobs, err := w.client.Jobs(t.Context(), gcp.Listing{Project: shop, Since: w.clock.Now().Add(-time.Minute)})
		if err != nil || len(jobs) != 2 || jobs[0].ID != running.ID || jobs[1].ID != recent.ID {
			t.Errorf("got %d jobs, %v", len(jobs), err)
		}
		w.wantCalls(fakegoogle.Dataflow, 3)
	}
}

func TestListingPagesAndFiltersByName(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	for range 250 {
		w.google.Put(w.failure(time.Hour))
	}
	for _, test := range []struct {
		listing gcp.Listing
		want    int
	}{
		{gcp.Listing{}, 250}, {gcp.Listing{Active: true}, 0}, {gcp.Listing{Region: "asia-east1"}, 0},
		{gcp.Listing{Name: "load-7"}, 1}, {gcp.Listing{Name: "load-7", Region: "europe-west1"}, 1},
		{gcp.Listing{Enough: func(diagnostics.Job) bool { return true }}, 100},
	} {
		test.listing.Project = shop
		if jobs, err := w.client.Jobs(t.Context(), test.listing); err != nil || len(jobs) != test.want {
			t.Errorf("%+v: got %d jobs, %v; want %d", test.listing, len(jobs), err, test.want)
		}
	}
}

func TestSilentRegionMakesAListingIncomplete(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.google.Put(w.failure(time.Hour))
	w.google.SilenceRegion("asia-east1")
	jobs, err := w.client.Jobs(t.Context(), gcp.Listing{Project: shop, Since: w.clock.Now().Add(-time.Hour)})
	if len(jobs) != 1 || !errors.Is(err, gcp.ErrIncomplete) || !gcp.IsTransient(err) ||
		!strings.Contains(err.Error(), "asia-east1") {
		t.Errorf("got %d jobs, %v", len(jobs), err)
	}
}

func TestJobFallsBackToTheSummary(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	want := w.failure(time.Hour)
	w.google.Put(want)
	var calls atomic.Int32
	w.google.SetFault(func(context.Context, fakegoogle.Call) int {
		return map[int32]int{1: http.StatusBadRequest}[calls.Add(1)]
	})
	if got, err := w.client.Job(t.Context(), want.JobRef); err != nil || got.Name != want.Name {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestUnreachableGoogleIsTransient(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	w.google.Close()
	if _, err := w.client.Job(t.Context(), w.failure(time.Hour).JobRef); !gcp.IsTransient(err) || gcp.IsNotFound(err) {
		t.Errorf("error = %v", err)
	}
}
