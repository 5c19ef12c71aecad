package oncall

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A person, in this package, is a Slack user id, an e-mail address, or a calendar's free text behind this mark,
// which keeps a title such as "WEEKEND" from passing for an id.
const nameMark = "name:"

func isEmail(person string) bool {
	return !strings.HasPrefix(person, nameMark) && strings.Contains(person, "@")
}

// slackID returns the person unchanged, and reports whether that is a Slack user id and not an address, a name or "".
func slackID(person string) (string, bool) {
	return person, person != "" && !strings.HasPrefix(person, nameMark) && !isEmail(person)
}

// labelOf returns a person as shown to people: without nameMark.
func labelOf(person string) string { return strings.TrimPrefix(person, nameMark) }

// resolve returns the person's Slack user id if it is known, and otherwise the person.
func (k *snapshot) resolve(person string) string { return cmp.Or(k.SlackIDs[person], person) }

// people returns everyone in the rota, once each.
func (r *Rota) people(known *snapshot) []string {
	people := append(slices.Clone(r.config.People), r.config.Backup)
	for _, s := range slices.Concat(known.Primaries, known.Backups) {
		people = append(people, s.Person)
	}
	slices.Sort(people)
	return slices.DeleteFunc(slices.Compact(people), func(person string) bool { return person == "" })
}

// lookUpSlackIDs adds to known the Slack ids of the addresses that have none yet. It stops at the first error.
func (r *Rota) lookUpSlackIDs(ctx context.Context, known *snapshot) error {
	if r.options.UserByEmail == nil {
		return nil
	}
	ids := map[string]string{}
	maps.Copy(ids, known.SlackIDs)
	known.SlackIDs = ids
	for _, person := range r.people(known) {
		if !isEmail(person) || ids[person] != "" {
			continue
		}
		id, err := r.options.UserByEmail(ctx, person)
		if err != nil {
			return fmt.Errorf("look up the rota's people in Slack: %w", err)
		}
		ids[person] = id
	}
	return nil
}
