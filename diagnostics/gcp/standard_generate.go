//go:build ignore

// This program lists the options that each Beam SDK declares, from the source in Beam's Go module.
package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

const beamModule = "github.com/apache/beam/sdks/v2@v2.79.0"

// An sdk says which files declare an SDK's options, and how. Each group of a declaration holds a name.
type sdk struct {
	name               string
	files, declaration *regexp.Regexp
}

var sdks = []sdk{
	{
		"go",
		regexp.MustCompile(`^go/pkg/beam/(options|runners|core/runtime)/.*\.go$`),
		regexp.MustCompile(`(?m)^[^/\n]*flag\.(?:String|Bool|Int|Int64|Float64|Duration|Var)\([^"]*"(\w+)"`),
	},
	{
		// Other connectors' options, such as Snowflake's table and query, say what a run works on.
		"java",
		regexp.MustCompile(
			`^java/(core|extensions)/.*/main/.*Options\.java$|/(BigQuery|Pubsub|S3|HadoopFileSystem)Options\.java$`,
		),
		regexp.MustCompile(`(?m)^  void set(\w+)\(`),
	},
	{
		"python",
		regexp.MustCompile(`^python/apache_beam/(options/pipeline_options|yaml/options)\.py$`),
		regexp.MustCompile(`(?m)^ {8}['"]--([\w-]+)['"]|^ {4}parser\.add_argument\(['"]--([\w-]+)|\bdest=['"](\w+)`),
	},
}

// isTest matches the files whose options only tests and examples set.
var isTest = regexp.MustCompile(`_test\.go$|/testing/|/Test\w+\.java$`)

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	download := exec.Command("go", "mod", "download", "-json", beamModule)
	download.Dir = os.TempDir() // which leaves go.sum alone
	answer, err := download.Output()
	if err != nil {
		return fmt.Errorf("downloading %s: %w", beamModule, err)
	}
	var module struct{ Dir string }
	if err := json.Unmarshal(answer, &module); err != nil {
		return fmt.Errorf("finding %s: %w", beamModule, err)
	}
	list := "# Written by `go generate` from " + beamModule + ". Do not edit.\n"
	for _, sdk := range sdks {
		names, err := sdk.options(os.DirFS(module.Dir))
		if err != nil {
			return fmt.Errorf("reading the %s SDK: %w", sdk.name, err)
		}
		for _, name := range names {
			list += sdk.name + " " + name + "\n"
		}
	}
	return os.WriteFile("standard.txt", []byte(list), 0o644)
}

func (s sdk) options(source fs.FS) ([]string, error) {
	names := map[string]bool{}
	err := fs.WalkDir(source, s.name, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !s.files.MatchString(path) || isTest.MatchString(path) {
			return err
		}
		text, err := fs.ReadFile(source, path)
		isJavaClass := s.name == "java" && !strings.Contains(string(text), "public interface")
		if err != nil || isJavaClass {
			return err
		}
		for _, match := range s.declaration.FindAllStringSubmatch(string(text), -1) {
			names[strings.Join(match[1:], "")] = true
		}
		return nil
	})
	return slices.Sorted(maps.Keys(names)), err
}
