package redact

import "github.com/flowmedic/flowmedic/diagnostics"

type opinion = diagnostics.Opinion

// An Opinion is a model's that has been masked: only a Redactor makes one.
type Opinion struct{ opinion }

// Value returns the masked opinion, for a report.
func (o Opinion) Value() diagnostics.Opinion { return o.opinion }

// Opinion masks a model's own words as it does a person's. They are prose, written from evidence that was masked.
func (r *Redactor) Opinion(o diagnostics.Opinion) Opinion {
	o.Title, o.Fix = r.Typed(o.Title), r.Typed(o.Fix)
	return Opinion{o}
}
