package redact

import "strings"

// credentialPatterns are the credentials that are known by their form, not by the name they are given.
var credentialPatterns = []pattern{
	at("-----begin", `-----BEGIN[A-Z0-9 ]* PRIVATE KEY[A-Z ]*-----((?s:.*?))-----END`),
	// A key that was cut off ends at the frames of its trace. A heading alone is no key.
	at("-----begin", `-----BEGIN[A-Z0-9 ]* PRIVATE KEY[A-Z ]*-----((?:\\+[rn]|\s)*(?:MI|[A-Za-z\d+/]{16}|[\w-]+: )(?s:.*?))(?:-----END|\n\s+(?:at |File ")|$)`),
	at("ls0tls1crudjti", `(LS0tLS1CRUdJTi[\w+/-]{20,}=*)`), // the same in Base64
	at("://", `://[^\s:/"'<>]*:((?:[^\s/"']|'\w)+)@`),
	at("://", `://[^\s:/@"'<>]+:(\d*[^\s\d/"',;][^\s@"',]*)@[\w\[]`), // a password with a slash is no port
	at("://", `://[^\s:/@"'<>]+:(\d+/[^\s@"',]*)@[\w.-]+:\d{2,5}\b`), // nor is one that a host and its port follow
	at("://", `://([\w-]{20,})@`),
	at("jdbc:oracle:", `jdbc:oracle:\w+:\w+/(\S+)@`),
	at("@tcp(", `\b\w+:(\S+)@tcp\(`),
	at("?key=", `\?key=([\w%-]+)`),
	at("&key=", `&key=([\w%-]+)`),
	at("curl ", `curl [^\n]*?(?:-u|--user)[ =]["']?[^\s:]+:([^\s"']+)`),
	at("mysql", `mysql\w* (?:[^\n]{0,200}? )?-p([^\s"']+)`),
	at("sshpass ", `sshpass -p ?(\S+)`),
	at("docker login", `docker login (?:[^\n]{0,200}? )?-p (\S+)`),
	at("auth(", `\w+Auth\(\\*["'][^\n"']*["'], ?\\*["']([^\n"'\\]+)`),
	at("credentials(", `\w+Credentials\(\\*["'][^\n"']*["'], ?\\*["']([^\n"'\\]+)`),
	at("api key", `API [kK]ey(?: provided| is)?:? ["']?([\w-]*\d[\w-]{7,}|[\w-]{7,}\d[\w-]*)`),
	at("identified by", `(?i)identified by ["']([^\n"']+)`),
	at("bearer ", `(?i)bearer ([\w.~+/-]{16,}=*|[a-z]*\d[\w.~+/-]{5,}=*)`),
	at("basic ", `Basic ([A-Za-z\d+/]{6,}={1,2})`),
	at("hooks.slack.com/", `hooks\.slack\.com/\w+/([\w/]+)`),
	at("/webhook", `/(?:webhookb2|api/webhooks)/([\w@/-]+)`),
	at("telegram.org/bot", `telegram\.org/bot([\w:-]+)`),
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

// findKeyLines finds the lines of a private key without its heading: a worker logs each as an entry of its own.
func findKeyLines(text, _ string) (spans []span) {
	const width = 64
	for end := 0; end < len(text); end++ {
		end = lineEnd(text, end)
		start := skipBack(text, end, isBase64)
		line := text[start:end]
		if len(line) == width && (start == 0 || isSpace(text[start-1])) && line != strings.ToLower(line) && line != strings.ToUpper(line) &&
			strings.ContainsAny(line, "0123456789") {
			spans = append(spans, span{start, end})
		}
	}
	return spans
}
