package redact

import (
	"regexp"
	"slices"
	"strings"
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

var (
	secretEndings = []struct {
		secrecy secrecy
		endings []string
	}{
		{public, strings.Fields("pagetoken worktoken cachetoken continuationtoken resumetoken partitiontoken bypass compass publickey")},
		{header, strings.Fields("authorization cookie jaasconfig")},
		{certain, strings.Fields(`password passwords passwd pwd passphrase passcode passkey dbpass userpass storepass keypass apikey accesskey accesskeyid
			secretkey privatekey privatekeyid accountkey sharedkey signingkey routingkey licensekey subscriptionkey masterkey
			appkey applicationkey authkey consumerkey hmackey aeskey fernetkey
			clientsecret accesstoken refreshtoken authtoken apitoken sessiontoken authuserinfo`)},
		{likely, strings.Fields("secret token credential credentials signature encryptionkey")},
		{possible, []string{"key"}},
	}
	// secretWords count only as a name's whole last word.
	secretWords = set("pass sig auth pw pat jwt creds")
	// qualifiers may follow a secret's name, and say which copy it is or how it is written.
	qualifiers = set(`value string str text raw plain plaintext data json pem hex base b hash encoded encrypted
		prod production staging dev test old new`)
	// secretStems are parts of every name that secrecyOf knows.
	secretStems = strings.Fields("pass pw key secret token cred sig auth cookie jaas pat jwt")

	emptyValues  = set("null none nil true false yes no")
	resourceName = regexp.MustCompile(`^(?:gs://|(?:https://[\w.]+\.googleapis\.com/[\w/]*)?(?:projects|global|regions|zones)/|type\.googleapis\.com/)[\w./:*$=-]+$`)
	filePath     = regexp.MustCompile(`^/[\w./-]+\.\w{2,6}$`)
)

func secrecyOf(name string) secrecy {
	if name == "PWD" || name == "OLDPWD" {
		return public
	}
	name, word := withLastWord(name)
	for qualifiers[word] {
		name, word = withLastWord(name[:len(name)-len(word)])
	}
	if secretWords[word] {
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

// withLastWord returns a name up to its last letter, and in lower case the word that ends there.
func withLastWord(name string) (trimmed, word string) {
	name = strings.TrimRight(name, "0123456789_-.")
	start := skipBack(name, len(name), isLower)
	if start == len(name) {
		start = skipBack(name, start, isUpper)
	} else if isUpper(byteAt(name, start-1)) {
		start--
	}
	return name, strings.ToLower(name[start:])
}

// revealsNothing reports whether a secret's value is absent, or only says where the secret is kept.
func revealsNothing(value string, kind secrecy) bool {
	return value == "" || emptyValues[strings.ToLower(value)] || resourceName.MatchString(value) ||
		kind == likely && filePath.MatchString(value) || kind == possible && !looksGenerated(value)
}

// looksRandom tells a password from the words and numbers of a sentence.
func looksRandom(value string) bool {
	const shortest = 8
	return len(value) >= shortest && strings.ContainsAny(value, "0123456789") && !strings.ContainsAny(value, " (:") &&
		strings.Count(value, ".") < 3
}

// looksGenerated tells a key from a name: it has a long run of letters mixed with digits.
func looksGenerated(value string) bool {
	const shortestRun = 16
	return slices.ContainsFunc(strings.FieldsFunc(value, func(c rune) bool { return strings.ContainsRune("_-./:= ", c) }), func(run string) bool {
		return len(run) >= shortestRun && strings.ContainsAny(strings.TrimRight(run, "0123456789"), "0123456789") && skip(run, 0, isBase64) == len(run)
	})
}
