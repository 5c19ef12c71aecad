package redact

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A secrecy is what a name says of its value.
type secrecy int

const (
	public secrecy = iota
	// possible names end in "key", as those of columns do too. The value's form decides.
	possible
	// likely names are also ordinary words, as in "unexpected token: }" and "signature: (I)V".
	likely
	certain
	// header values are several words long.
	header
)

// secretEndings are how names end, in lower case and without punctuation. The first that fits decides.
var secretEndings = []struct {
	secrecy secrecy
	endings []string
}{
	{public, strings.Fields("pagetoken worktoken cachetoken continuationtoken resumetoken partitiontoken publickey")},
	{header, strings.Fields("authorization cookie jaasconfig")},
	{certain, strings.Fields(`password passwords passwd pwd passphrase passcode passkey dbpass userpass storepass
		keypass apikey accesskey accesskeyid secretkey privatekey privatekeyid accountkey sharedkey signingkey
		routingkey licensekey subscriptionkey masterkey appkey applicationkey authkey consumerkey hmackey aeskey
		fernetkey clientsecret accesstoken refreshtoken authtoken apitoken sessiontoken authuserinfo`)},
	{likely, strings.Fields("secret token credential credentials signature encryptionkey")},
	{possible, []string{"key"}},
}

var (
	// secretStems are parts of every name that secrecyOf knows.
	secretStems = strings.Fields("pass pw key secret token cred sig auth cookie jaas pat jwt")
	// secretWords count only as a name's whole last word.
	secretWords = strings.Fields("pass sig auth pw pat jwt creds")
	// qualifiers may follow a secret's name, and say which copy it is or how it is written.
	qualifiers = strings.Fields(`value string str text raw plain plaintext data json pem hex base b hash encoded
		encrypted prod production staging dev test old new`)
	// noSecret matches a value that is absent, or only says where the secret is kept.
	noSecret = lazyregexp.New(`^(?:(?i:null|none|nil|true|false|yes|no|)|\*+|/[\w./-]+\.\w{2,6}|` +
		`(?:gs://|(?:https://[\w.]+\.googleapis\.com/[\w/]*)?(?:projects|global|regions|zones)/)[\w./:*$=-]+)$`)

	// These match what lies between a name and its value.
	assigned = lazyregexp.New(`^(?:\\*["'],[^{}]*?["'](?:value|strValue)\\*["']\s*:|` +
		`(?:["',]?\s+value|,Value)\s*[:=]|: ?[sS]tr(?:ing)? =|(?:\\*["']\]?)?[ \t]*(?:=>|:=|[:=]))[ \t]*`)
	elementText = lazyregexp.New(`^(?:(?: [\w:]+="[^"]*")*|</\w+>\s*<value)>`)
	listed      = lazyregexp.New(`^(?:\\*["'],\s*|,\b)`)
	spoken      = lazyregexp.New(`^(?: (?:is|was|provided|used))?:? `)

	authScheme = lazyregexp.New(`^(?i:bearer|basic|token|negotiate|apikey|splunk|oauth) `)
	// sentence matches the words that tell "--password is required" from "--password hunter2".
	sentence = lazyregexp.New(`^ ?(?:-|(?:is|was|must|and|or|not|to|for|in|at|on|failed|option|flag|argument|` +
		`parameter|string|requires|cannot)\b)`)
	refusal = lazyregexp.New(`(?i)(?:invalid|bad|missing|expired)_?[a-z]+$`)
	// nextSetting ends a value that may hold spaces.
	nextSetting = lazyregexp.New(` --?[A-Za-z]|[,;]? [\w.-]+=|;[\w ]+=|["'](?:\W|$)|[;\]]?(?:\n|$)`)
	nextPair    = lazyregexp.New(`^(?:[&;,](?:[\w.-]+(?: [A-Z]\w+)?=|\\*["']|-)|["'][:,)\]}](?:\s|$))`)
)

// longestLink is how far a value may be from its name, and the next setting from a value.
const longestLink = 200

func secrecyOf(name string) secrecy {
	joined, last, pending := "", "", ""
	name = name[max(0, len(name)-longestLink/2):]
	for part := range partsOf(name) {
		word := strings.ToLower(part.of(name))
		if pending += word; !slices.Contains(qualifiers, word) {
			joined, last = pending, word
		}
	}
	if slices.Contains(secretWords, last) {
		return likely
	}
	for _, group := range secretEndings {
		if slices.ContainsFunc(group.endings, func(ending string) bool { return strings.HasSuffix(joined, ending) }) {
			return group.secrecy
		}
	}
	return public
}

// isSecret reports whether a value must be masked under a name of this secrecy.
func (s secrecy) isSecret(value string) bool {
	const shortestKey = 16
	isKey := len(value) >= shortestKey && looksRandom(value)
	return (s > possible || s == possible && isKey) && !noSecret.MatchString(ahead(value, 0, 2*longestLink))
}

// findAssignments finds the values given to a secret's name: in options, URLs, headers, JSON, XML and code.
func findAssignments(text, lower string) (spans []span) {
	for _, stem := range secretStems {
		done := 0
		for i := range occurrences(lower, stem) {
			if i < done {
				continue
			}
			name := span{start: skipBack(text, i, isName), end: skip(text, i, isName)}
			if done = name.end; !oneOf(byteAt(text, name.end), " \t\n=:,\"'\\(<>") {
				continue
			}
			kind := secrecyOf(name.of(text))
			if name.of(lower) == "key" && byteAt(text, i-1) == ' ' { // "API Key"
				kind = min(secrecyOf(text[skipBack(text, i-1, isAlnum):name.end]), likely)
			}
			if value, ok := assignedValue(text, name, kind); ok && kind.isSecret(value.of(text)) {
				spans, done = append(spans, value), max(done, value.end)
			}
		}
	}
	return spans
}

// assignedValue returns the value that a text gives to a name. It reports false if there is none to mask.
func assignedValue(text string, name span, kind secrecy) (value span, ok bool) {
	if kind == public {
		return span{}, false
	}
	if kind == possible { // only the start is judged, or many such names would take quadratic time
		text = text[:min(len(text), name.end+longestLink)]
	}
	word, before, after := name.of(text), byteAt(text, name.start-1), ahead(text, name.end, longestLink)
	isFlag := word[0] == '-'
	isPair := kind >= certain && opensPair(text, name)
	isSetter := strings.Contains(word, "with") || strings.Contains(word, "set")
	past := func(link *lazyregexp.Regexp) int { return name.end + len(link.FindString(after)) }
	switch {
	case isWorkingFolder(word, before, after):
		return span{}, false
	case oneOf(before, "<:>") && past(elementText) > name.end:
		value = span{start: past(elementText), end: skipTo(text, past(elementText), "<")}
		return value, strings.HasPrefix(text[value.end:], "</")
	case past(assigned) > name.end && (after[0] != ':' || !isFlag && (kind != likely || !isProse(text, name))):
		return valueAt(text, name, past(assigned), kind), true
	case (isFlag || isPair) && past(listed) > name.end:
		return valueAt(text, name, past(listed), kind), true
	case isSetter && strings.HasPrefix(after, "("):
		value, _, ok = quoted(text, name.end+1)
		return value, ok
	case isFlag && strings.HasPrefix(after, " "):
		return valueAt(text, name, name.end+1, kind), !sentence.MatchString(after)
	case past(spoken) > name.end:
		return spokenValue(text, word, past(spoken), kind)
	}
	return span{}, false
}

// opensPair reports whether a name is the quoted first half of a pair, as in ("password", "x").
func opensPair(text string, name span) bool {
	return isQuote(byteAt(text, name.start-1)) && byteAt(text, skipBack(text, name.start-1, isBackslash)-1) == '('
}

// isWorkingFolder tells the shell's PWD=/home from a connection string's ;PWD=secret.
func isWorkingFolder(word string, before byte, after string) bool {
	return strings.HasSuffix(word, "PWD") && strings.HasPrefix(after, "=/") && before != ';'
}

// isProse reports whether a name is a word in a sentence.
// In "unexpected token: x" and "the password is wrong", what follows may be just the sentence's next word.
func isProse(text string, name span) bool {
	word := name.of(text)
	followsWord := byteAt(text, name.start-1) == ' ' && isLetter(byteAt(text, name.start-2))
	return followsWord && count(word[1:], isLower) == len(word)-1 || refusal.MatchString(word)
}

// spokenValue returns what a sentence says at start of the name in word, and whether that could be a secret.
func spokenValue(text, word string, start int, kind secrecy) (span, bool) {
	near := text[:min(len(text), start+longestLink)]
	value, _, isQuoted := quoted(near, start)
	if !isQuoted {
		value = span{start: start, end: unquotedEnd(near, start)}
	}
	isGiven := isQuoted && kind == certain && !strings.HasSuffix(word, "s") // PASSWORD 'x'
	return value, isGiven || looksLikePassword(value.of(text), word)
}

// looksLikePassword tells a secret from the word, number or name that may follow its name in a sentence.
func looksLikePassword(value, name string) bool {
	const shortest = 6
	digits := count(value, isDigit)
	isMixed := digits > 0 && digits < len(value) && !strings.ContainsAny(value, " (:/")
	isMixed = isMixed || strings.ContainsAny(value, "!#$%^*")
	isSecretsName := strings.EqualFold(name, "secret") && !looksRandom(value)
	isPhrase := strings.HasPrefix(name, "pass") && strings.Count(value, "-") > 1
	return len(value) >= shortest && (isMixed && !isSecretsName || isPhrase)
}

// valueAt returns the extent of a name's value, which starts at i. It is empty if there is nothing to mask.
func valueAt(text string, name span, i int, kind secrecy) span {
	if value, _, ok := quoted(text, i); ok {
		return value
	}
	c, before := byteAt(text, i), byteAt(text, name.start-1)
	holdsQuoted := isOpener(c) && quoteAt(text, skip(text, i+1, isSpace)) != ""
	switch scheme := authScheme.FindString(ahead(text, i, longestLink)); {
	case isOpener(c) && maskAt(text, i+1) != "":
		return span{}
	case scheme != "" && !sentence.MatchString(ahead(text, i+len(scheme), longestLink)):
		return span{start: i + len(scheme), end: unquotedEnd(text, i+len(scheme))}
	case scheme != "":
		return span{}
	case kind == header && (before != ' ' || !isLower(text[name.start]) || strings.Contains(name.of(text), "jaas")):
		return span{start: i, end: skipTo(text, i, "\n")}
	case oneOf(c, "|>") && oneOf(byteAt(text, i+1), "\n+-"):
		return yamlBlock(text, name, i)
	case holdsQuoted && c == '{' && kind < certain: // an object, whose members have names of their own
		return span{start: i, end: i}
	case holdsQuoted || c == '{' && before == ';':
		return span{start: i + 1, end: skipTo(text, i, string(closerOf(c)))}
	}
	return unquotedValue(text, name, i, kind)
}

// yamlBlock returns the block that starts at i: the rest of its line, and the lines indented further than its name.
func yamlBlock(text string, name span, i int) span {
	margin, end := name.start-skipBack(text, name.start, isBlank), skipTo(text, i, "\n")
	for start := end + 1; start < len(text) && skip(text, start, isBlank)-start > margin; start = end + 1 {
		end = skipTo(text, start, "\n")
	}
	return span{start: i, end: end}
}

// unquotedValue returns the bare value that starts at i.
// A setting in a command line, a connection string or a file may be several words. Elsewhere a sentence goes on.
func unquotedValue(text string, name span, i int, kind secrecy) span {
	value, before := span{start: i, end: unquotedEnd(text, i)}, byteAt(text, name.start-1)
	startsLine := oneOf(byteAt(text, skipBack(text, name.start, isBlank)-1), "\n\x00")
	followsPair := before == ' ' && byteAt(text, skipBack(text, name.start-1, isName)-1) == '='
	isSetting := text[name.start] == '-' || before == ';' || startsLine || followsPair
	rest := ahead(text, value.end, longestLink)
	if isSetting && kind.isSecret(value.of(text)) && !sentence.MatchString(rest) && !nextPair.MatchString(rest) {
		value.end += nextSetting.FindStringIndex(rest)[0]
	}
	return value
}

// unquotedEnd finds the end of a value. Passwords hold punctuation, so that ends it only where something else starts.
func unquotedEnd(text string, start int) int {
	start += len(maskAt(text, start))
	i := start
	for i < len(text) && !isSpace(text[i]) && (!oneOf(text[i], `&;,"'`) || !nextPair.MatchString(ahead(text, i, 40))) {
		i++
	}
	return max(start, skipBack(text, i, func(c byte) bool { return oneOf(c, `,;)]}>"'\`) }))
}
