package redact

import (
	"cmp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	resourceRoots = strings.Fields("projects/ regions/ zones/ organizations/ folders/ roles/ jdbc:")
	// publicHosts are the domains whose paths name resources and documents, and never people.
	publicHosts = strings.Fields(`googleapis.com google.com gcr.io pkg.dev docker.io apache.org github.com golang.org
		pypi.org pythonhosted.org python.org maven.org readthedocs.io`)
	resourcePath, hostOfURL = place{inName, 0}, place{inName, measure}
	hostOfWebURL, webPath   = hostOfURL, place{inQuotes, 0}
)

func isPublicHost(host string) bool {
	return slices.ContainsFunc(publicHosts, func(domain string) bool {
		sub, found := strings.CutSuffix(host, domain)
		return found && (sub == "" || strings.HasSuffix(sub, "."))
	})
}

// placeOf returns the place of a token, which a URL or the rest of its line may change.
func (s *scope) placeOf(text string, t span) place {
	at := s.next
	s.said |= at.cue
	s.enterPath(text, t)
	endsLine := strings.HasSuffix(text[:t.start], ": ") && oneOf(byteAt(text, t.end), "\n\x00")
	mayBeValue := s.said.has(personal|secretive) || endsLine && !s.said.has(naming)
	switch {
	case s.path != nil && (s.path.level == inName || !at.cue.has(personal)):
		return place{s.path.level, cmp.Or(s.path.cue, at.cue&^personal)}
	case at.level == inSentence && mayBeValue:
		at.level = inQuotes
	}
	return at
}

// enterPath notes the start of a URL or of a resource's path.
func (s *scope) enterPath(text string, t span) {
	after := byteAt(text, t.end)
	switch isURL := strings.HasPrefix(text[t.end:], "://"); {
	case isURL && strings.HasPrefix(t.of(text), "http"):
		s.path = &hostOfWebURL
	case isURL:
		s.path = &hostOfURL
	case s.path != nil || after != '/' && after != ':':
	case slices.Contains(resourceRoots, text[t.start:t.end+1]) || after == '/' && isPublicHost(t.of(text)):
		s.path = &resourcePath
	}
}

// followHost moves on from the host of a URL to its path.
func (s *scope) followHost(text string, t span) {
	switch {
	case byteAt(text, t.end) != '/':
	case s.path == &hostOfWebURL && !isPublicHost(t.of(text)):
		s.path = &webPath
	case s.path == &hostOfWebURL || s.path == &hostOfURL:
		s.path = &resourcePath
	}
}

var (
	javaFrame = lazyregexp.New(`^\((?:[\w$]+\.[a-z]+(?::\d+)?|Unknown Source|Native Method|` +
		`[\[BDIJZ]*(?:L[\w/$]+;[\[BDIJZ]*)+)\)`)
	goFrame = lazyregexp.New(`^(?:\n(?:created by )?[\w./*()\[\]@-]+(?:\([\da-fx{}?., ]*\))?)?` +
		`\n\s+[\w./@+-]+\.go:\d+`)
	pythonFrame = lazyregexp.New(`^", line \d+(?:, in [\w<>.]+)?`)
)

// skipFrame returns the end of the Java or Python stack frame at i, or i. An echoed line of source is read as code.
func (r *reader) skipFrame(text string, i int) int {
	const longestPath = 300
	isCode := func(c byte) bool { return isName(c) || oneOf(c, "$/<>@") }
	switch {
	case i > 0 && !isSpace(text[i-1]) && byteAt(text, i-2) != '\\':
	case !strings.HasPrefix(text[i:], `File "`):
		open := skip(text, i, isCode)
		if byteAt(text, open) == '(' && strings.Contains(text[i:open], ".") {
			if place := javaFrame.FindString(ahead(text, open, longestPath)); place != "" {
				return open + len(place)
			}
		}
	default:
		quote := skipTo(text[:min(len(text), i+longestPath)], i+len(`File "`), "\"\n")
		end := quote + len(pythonFrame.FindString(ahead(text, quote, longestPath)))
		if end == quote {
			return i
		}
		if strings.HasPrefix(text[end:], "\n    ") && !strings.HasPrefix(text[skip(text, end, isSpace):], "File ") {
			return r.read(text[:skipTo(text, end+1, "\n")], end+1, &scope{})
		}
		return end
	}
	return i
}
