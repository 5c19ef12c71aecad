package dataflow_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	generated "google.golang.org/api/dataflow/v1b3"

	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
)

func TestEveryFieldIsAsInGooglesGeneratedClient(t *testing.T) {
	for ours, theirs := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[dataflow.ListJobsResponse]():        reflect.TypeFor[generated.ListJobsResponse](),
		reflect.TypeFor[dataflow.ListJobMessagesResponse](): reflect.TypeFor[generated.ListJobMessagesResponse](),
		reflect.TypeFor[dataflow.JobMetrics]():              reflect.TypeFor[generated.JobMetrics](),
		reflect.TypeFor[dataflow.JobExecutionDetails]():     reflect.TypeFor[generated.JobExecutionDetails](),
	} {
		compare(t, ours.Name(), ours, theirs)
	}
}

func compare(t *testing.T, path string, ours, theirs reflect.Type) {
	if theirs.Kind() == reflect.Pointer {
		theirs = theirs.Elem()
	}
	switch kind := ours.Kind(); {
	case ours == reflect.TypeFor[json.RawMessage](): // takes any value
	case kind == reflect.Int && theirs.Kind() == reflect.Int64:
	case kind != theirs.Kind():
		t.Errorf("%s is a %s, and Google's a %s", path, ours, theirs)
	case kind == reflect.Slice || kind == reflect.Map:
		compare(t, path, ours.Elem(), theirs.Elem())
	case kind == reflect.Struct:
		known := fieldsOf(theirs)
		for name, field := range fieldsOf(ours) {
			if known[name] == nil {
				t.Errorf("Google has no %s.%s", path, name)
				continue
			}
			compare(t, path+"."+name, field, known[name])
		}
	}
}

// fieldsOf keys a struct's fields by their JSON name, and by whether they are quoted numbers.
func fieldsOf(of reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for field := range of.Fields() {
		fields[strings.NewReplacer(",omitempty", "", ",omitzero", "").Replace(field.Tag.Get("json"))] = field.Type
	}
	return fields
}
