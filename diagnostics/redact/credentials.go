package redact

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A form is a regular expression whose first group is a credential. It is tried only on text that has its literal,
// and compiled when first needed.
type form struct {
	literal string
	regexp  *lazyregexp.Regexp
}

// at makes a form. The literal is in lower case, and is found in any case.
func at(literal, expression string) form {
	return form{literal, lazyregexp.New(expression)}
}

const keyHeading = `-----BEGIN[A-Z0-9 ]* PRIVATE KEY[A-Z ]*-----`

var (
	// forms are the credentials that are known by their place, and not by a name.
	forms = []form{
		at("-----begin", keyHeading+`((?s:.*?))-----END`),
		// A key that was cut off ends at the frames of its trace. A heading alone is no key.
		at("-----begin", keyHeading+`((?:\\+[rn]|\s)*(?:MI|[A-Za-z\d+/]{16}|[\w-]+: )(?s:.*?))`+
			`(?:-----END|\n\s+(?:at |File ")|$)`),
		at("@", `//[^\s:/"'<>]*:((?:[^\s/"']|'\w)+)@`),
		at("@", `://[^\s:/@"'<>]+:(\d*[^\s\d/"',;][^\s"',]*)@[\w\[]`),  // a password with a slash is no port
		at("@", `://[^\s:/@"'<>]+:(\d+/[^\s@"',]*)@[\w.-]+:\d{2,5}\b`), // nor is one that a host and its port follow
		at("@", `://([\w-]{20,})@`),
		// A URL whose "://" was mistyped, or left out.
		at("@", `\w(?::/|:///|:\\+|;//?|/)[\w.%-]+:([^\s/"']+)@(?:[\w-]+[./]|[\w-]+:\d{2,5}\b|localhost)`),
		at("@", `(?:^|[\s"'=])(?:[\w+]+:){1,2}[\w.%-]+:([^\s/"']+)@[\w.-]+(?::\d+)?/\w`),
		at("app", `(?i)[?&](?:app_?id|app_?code)=([\w%-]+)`),
		at("@", `(?:^|[\s"'=])\w+[:/]([^\s/]+)@(?:tcp\(|//|[\w-]+\.[\w.-]+:\d{2,5}\b)`),
		at("jdbc:oracle:", `jdbc:oracle:\w+:\w+/(\S+)@`),
		at("key=", `[?&]key=([\w%-]+)`),
		at("curl", `curl\b[^\n]{0,300}?(?:-u|--user)[ ="',]+[^\s:]+:([^\s"']+)`),
		at("mysql", `mysql\w*["',]* (?:[^\n]{0,200}? )?["']?-p([^\s"']+)`),
		at("sshpass", `sshpass[ "',]+-p[ "',]*([^\s"']+)`),
		at("login", `\blogin["',]* (?:[^\n]{0,200}? )?["']?-p[ "',]+([^\s"']+)`),
		at("redis-cli", `redis-cli\b[^\n]{0,200}?-a[ "',]+([^\s"']+)`),
		at("auth(", `\wAuth\(\\*["'][^\n"']*["'], ?\\*["']([^\n"'\\]+)`),
		at("credentials(", `\wCredentials\(\\*["'][^\n"']*["'], ?\\*["']([^\n"'\\]+)`),
		at("identified by", `(?i)identified by ["']([^\n"']+)`),
		at("bearer ", `(?i)bearer ([\w.~+/-]{16,}=*|[a-z]*\d[\w.~+/-]{5,}=*)`),
		at("basic ", `Basic ([A-Za-z\d+/]{6,}={1,2})`),
		at("/services/t", `/services/(T\w+/B\w+/\w+)`),
		at("hooks.slack.com/", `hooks\.slack\.com/\w+/([\w/]+)`),
		at("/webhook", `/(?:webhookb2|api/webhooks)/([\w@/-]+)`),
		at("/bot", `/bot(\d+:[\w-]+)`),
	}
	// issuedToken matches the tokens whose issuers give them a prefix.
	issuedToken = lazyregexp.New(`^(?:ya29\.|1//0|AIza|GOCSPX-|eyJ|ewog|LS0tLS1|A[KS]IA[A-Z\d]{16}|gh[pousr]_|` +
		`github_pat_|glpat-|xox[a-z]-|xapp-\d|sk-\w{16}|sk-(?:proj|ant)-|[sr]k_(?:live|test)_|whsec_|shp[a-z]{2}_|` +
		`(?:hf|npm)_[A-Za-z\d]{30}|pypi-AgE|SG\.[\w-]{16}|hvs\.|dapi[a-f\d]{32})`)
)

func findCredentials(text string) []span {
	lowered := []byte(text) // strings.ToLower would move the offsets
	for i, c := range lowered {
		if isUpper(c) {
			lowered[i] += 'a' - 'A'
		}
	}
	lower := string(lowered)
	spans := append(findAssignments(text, lower), findTokens(text)...)
	for _, f := range forms {
		// Only the lines with the literal are searched, but for a key, which has many.
		for from := 0; strings.Contains(lower[from:], f.literal); {
			found := from + strings.Index(lower[from:], f.literal)
			start, end := from+strings.LastIndexByte(text[from:found], '\n')+1, skipTo(text, found, "\n")
			if f.literal == "-----begin" {
				end = len(text)
			}
			for _, match := range f.regexp.FindAllStringSubmatchIndex(text[start:end], -1) {
				spans = append(spans, span{start: start + match[2], end: start + match[3]})
			}
			from = end
		}
	}
	for i := range spans {
		spans[i].secret = true
	}
	return spans
}

// findTokens finds what has an issuer's prefix, and long runs of random characters such as the lines of a key.
func findTokens(text string) (spans []span) {
	const shortestIssued, shortestRandom = 16, 32
	isToken := func(c byte) bool { return isName(c) || c == '+' || c == '/' }
	for i := 0; i < len(text); i++ {
		start, end := i, skip(text, i, isToken)
		if i = end; end-start < shortestIssued || byteAt(text, end) == '(' {
			continue
		}
		if isBackslash(byteAt(text, start-1)) {
			start++
		}
		run := strings.TrimRight(text[start:end], ".")
		isRandom := len(run) >= shortestRandom && !strings.ContainsAny(run, ".-_") && looksRandom(run) &&
			count(run, isUpper) > len(run)/5 && count(run, isLower) > len(run)/5
		if isRandom || issuedToken.MatchString(ahead(run, 0, 2*shortestRandom)) {
			spans = append(spans, span{start: start, end: start + len(run)})
		}
	}
	return spans
}

// looksRandom reports whether a text changes between capitals, small letters and digits more often than names do.
func looksRandom(text string) bool {
	const shortest = 7
	changes := 0
	for i := 1; i < len(text); i++ {
		a, b := text[i-1], text[i]
		if isAlnum(a) && isAlnum(b) && isDigit(a) != isDigit(b) || isLower(a) && isUpper(b) {
			changes++
		}
	}
	return len(text) >= shortest && changes >= 3 && changes*4 >= len(text)
}

// findEmails leaves service accounts, and the likes of git@github.com:org and module@v1.2.
func findEmails(text string) (spans []span) {
	isDomain := func(c byte) bool { return isName(c) || c >= 0x80 }
	for i := range occurrences(text, "@") {
		start := skipBack(text, i, func(c byte) bool { return isDomain(c) || c == '+' })
		if isBackslash(byteAt(text, start-1)) && start < i {
			start++
		}
		domain := strings.TrimRight(text[i+1:skip(text, i+1, isDomain)], ".")
		dot := strings.LastIndexByte(domain, '.')
		isAddress := start < i && dot > 0 && count(domain[dot:], isDigit) == 0
		before := text[max(0, i-longestLink):i]
		isLogin := strings.HasSuffix(before[:strings.LastIndexAny(before, "/ ?")+1], "//")
		if isAddress && !isLogin && text[start:i] != "git" && !strings.HasSuffix(domain, "gserviceaccount.com") {
			spans = append(spans, span{start: start, end: i + 1 + len(domain)})
		}
	}
	return spans
}
