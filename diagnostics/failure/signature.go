package failure

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// variable is what differs between two logs of one message: masks, quotations, and words with digits, paths or
// addresses.
var variable = lazyregexp.New(`\S*\[masked[^\]]*\]\S*|"[^"]*"|\B'[^']*'\B|\S*[\d/@]\S*`)

// Signature is equal for failures that two runs of a pipeline would both log. It is a hash, so it shows no log text.
func (f *Failure) Signature() string {
	const longest = 300
	words, _, _ := strings.Cut(strings.TrimSpace(f.Words), "\n")
	if f.Thrown() {
		words = f.Trace.Root.String()
	}
	words = variable.ReplaceAllString(words[:min(len(words), longest)], "")
	thrower, _ := f.Trace.Thrower()
	hash := fnv.New64a()
	fmt.Fprintln(hash, f.Log, f.Status, thrower.Function, strings.Fields(words))
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Signatures lists the signatures of events, each once, in order.
func Signatures(events []diagnostics.Event) []string {
	all := []string{}
	for _, event := range events {
		f := Read(event, "")
		all = append(all, f.Signature())
	}
	slices.Sort(all)
	return slices.Compact(all)
}
