package config

import (
	"cmp"
	"errors"
	"io/fs"
	"net/url"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const defaultCommitLabel = "commit"

// A Source says where a route's code can be read.
type Source struct {
	// URL holds {file}, and may hold {line} and {commit}. It is "" if the route has none.
	URL string
	// CommitLabel is the job label that holds the commit, or "" for the default.
	CommitLabel string
	// Root is the folder on a worker that {file} is relative to, or "" for the usual ones.
	Root string
}

// usualRoot matches the folders that pip and Google's Flex Template samples put a pipeline's code in.
var usualRoot = lazyregexp.New(`^(?:.*/(?:site|dist)-packages|(?:/dataflow)?/template)/`)

// Link returns the address of a line of code, given the file's path in a stack frame and the job's labels.
// It returns "" if the route has no URL, the file is outside the root, or the URL needs a commit that is not known.
func (s Source) Link(file string, line int, labels map[string]string) string {
	if relative, ok := strings.CutPrefix(file, strings.TrimSuffix(s.Root, "/")+"/"); ok && s.Root != "" {
		file = relative
	} else {
		file = usualRoot.ReplaceAllString(file, "")
	}
	file = strings.TrimPrefix(file, "./")
	commit := labels[cmp.Or(s.CommitLabel, defaultCommitLabel)]
	lacksCommit := strings.Contains(s.URL, "{commit}") && !fs.ValidPath(commit)
	if !fs.ValidPath(file) || lacksCommit {
		return ""
	}
	return strings.NewReplacer(
		"{file}", strings.ReplaceAll(escape(file), "%2F", "/"),
		"{line}", strconv.Itoa(max(line, 1)),
		"{commit}", escape(commit),
	).Replace(s.URL)
}

// escape makes text safe in any part of a URL after its host.
func escape(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

var placeholder = lazyregexp.New(`\{(?:file|line|commit)\}`)

func checkSourceURL(template string) error {
	if err := checkURL(template); err != nil { // also refuses a placeholder in the host
		return err
	}
	if !strings.Contains(template, "{file}") || strings.ContainsAny(placeholder.ReplaceAllString(template, ""), "{}") {
		return errors.New("the address must hold {file}, and can hold {line} and {commit}, but no other placeholder")
	}
	return nil
}
