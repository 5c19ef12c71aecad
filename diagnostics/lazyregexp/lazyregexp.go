// Package lazyregexp has regular expressions that are compiled when first used. The program has hundreds, and a
// command needs few of them: compiling them all would take a quarter of the time of a small diagnosis.
package lazyregexp

import (
	"errors"
	"regexp"
	"sync"
)

// A Regexp has the methods of regexp.Regexp that the program needs. It is safe for concurrent use.
type Regexp struct {
	source   string
	compiled func() *regexp.Regexp
}

// declared holds the source of every Regexp, for CheckAll.
var declared []string

// New declares an expression. It is only for package-level variables, as it is not safe for concurrent use.
func New(source string) *Regexp {
	declared = append(declared, source)
	return &Regexp{source, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })}
}

// CheckAll returns the faults in all the program's expressions, so that a test finds them before a user does.
func CheckAll() error {
	var faults []error
	for _, source := range declared {
		_, err := regexp.Compile(source)
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

// Compiled returns the expression itself. Like the methods below, it panics if that is not valid.
func (r *Regexp) Compiled() *regexp.Regexp { return r.compiled() }

// String returns the source.
func (r *Regexp) String() string { return r.source }

// Match is that of regexp.Regexp.
func (r *Regexp) Match(text []byte) bool { return r.compiled().Match(text) }

// MatchString is that of regexp.Regexp.
func (r *Regexp) MatchString(text string) bool { return r.compiled().MatchString(text) }

// FindIndex is that of regexp.Regexp.
func (r *Regexp) FindIndex(text []byte) []int { return r.compiled().FindIndex(text) }

// FindString is that of regexp.Regexp.
func (r *Regexp) FindString(text string) string { return r.compiled().FindString(text) }

// FindStringIndex is that of regexp.Regexp.
func (r *Regexp) FindStringIndex(text string) []int { return r.compiled().FindStringIndex(text) }

// FindStringSubmatch is that of regexp.Regexp.
func (r *Regexp) FindStringSubmatch(text string) []string {
	return r.compiled().FindStringSubmatch(text)
}

// FindStringSubmatchIndex is that of regexp.Regexp.
func (r *Regexp) FindStringSubmatchIndex(text string) []int {
	return r.compiled().FindStringSubmatchIndex(text)
}

// FindAllString is that of regexp.Regexp.
func (r *Regexp) FindAllString(text string, most int) []string {
	return r.compiled().FindAllString(text, most)
}

// FindAllStringIndex is that of regexp.Regexp.
func (r *Regexp) FindAllStringIndex(text string, most int) [][]int {
	return r.compiled().FindAllStringIndex(text, most)
}

// FindAllStringSubmatch is that of regexp.Regexp.
func (r *Regexp) FindAllStringSubmatch(text string, most int) [][]string {
	return r.compiled().FindAllStringSubmatch(text, most)
}

// FindAllStringSubmatchIndex is that of regexp.Regexp.
func (r *Regexp) FindAllStringSubmatchIndex(text string, most int) [][]int {
	return r.compiled().FindAllStringSubmatchIndex(text, most)
}

// ReplaceAllString is that of regexp.Regexp.
func (r *Regexp) ReplaceAllString(text, with string) string {
	return r.compiled().ReplaceAllString(text, with)
}

// ReplaceAllStringFunc is that of regexp.Regexp.
func (r *Regexp) ReplaceAllStringFunc(text string, with func(string) string) string {
	return r.compiled().ReplaceAllStringFunc(text, with)
}

// Split is that of regexp.Regexp.
func (r *Regexp) Split(text string, most int) []string { return r.compiled().Split(text, most) }
