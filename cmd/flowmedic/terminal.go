package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/term"

	"github.com/flowmedic/flowmedic/diagnostics/render"
)

// terminalWidth returns the terminal's width, which is 0 if unknown. It reports false if the stream is not a terminal.
func terminalWidth[Stream any](stream Stream) (width int, ok bool) {
	file, ok := any(stream).(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0, false
	}
	width, _, _ = term.GetSize(int(file.Fd())) // 0 means not to wrap
	return width, true
}

// terminalOf returns the colour and width to use for w. For a file or a pipe, that is no colour and no wrapping.
func terminalOf(w io.Writer, getenv func(string) string) render.Terminal {
	const widestProse = 110
	width, ok := terminalWidth(w)
	color := ok && getenv("NO_COLOR") == "" && getenv("TERM") != "dumb"
	return render.Terminal{Color: color, Width: min(width, widestProse)}
}

// A status is a line on a terminal that says what long work is under way. Quick work never shows it.
type status struct {
	text    atomic.Pointer[string]
	done    chan struct{}
	drawing sync.WaitGroup
}

// startStatus starts drawing a status on w, if w is a terminal. The caller must stop it.
func startStatus(w io.Writer, clock clockwork.Clock) *status {
	s := &status{done: make(chan struct{})}
	if _, ok := terminalWidth(w); ok {
		s.drawing.Go(func() { s.draw(w, clock) })
	}
	return s
}

func (s *status) set(text string) { s.text.Store(&text) }

// stop erases the line.
func (s *status) stop() {
	close(s.done)
	s.drawing.Wait()
}

func (s *status) draw(w io.Writer, clock clockwork.Clock) {
	const eraseLine = "\r\x1b[K"
	spinner := []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
	ticker := clock.NewTicker(200 * time.Millisecond)
	defer ticker.Stop()
	for frames := 0; ; {
		select {
		case <-ticker.Chan():
			if text := s.text.Load(); text != nil {
				fmt.Fprint(w, eraseLine, string(spinner[frames%len(spinner)]), " ", *text)
				frames++
			}
		case <-s.done:
			if frames > 0 {
				fmt.Fprint(w, eraseLine)
			}
			return
		}
	}
}
