// Package doctor checks that the bot has all it needs, and says how to mend what it lacks.
package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

// deadline bounds the checks of one section, so that a host that never answers is reported too.
const deadline = 45 * time.Second

// A Status is how a check came out.
type Status string

// The statuses.
const (
	OK Status = "ok"
	// Warn is for something optional, or that could not be checked.
	Warn Status = "warn"
	// Fail is for something without which the bot cannot do its job.
	Fail Status = "FAIL"
)

// A Result is the outcome of one check.
type Result struct {
	Status Status
	Text   string
	// Fix is a command to run or, where there is none, what to do.
	Fix string
}

func passed(format string, args ...any) Result {
	return Result{Status: OK, Text: fmt.Sprintf(format, args...)}
}

// A Section is the checks of one subject.
type Section struct {
	Title   string
	Results []Result
}

// A Doctor changes nothing but the database's schema, which it brings up to date as the bot would.
// It takes no message from the subscription and no request from Slack.
type Doctor struct {
	Config config.Config
	Google *gcp.Client
	Slack  *chat.Client
	Clock  clockwork.Clock
	// Member is who the suggested commands grant roles to, such as serviceAccount:NAME.
	Member string
}

// Examine runs every check whose settings are there, concurrently.
func (d Doctor) Examine(ctx context.Context) []Section {
	ctx, cancel := context.WithTimeout(ctx, deadline)
	defer cancel()
	type exam struct {
		title string
		run   func(context.Context) []Result
	}
	exams := []exam{{"Configuration", d.configuration}, {"Database", d.database}, {"Subscription", d.subscription}}
	for _, project := range d.Config.Projects {
		run := func(ctx context.Context) []Result { return d.project(ctx, project) }
		exams = append(exams, exam{"Project " + project, run})
	}
	exams = append(exams, exam{"Slack", d.slack}, exam{"On call", d.onCall}, exam{"Second opinion", d.secondOpinion})

	sections := make([]Section, len(exams))
	var running sync.WaitGroup
	for i, e := range exams {
		running.Go(func() { sections[i] = Section{e.title, e.run(ctx)} })
	}
	running.Wait()
	return slices.DeleteFunc(sections, func(s Section) bool { return len(s.Results) == 0 })
}

func (d Doctor) configuration(context.Context) []Result {
	var results []Result
	for _, problem := range d.Config.ServeProblems() {
		results = append(results, Result{Status: Fail, Text: problem})
	}
	if len(results) == 0 {
		results = append(results, passed("complete, and watches %s", strings.Join(d.Config.Projects, ", ")))
	}
	if d.Config.Rules == "" {
		return results
	}
	if _, err := rules.Load(d.Config.Rules); err != nil {
		return append(results, Result{Fail, "the team's rules: " + err.Error(),
			"Correct them, and check them with `flowmedic rules test`."})
	}
	return append(results, passed("the team's rules in %s load", d.Config.Rules))
}

func (d Doctor) database(ctx context.Context) []Result {
	if d.Config.CheckDatabase() != nil {
		return nil // it is among the configuration's problems
	}
	name := "the SQLite file " + d.Config.Database
	fix := "Set FLOWMEDIC_DATABASE to a file in a folder that exists and that the bot can write to."
	if strings.Contains(d.Config.Database, "://") {
		name = "PostgreSQL"
		fix = "Check that the server is up, and that the user in FLOWMEDIC_DATABASE can connect and create tables."
	}
	db, err := store.Open(ctx, d.Config.Database)
	if err == nil {
		err = db.Close()
	}
	if err != nil {
		return []Result{{Fail, name + ": " + err.Error(), fix}}
	}
	return []Result{passed("%s opens, and its schema is up to date", name)}
}

// gcloud returns a command line that is safe to paste. Each flag is --name=value.
func gcloud(command, resource string, flags ...string) string {
	words := []string{"gcloud", command, diagnostics.ShellQuote(resource)}
	for _, flag := range flags {
		name, value, _ := strings.Cut(flag, "=")
		words = append(words, name+"="+diagnostics.ShellQuote(value))
	}
	return strings.Join(words, " ")
}

// grantCommand returns the gcloud command that gives d.Member a role on a resource. group is gcloud's command group,
// such as "projects" or "pubsub topics".
func (d Doctor) grantCommand(group, resource, role string) string {
	return gcloud(group+" add-iam-policy-binding", resource, "--member="+d.Member, "--role="+role)
}
