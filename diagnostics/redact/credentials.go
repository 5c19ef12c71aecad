package redact

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A form is an expression whose first group is to be masked. It is tried only around its literal: on that word if the
// literal is one character, on the whole text if it is keyStart, and otherwise on that line.
type form struct {
	literal string
	regexp  *lazyregexp.Regexp
}

// newForm takes a literal in lower case, which is found in any case.
func newForm(literal, expression string) form { return form{literal, lazyregexp.New(expression)} }

const (
	keyStart       = "-----begin"
	keyHeading     = `-----BEGIN[A-Z0-9 ]* PRIVATE KEY[A-Z ]*-----`
	secondArgument = `\([^,()]+, ?\\*["']([^"'\\]+)`
)

var (
	// forms are the credentials that are known by their place, and not by a name.
	forms = []form{
		newForm(keyStart, keyHeading+`((?s:.*?))-----END`),
		// A key that was cut off ends at the frames of its trace. A heading alone is no key.
		newForm(keyStart, keyHeading+`(\s*(?:MI|[A-Za-z\d+/]{16}|[\w-]+: )(?s:.*?))(?:-----END|\n\s+(?:at |File ")|$)`),
		// A password in a URL. One with a slash is no port, and neither is one that a host and its port follow.
		newForm("@", `//[^\s:/"'<>]*:((?:[^\s/"']|'\w)+)@`),
		newForm("@", `://[^\s:/@"'<>]+:(\d*[^\s\d/"',;][^\s"',]*)@[\w\[]`),
		newForm("@", `://[^\s:/@"'<>]+:(\d+/[^\s@"',]*)@[\w.-]+:\d{2,5}\b`),
		newForm("://", `://[\w.-]+:([^\s\d/@"'][^/@"']* [^/@"']*)@\w`),
		newForm("@", `(?:http|nats|redis|amqp)s?://([^\s:/@"']+):?@`),
		// A URL whose "://" was mistyped or left out, and the strings of Go's MySQL driver and of Oracle's.
		newForm("@", `\w(?::/|:///|:\\+|;//?|//?)[\w.%-]+:([^\s/"']+)@(?:[\w-]+[./]|[\w-]+:\d{2,5}\b|localhost)`),
		newForm("@", `(?:^|[\s"'=])(?:[\w+]+:){1,2}[\w.%-]+:([^\s/"']+)@[\w.-]+(?::\d+)?/\w`),
		newForm("@", `(?:^|[\s"'=])\w+[:/]([^\s/]+)@(?:tcp\(|//|[\w-]+\.[\w.-]+:\d{2,5}\b)`),
		newForm("@", `(?:^|[\s"'=])\w+/([^\s/@]*[A-Z][^\s/@]*)@\w`),
		newForm("sqlplus", `sqlplus\b.{0,100}?[ "']\w+/([^\s"'@]+)`),
		newForm("jdbc:oracle:", `jdbc:oracle:\w+:\w+/(\S+)@`),
		// A key in a URL's query or path.
		newForm("?", `[?&](?i:key|app_?id|app_?code)=([\w%-]+)`),
		newForm("/services/t", `/services/(T\w+/B\w+/\w+)`),
		newForm("hooks.slack.com/", `hooks\.slack\.com/\w+/([\w/]+)`),
		newForm("/webhook", `/(?:webhookb2|api/webhooks)/([\w@/-]+)`),
		newForm("/bot", `/bot(\d+:[\w-]+)`),
		// A password in a command, a call, a statement or a header.
		newForm("curl", `curl\b.{0,300}?[ '"](?:-u|--user|--proxy-user)[ ="',]*[^\s:]+:([^\s"']+)`),
		newForm("mysql", `mysql\w*["',]* (?:.{0,200}? )?["']?-p(?: ["']?)?([^\s"'\[][^\s"']*)`),
		newForm(`-p', '`, `'-[pP]', '([^\d/'-][^']*)`),
		newForm("sshpass", `sshpass[ "',]+-p[ "',]*([^\s"']+)`),
		newForm("login", `\blogin["',]* (?:.{0,200}? )?["']?-p[ "',]+([^\s"']+)`),
		newForm("redis-cli", `redis-cli\b.{0,200}?-a[ "',]+([^\s"']+)`),
		newForm("with args", `(?i:auth|hello)\W+with args beginning with: ([^\r]+)`),
		newForm("auth ", `\bAUTH \w+ ([A-Za-z]\S*\d\S*)`),
		newForm("auth(", `Auth`+secondArgument),
		newForm("credentials(", `Credentials`+secondArgument),
		newForm("crypt(", `(?i:crypt)`+secondArgument),
		newForm("pass ", `(?:^|[ '"])PASS ([^\s"']{4,})`),
		newForm(" pass:", ` pass:([^\s"']+)`),
		newForm("identified ", `(?i:identified (?:with \w+ )?by) (["'][^"']+["']|[A-Z]\S+)`),
		newForm("cookie: ", `(?:^|[^ ]| C)(?i:c?ookie): ([^\r]+)`),
		newForm("authorization: ", `(?i:authorization): (?:Digest|AWS4\S+) ([^\r]+)`),
		newForm("jaas", `jaas.config ?[=:] ?([^\r"]+".*)`),
		newForm("bearer ", `(?i)bearer ([\w.~+/-]{16,}=*|[a-z]*\d[\w.~+/-]{5,}=*)`),
		newForm("basic ", `Basic ([A-Za-z\d+/]{6,}={1,2})`),
	}
	// email first passes over service accounts, logins in URLs and git@github.com.
	email = newForm("@", `[\w.+-]+@[\w.-]*gserviceaccount\.com|//[^\s/?]*@|\bgit@|([\w.+\pL-]+@[\w.\pL-]+\.\pL+)`)
	// issuedToken matches the tokens whose issuers give them a prefix.
	issuedToken = lazyregexp.New(`^(?:` + anyOf("issuer") + `|A[KS]IA[A-Z\d]{16}|xox[a-z]-|xapp-\d|sk-\w{16}|` +
		`shp[a-z]{2}_|(?:hf|npm)_[A-Za-z\d]{30}|SG\.[\w-]{16}|dapi[a-f\d]{32})`)
)

func findCredentials(text string) []span {
	lower := foldCase(text)
	spans := append(findNamedSecrets(text, &lower), findKeysAndTokens(text)...)
	for _, f := range forms {
		if lower.mayContain(f.literal) {
			spans = append(spans, f.find(text, lower.text)...)
		}
	}
	return spans
}

func (f form) find(text, lower string) (spans []span) {
	isNear := func(c byte) bool { return f.literal == keyStart || c != '\n' && (c != ' ' || len(f.literal) > 1) }
	for end := 0; strings.Contains(lower[end:], f.literal); {
		found := end + strings.Index(lower[end:], f.literal)
		start := skipBack(text, found, isNear)
		end = skip(text, found, isNear)
		for _, match := range f.regexp.FindAllStringSubmatchIndex(text[start:end], -1) {
			value := span{start + match[2], start + match[3], shapeless} // which is empty if the group took no part
			content, next := quoted(text[:min(end, value.end+context)], max(0, value.start-1))
			if value.end > value.start && next > content.end { // an argument in quotes may be several words
				value.end = max(value.end, content.end)
			}
			spans = append(spans, value)
		}
	}
	return spans
}

// findKeysAndTokens finds what has an issuer's prefix, and long runs of random characters such as the lines of a key.
func findKeysAndTokens(text string) (spans []span) {
	const shortestIssued, shortestRandom = 16, 32
	for start, end := 0, 0; start < len(text); start = end + 1 {
		start = skip(text, start, func(c byte) bool { return c == '/' }) // as in s3://AKIA...
		end = skip(text, start, func(c byte) bool { return isNameByte(c) || c == '+' || c == '/' })
		if end-start < shortestIssued {
			continue
		}
		run := strings.TrimRight(text[start:end], ".")
		isRandom := len(run) >= shortestRandom && !strings.ContainsAny(run, ".-_") && looksRandom(run) &&
			min(count(run, isUpper), count(run, isLower)) > len(run)/5
		if isRandom || issuedToken.MatchString(ahead(run, 0, 2*shortestRandom)) {
			spans = append(spans, span{start, start + len(run), shapeless})
		}
	}
	return spans
}

// looksRandom reports whether a text changes between capitals, small letters and digits more often than names do.
func looksRandom(text string) bool {
	const shortest = 6
	changes := 0
	for i := 1; i < len(text); i++ {
		a, b := text[i-1], text[i]
		if isAlnum(a) && isAlnum(b) && isDigit(a) != isDigit(b) || isLower(a) && isUpper(b) {
			changes++
		}
	}
	return len(text) >= shortest && changes >= 3 && changes*4 >= len(text)
}
