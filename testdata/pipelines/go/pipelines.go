package main

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/core/state"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/io/textio"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/transforms/stats"
)

var pipelines = map[string]func(beam.Scope){
	// The DoFn takes an int, and the input holds strings.
	"input-type": func(s beam.Scope) { beam.ParDo(s, double, beam.Create(s, "1", "2")) },
	// The method is called Process, not ProcessElement.
	"no-process-element": func(s beam.Scope) { beam.ParDo(s, &trimFn{}, beam.Create(s, " a")) },
	// The struct is passed by value.
	"dofn-by-value": func(s beam.Scope) { beam.ParDo(s, upperFn{}, beam.Create(s, "a")) },
	// ParDo is used for a DoFn with no output.
	"output-count": func(s beam.Scope) { beam.ParDo(s, show, beam.Create(s, "a")) },
	// The elements have no key.
	"group-without-key": func(s beam.Scope) { beam.GroupByKey(s, beam.Create(s, "a", "b")) },
	// Strings are flattened with ints.
	"flatten-types": func(s beam.Scope) { beam.Flatten(s, beam.Create(s, "a"), beam.Create(s, 1)) },
	// The emitter comes before the element.
	"parameter-order": func(s beam.Scope) { beam.ParDo(s, emitFirst, beam.Create(s, "a")) },
	// FinishBundle lacks the emitter that ProcessElement has.
	"bundle-emitters": func(s beam.Scope) { beam.ParDo(s, &batchFn{}, beam.Create(s, "a")) },
	// State is used on elements with no key.
	"state-without-key": func(s beam.Scope) {
		beam.ParDo(s, &seenFn{Seen: state.MakeValueState[bool]("seen")}, beam.Create(s, "a"))
	},
	// The local file system's package is not imported.
	"filesystem-not-imported": func(s beam.Scope) { textio.Read(s, "orders.csv") },
	// Strings are summed.
	"sum-of-strings": func(s beam.Scope) { stats.Sum(s, beam.Create(s, "1", "2")) },
	// Two values are read as a singleton.
	"singleton-side-input": func(s beam.Scope) {
		beam.ParDo(s, scale, beam.Create(s, 1), beam.SideInput{Input: beam.Create(s, 2, 3)})
	},
	// An unexported field is not serialised, and Setup does not make it.
	"nil-map":     func(s beam.Scope) { beam.ParDo(s, &countFn{}, beam.Create(s, "a")) },
	"nil-pointer": func(s beam.Scope) { beam.ParDo(s, city, beam.Create(s, `{"id": 1}`)) },
	"short-line":  func(s beam.Scope) { beam.ParDo(s, thirdColumn, beam.Create(s, "1,2")) },
	// JSON numbers decode as float64.
	"type-assertion": func(s beam.Scope) { beam.ParDo(s, quantity, beam.Create(s, `{"quantity": 2}`)) },
	"json-type":      func(s beam.Scope) { beam.ParDo(s, city, beam.Create(s, `{"id": "1"}`)) },
	"header-parsed":  func(s beam.Scope) { beam.ParDo(s, parseAmount, beam.Create(s, "amount", "4")) },
	"time-layout":    func(s beam.Scope) { beam.ParDo(s, parseDay, beam.Create(s, "2026-03-01")) },
}

func list() {
	for name := range pipelines {
		fmt.Println(name)
	}
}

func double(n int) int                         { return 2 * n }
func scale(n, factor int) int                  { return n * factor }
func show(line string)                         { fmt.Println(line) }
func emitFirst(emit func(string), line string) { emit(line) }
func thirdColumn(line string) string           { return strings.Split(line, ",")[2] }
func parseAmount(line string) (int, error)     { return strconv.Atoi(line) }

func parseDay(line string) (int64, error) {
	day, err := time.Parse(time.RFC3339, line)
	return day.Unix(), err
}

func quantity(line string) (int, error) {
	var fields map[string]any
	if err := json.Unmarshal([]byte(line), &fields); err != nil {
		return 0, err
	}
	return fields["quantity"].(int), nil
}

type order struct {
	ID      int
	Address *struct{ City string }
}

func city(line string) (string, error) {
	var o order
	if err := json.Unmarshal([]byte(line), &o); err != nil {
		return "", err
	}
	return o.Address.City, nil
}

type trimFn struct{}

func (*trimFn) Process(line string) string { return strings.TrimSpace(line) }

type upperFn struct{}

func (*upperFn) ProcessElement(line string) string { return strings.ToUpper(line) }

type batchFn struct{}

func (*batchFn) ProcessElement(line string, emit func(string)) { emit(line) }
func (*batchFn) FinishBundle()                                 {}

type seenFn struct{ Seen state.Value[bool] }

func (*seenFn) ProcessElement(_ state.Provider, line string) string { return line }

type countFn struct{ counts map[string]int }

func (f *countFn) ProcessElement(word string) int {
	f.counts[word]++
	return f.counts[word]
}
