package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakepager"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/sandbox/oracle"
)

var (
	incidentNumber = regexp.MustCompile(`[Ii]ncident #(\d+)`)
	jobNumber      = regexp.MustCompile(`\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d-\d+`)
	consoleLink    = regexp.MustCompile(`"url":"[^"]*/dataflow/jobs/[^"]*"`)
	shownTime      = regexp.MustCompile(`[A-Z][a-z]{2} \d\d? \d\d:\d\d`)
	settledWords   = regexp.MustCompile(`succeeded|recovered|false alarm`)
	calledFor      = regexp.MustCompile(`(you are on call\.|as backup: nobody has acknowledged|nobody has acknowledged incident #\d+\.) ([a-z, ]+?)( and \d+ more)?( ·|:)`)
)

// A reader turns what Slack shows into the oracle's terms, as a person would read it.
type reader struct {
	slack *fakeslack.Server
	// texts are by message and edit, as working them out takes long.
	texts map[string]string
	// noted are the calls and handoffs that an earlier moment had.
	noted map[string]bool
	roots map[int]fakeslack.Message
}

func newReader(slack *fakeslack.Server) *reader {
	return &reader{
		slack: slack, texts: map[string]string{}, noted: map[string]bool{}, roots: map[int]fakeslack.Message{},
	}
}

func (r *reader) text(m fakeslack.Message) string {
	key := fmt.Sprint(m.Channel, m.TS, " ", m.Edits)
	if _, known := r.texts[key]; !known {
		r.texts[key] = m.String()
	}
	return r.texts[key]
}

func (r *reader) isNew(m fakeslack.Message) bool {
	defer func() { r.noted[m.Channel+m.TS] = true }()
	return !r.noted[m.Channel+m.TS]
}

func numberIn(text string) int {
	all := incidentNumber.FindAllStringSubmatch(text, -1)
	if all == nil {
		return 0
	}
	n, _ := strconv.Atoi(all[len(all)-1][1])
	return n
}

// read fills in a moment's threads, calls and handoffs.
func (r *reader) read(moment *oracle.Moment) {
	movedTo := map[int]int{}
	for _, channel := range simulatedChannels {
		for _, thread := range r.slack.Threads(channel) {
			root := r.text(thread.Root)
			number := numberIn(root)
			switch {
			case strings.HasPrefix(root, "➡️"):
				was := r.formerNumber(thread.Root)
				movedTo[was] = number
			case strings.Contains(root, "\nIncident #"):
				r.roots[number] = thread.Root
				moment.Threads = append(moment.Threads, r.thread(number, thread, moment.At))
			case len(thread.Root.Pinged) > 0 && calledFor.MatchString(root):
			default:
				if r.isNew(thread.Root) {
					moment.Handoffs = append(moment.Handoffs, thread.String())
				}
				continue
			}
			for _, m := range append([]fakeslack.Message{thread.Root}, thread.Replies...) {
				if len(m.Pinged) > 0 && r.isNew(m) {
					moment.Calls = append(moment.Calls, callsIn(r.text(m), number)...)
				}
			}
		}
	}
	noteAbsorbed(moment, movedTo)
}

// noteAbsorbed adds each incident that has moved to the thread that it ended up in.
func noteAbsorbed(moment *oracle.Moment, movedTo map[int]int) {
	for was, number := range movedTo {
		for range movedTo {
			if next, moved := movedTo[number]; moved {
				number = next
			}
		}
		if i := slices.IndexFunc(moment.Threads, func(t oracle.Thread) bool { return t.Incident == number }); i >= 0 {
			moment.Threads[i].Absorbed = append(moment.Threads[i].Absorbed, was)
		}
	}
}

// formerNumber returns the incident that a root showed before it was emptied, or 0 if it was never seen to.
func (r *reader) formerNumber(root fakeslack.Message) int {
	for number, m := range r.roots {
		if m.Channel == root.Channel && m.TS == root.TS {
			return number
		}
	}
	return 0
}

// alertIn takes the incident's number from the dedup key, as the link is missing if the thread was not yet posted.
func alertIn(alert fakepager.Incident) oracle.Alert {
	number, _ := strconv.Atoi(strings.Split(alert.DedupKey, "-")[2])
	return oracle.Alert{Key: alert.Key, Summary: alert.Summary, Status: alert.Status, Incident: number}
}

func callsIn(text string, incident int) []oracle.Call {
	match := calledFor.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	level := map[byte]oracle.Level{'y': oracle.OnCall, 'a': oracle.Backup, 'n': oracle.Everyone}[match[1][0]]
	return []oracle.Call{
		{Level: level, Incident: incident, Pipelines: strings.Split(match[2], ", "), More: match[3] != ""},
	}
}

func (r *reader) thread(number int, shown fakeslack.Thread, now time.Time) oracle.Thread {
	title, _, _ := strings.Cut(r.text(shown.Root), "\n")
	thread := oracle.Thread{
		Incident: number, Channel: shown.Root.Channel, State: oracle.Open,
		Outage: strings.Contains(r.text(shown.Root), "\nThey share "),
	}
	switch {
	case strings.HasPrefix(title, "✅"):
		thread.State = oracle.Resolved
	case strings.HasPrefix(title, "🗄️"):
		thread.State = oracle.Archived
	}
	for _, reply := range shown.Replies {
		if text := r.text(reply); strings.HasPrefix(text, "Jobs in this incident") {
			for _, line := range strings.Split(text, "\n")[1:] {
				entry := entryIn(line, now)
				entry.Settled = settledWords.MatchString(line)
				thread.Entries = append(thread.Entries, entry)
			}
		}
	}
	if len(thread.Entries) == 0 {
		thread.Entries = []oracle.Entry{entryIn(title+string(consoleLink.Find(shown.Root.Blocks)), now)}
	}
	return thread
}

func entryIn(line string, now time.Time) oracle.Entry {
	entry := oracle.Entry{Job: jobNumber.FindString(line), At: now}
	if at, err := time.Parse("Jan 2 15:04", shownTime.FindString(line)); err == nil {
		entry.At = at.AddDate(now.Year(), 0, 0)
	}
	for _, team := range simulatedTeams {
		for _, pipeline := range team.pipelines {
			if strings.Contains(line, " "+pipeline) {
				entry.Pipeline = pipeline
			}
		}
	}
	return entry
}
