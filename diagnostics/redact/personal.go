package redact

import "strings"

// personalPatterns are the values from data that no lead-in or record marks the end of.
var personalPatterns = []pattern{
	at("and key ", `and key ([^\n]+?) has size`),
	at("key (", `Key \([^\n=]+\)=\(([^\n]+?)\) (?:already|is |conflicts)`),
	at("failing row", `Failing row contains \(((?:[^\n\\]|\\[^n])*)`),
	at("[parameters: ", `\[parameters: \[?\(([^\n]*)\)`),
	at("new value was", `new value was ([^\n]+?)\)\. Values must`),
	at(" of type <", ` is <([^\n]*?)> of type <`),
	at(") was not expected", `value ([^\n]+?) \(a [\w.$]+\) was not expected`),
	at(" to numeric", ` convert ([^\n'"]+?) to numeric`),
	at("(class ", `\(class [\w.]+ : ([^\n]*)\)`),
	at("duplicate key value is", `duplicate key value is \(([^\n]+)\)`),
	at("row [", `Row \[([^\n]+?)\] in table`),
	at("row:", `Row: ?\[([^\n]*)\]`),
	at("row", `row:? [\[(](b?['"][^\n]*?)[\])](?:\s|$)`),
	at("record", `record:? [\[(](b?['"][^\n]*?)[\])](?:\s|$)`),
	at("element", `element:? [\[(](b?['"][^\n]*?)[\])](?:\s|$)`),
	at("row((", `Row\(\(([^\n]*?)\), \{`),
	at("duplicate key ", `Duplicate key ([^\n]+ \(attempted merging values [^\n]*)`),
	at(" is not recognized", ` '([^\n']*)' is not recognized`),
	at("kv{", `KV\{([^\n]*)\}`),
	at("values=[", `values=\[([^\n]*)\]`),
	at("ordereddict([", `OrderedDict\(\[([^\n]*)\]\)`),
	at("the datum", `The datum ([^\n]+?) (?:provided for|is not an example)`),
	at("no enum constant", `No enum constant (?:[a-z]\w*\.)*[A-Z][\w$]*\.([^\n]+)`),
	at("' ", `Error: '([^\n]+?)' (?:is not (?:a valid|in list|of type|one of)|is too (?:long|short)|does not (?:match|appear)|\(type )`),
	at("; value: ", `; Value: ([^\n"]+)`),
}

// findAddresses finds e-mail addresses, but not service accounts, which are resources.
func findAddresses(text, lower string) (spans []span) {
	isLocal := func(c byte) bool { return isName(c) || c == '+' || c >= 0x80 }
	for i := range occurrences(text, "@") {
		start := skipBack(text, i, isLocal)
		if byteAt(text, start-1) == '\'' && startsWord(text, start-2) && oneOf(byteAt(lower, start-2), "odl") {
			start = skipBack(text, start-1, isLocal) // o'neill@
		}
		if isBackslash(byteAt(text, start-1)) && oneOf(text[start], "nt") {
			start++
		}
		domain := strings.TrimRight(lower[i+1:skip(text, i+1, isLocal)], ".-+")
		dot := strings.LastIndexByte(domain, '.')
		if start == i || dot <= 0 || skip(domain, dot+1, isLower)-dot <= 2 {
			continue
		}
		domain = domain[:skip(domain, dot+1, isLower)]
		end := i + 1 + len(domain)
		if !isWord(byteAt(text, end)) && byteAt(text, end) != '-' && !strings.HasSuffix(domain, ".gserviceaccount.com") &&
			text[start:i] != "git" && !strings.HasSuffix(text[:start], "://") {
			spans = append(spans, span{start, end})
		}
	}
	return spans
}

// findCards finds card numbers that stand alone, whole or in groups. Digits inside an id or a decimal are none.
func findCards(text, _ string) (spans []span) {
	for i := 0; i < len(text); i++ {
		if !isDigit(text[i]) {
			continue
		}
		if startsWord(text, i) && !oneOf(byteAt(text, i-1), ".-") {
			if end, ok := cardAt(text, i); ok {
				spans = append(spans, span{i, end})
			}
		}
		i = skip(text, i, isDigit)
	}
	return spans
}

func cardAt(text string, start int) (end int, ok bool) {
	const longest, shortestGroup = 16, 4
	digits := make([]byte, 0, longest)
	for i := start; ; i = end + 1 {
		end = skip(text, i, isDigit)
		if end-i < shortestGroup || len(digits)+end-i > longest {
			return 0, false
		}
		digits = append(digits, text[i:end]...)
		next := byteAt(text, end)
		if isCardNumber(digits) {
			return end, !isWord(next) && (!isName(next) || !isWord(byteAt(text, end+1)))
		}
		if next != ' ' && next != '-' {
			return 0, false
		}
	}
}

func isCardNumber(digits []byte) bool {
	issued := len(digits) == 16 && '2' <= digits[0] && digits[0] <= '6' || (len(digits) == 14 || len(digits) == 15) && digits[0] == '3'
	if !issued {
		return false
	}
	luhn := 0
	for i, digit := range digits {
		value := int(digit - '0')
		if (len(digits)-i)%2 == 0 {
			value = value*2%10 + value/5
		}
		luhn += value
	}
	return luhn%10 == 0
}
