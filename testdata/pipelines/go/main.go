// Command main runs the pipeline that its -pipeline flag names. Each has one mistake.
package main

import (
	"context"
	"flag"
	"log"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/runners/direct"
)

var name = flag.String("pipeline", "", "the pipeline to run; without it, their names are listed")

func main() {
	flag.Parse()
	if *name == "" {
		list()
		return
	}
	beam.Init()
	p, s := beam.NewPipelineWithRoot()
	pipelines[*name](s)
	if _, err := direct.Execute(context.Background(), p); err != nil {
		log.Fatalf("Failed to execute job: %v", err)
	}
}
