package redact

import (
	"regexp"
	"slices"
	"strings"
)

// credentialPatterns are the credentials that are known by their form, not by the name they are given.
var credentialPatterns = []pattern{
	at("-----begin", `-----BEGIN[A-Z0-9 ]* PRIVATE KEY[A-Z ]*-----((?s:.*?))(?:-----END|$)`),
	at("://", `://[^\s:/"'<>]*:([^\s/"']+)@`),
	at("://", `://[^\s:/@"'<>]+:(\d*[^\s\d/"',;][^\s@"',]*)@[\w\[]`), // a password with a slash is no port
	at("://", `://([\w-]{20,})@`),
	at("%3a%2f%2f", `(?i)%3A%2F%2F[\w.-]*%3A([^\s&"']+)%40`),
	at("jdbc:oracle:", `jdbc:oracle:\w+:\w+/(\S+)@`),
	at("@tcp(", `\b\w+:(\S+)@tcp\(`),
	at("?key=", `\?key=([\w%-]+)`),
	at("&key=", `&key=([\w%-]+)`),
	at("curl ", `curl [^\n]*?(?:-u|--user)[ =]["']?[^\s:]+:([^\s"']+)`),
	at("identified by", `(?i)identified by ["']([^\n"']+)`),
	at("bearer ", `(?i)bearer ([\w.~+/-]{16,}=*|[a-z]*\d[\w.~+/-]{5,}=*)`),
	at("basic ", `Basic ([A-Za-z\d+/]{6,}={1,2})`),
	at("hooks.slack.com/", `hooks\.slack\.com/\w+/([\w/]+)`),
	at("ya29.", `(ya29\.[\w.-]{8,})`),
	at("1//0", `(1//0[\w-]{20,})`),
	at("aiza", `(AIza[\w-]{20,})`),
	at("gocspx-", `(GOCSPX-[\w-]{10,})`),
	at("eyj", `(eyJ[\w-]{8,}\.[\w.-]{8,}|eyJ[\w+/-]{60,}=*)`),
	at("ewog", `(ewog[\w+/-]{60,}=*)`), // a key file in Base64
	at("akia", `(AKIA[A-Z\d]{16})`),
	at("asia", `(ASIA[A-Z\d]{16})`),
	at("gh", `(gh[pousr]_\w{20,})`),
	at("github_pat_", `(github_pat_\w{20,})`),
	at("glpat-", `(glpat-[\w-]{16,})`),
	at("xox", `(xox[a-z]-[\w-]{10,})`),
	at("xapp-", `(xapp-\d-[\w-]{10,})`),
	at("sk-", `(sk-[\w-]{32,})`),
	at("sk_", `(sk_(?:live|test)_\w{16,})`),
	at("rk_live_", `(rk_live_\w{16,})`),
	at("hf_", `(hf_[A-Za-z\d]{30,})`),
	at("npm_", `(npm_[A-Za-z\d]{30,})`),
	at("pypi-", `(pypi-AgE[\w-]{20,})`),
	at("sg.", `(SG\.[\w-]{16,}\.[\w-]{16,})`),
	at("hvs.", `(hvs\.[\w-]{20,})`),
	at("dapi", `(dapi[a-f\d]{32})`),
}

// A secrecy is what a name says of its value.
type secrecy int

const (
	public secrecy = iota
	// likely names are also ordinary words, as in "unexpected token: }" and "signature: (I)V".
	likely
	certain
	// header values are several words long.
	header
)

var (
	secretEndings = []struct {
		secrecy secrecy
		endings []string
	}{
		{public, strings.Fields("pagetoken worktoken cachetoken continuationtoken resumetoken partitiontoken bypass compass")},
		{header, strings.Fields("authorization cookie jaasconfig")},
		{certain, strings.Fields(`password passwords passwd pwd passphrase dbpass userpass apikey accesskey accesskeyid secretkey
			privatekey privatekeyid privatekeydata accountkey sharedkey signingkey routingkey licensekey subscriptionkey masterkey
			clientsecret accesstoken refreshtoken authtoken apitoken sessiontoken authuserinfo`)},
		{likely, strings.Fields("secret token credential credentials signature encryptionkey")},
	}
	secretWords  = set("pass sig auth pw")
	emptyValues  = set("null none nil true false yes no")
	authSchemes  = set("bearer basic digest token negotiate apikey splunk oauth")
	resourceName = regexp.MustCompile(`^(?:gs://|(?:https://[\w.]+\.googleapis\.com/[\w/]*)?(?:projects|global|regions|zones)/|type\.googleapis\.com/)[\w./:*$=-]+$`)
	filePath     = regexp.MustCompile(`^/[\w./-]+\.\w{2,6}$`)
	// namedValue is the rest of {"name": "password", "value": "…"}.
	namedValue = regexp.MustCompile(`^(?:\\*["'],[^{}]*?["'](?:value|strValue)\\*["']|"\s+value)\s*:\s*`)
)

func secrecyOf(name string) secrecy {
	lastWord := name[strings.LastIndexAny(name, "_-.")+1:]
	if name == "PWD" || name == "OLDPWD" {
		return public
	}
	if secretWords[strings.ToLower(lastWord)] {
		return likely
	}
	name = plainName(name)
	for _, group := range secretEndings {
		if slices.ContainsFunc(group.endings, func(ending string) bool { return strings.HasSuffix(name, ending) }) {
			return group.secrecy
		}
	}
	return public
}

// revealsNothing reports whether a secret's value is absent, or only says where the secret is kept.
func revealsNothing(value string, kind secrecy) bool {
	return value == "" || emptyValues[strings.ToLower(value)] || resourceName.MatchString(value) ||
		kind == likely && filePath.MatchString(value)
}

// secretStems are parts of every name that secrecyOf knows.
var secretStems = strings.Fields("pass pw key secret token credential sig auth cookie jaas")

// findAssignments finds the values that are given to a secret's name: in options, URLs, headers, JSON, XML and code.
func findAssignments(text, lower string) (spans []span) {
	for _, stem := range secretStems {
		done := 0
		for i := range occurrences(lower, stem) {
			if i < done {
				continue
			}
			name := span{skipBack(text, i, isName), skip(text, i, isName)}
			done = name.end
			if kind := secrecyOf(text[name.start:name.end]); kind != public {
				if value, ok := assignedValue(text, name, kind); ok && !revealsNothing(text[value.start:value.end], kind) {
					spans, done = append(spans, value), max(done, value.end)
				}
			}
		}
	}
	return spans
}

func assignedValue(text string, name span, kind secrecy) (value span, ok bool) {
	before, closingQuote := byteAt(text, name.start-1), quoteAt(text, name.end)
	isFlag := text[name.start] == '-'
	i := skip(text, name.end+len(closingQuote), isBlank)
	separator := byteAt(text, i)
	between := namedValue.FindString(text[name.end:min(len(text), name.end+200)])
	switch {
	case between != "":
		i = name.end + len(between)
	case before == '<' && separator == '>':
		end := skip(text, i, func(c byte) bool { return c != '<' })
		return span{i + 1, end}, strings.HasPrefix(text[end:], "</")
	case separator == '=' || separator == ':' && !isFlag:
		i = skip(text, skip(text, i+1, func(c byte) bool { return c == '>' }), isBlank)
	case strings.HasPrefix(text[i:], "%3D"):
		i += len("%3D")
	case separator == ',' && closingQuote != "":
		isPair := kind == certain && byteAt(text, skipBack(text, name.start-1, isBackslash)-1) == '('
		if i = skip(text, i+1, isSpace); !isFlag && !isPair {
			return span{}, false // a list of names
		}
	case isFlag && closingQuote == "" && i > name.end && separator != '-' && !isPlainWord(text, i):
	case kind == certain && closingQuote == "" && i > name.end && quoteAt(text, i) != "": // PASSWORD 'x'
	default:
		return span{}, false
	}
	inProse := kind == likely && separator == ':' && closingQuote == "" && isBlank(before) && isBlank(byteAt(text, i-1)) &&
		isWord(byteAt(text, name.start-2)) && skip(text, name.start+1, isLower) == name.end
	if value, _, ok = quoted(text, i); !ok {
		value = unquotedValue(text, name, i, kind)
	}
	return value, !inProse || looksRandom(text[value.start:value.end])
}

// isPlainWord tells "--password is required" from "--password hunter2".
func isPlainWord(text string, i int) bool {
	return usageWords[text[i:skip(text, i, isName)]]
}

var usageWords = set("is was must and or not to option flag argument parameter string requires cannot")

func unquotedValue(text string, name span, i int, kind secrecy) span {
	before := byteAt(text, name.start-1)
	if kind == header {
		if word := skip(text, i, isWord); authSchemes[strings.ToLower(text[i:word])] && isBlank(byteAt(text, word)) {
			if i = word + 1; !strings.HasPrefix(text[i:], "username=") {
				return span{i, wordEnd(text, i)}
			}
		} else if isBlank(before) && isLower(text[name.start]) && !strings.Contains(text[name.start:name.end], "jaas") {
			return span{i, wordEnd(text, i)}
		}
		return span{i, lineEnd(text, i)}
	}
	switch c := byteAt(text, i); {
	case isQuote(before) && quoteAt(text, name.end) == "": // '--password=two words'
		if whole, _, _ := quoted(text, skipBack(text, name.start-1, isBackslash)); whole.end > i {
			return span{i, whole.end}
		}
	case c == '{' && before == ';': // ;password={a;b}
		return span{i + 1, skip(text, i, func(c byte) bool { return c != '}' && c != '\n' })}
	case c == '[' && quoteAt(text, i+1) != "":
		return span{i + 1, skip(text, i, func(c byte) bool { return c != ']' && c != '\n' })}
	case c == '{' && (quoteAt(text, skip(text, i+1, isSpace)) != "" || isSpace(byteAt(text, i+1))):
		return span{i, i} // an object, whose members have names of their own
	}
	return span{i, wordEnd(text, i)}
}

// wordEnd finds the end of an unquoted value. Punctuation ends it only where something else clearly starts,
// since passwords contain punctuation.
func wordEnd(text string, start int) int {
	if strings.HasPrefix(text[start:], Mask) {
		start += len(Mask)
	}
	i := start
	for ; i < len(text) && !isSpace(text[i]); i++ {
		if oneOf(text[i], "&;,") {
			if next := skip(text, i+1, isName); next > i+1 && byteAt(text, next) == '=' || quoteAt(text, i+1) != "" {
				break
			}
		}
	}
	return max(start, skipBack(text, i, func(c byte) bool { return oneOf(c, `,;)]}>"'\`) }))
}

func looksRandom(value string) bool {
	const shortest = 8
	return len(value) >= shortest && strings.ContainsAny(value, "0123456789") && !strings.ContainsAny(value, " (:") &&
		strings.Count(value, ".") < 3
}
