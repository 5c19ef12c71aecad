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

func slackID(person string) (string, bool) {
	return person, person != "" && !strings.HasPrefix(person, nameMark) && !isEmail(person)
}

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

// lookUp adds the Slack users of the addresses that have none yet.
func (r *Rota) lookUp(ctx context.Context, known *snapshot) error {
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
