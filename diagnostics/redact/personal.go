package redact

import "strings"

// leadIns are the words with which parsers, databases and Dataflow introduce a value from the data.
var leadIns = []pattern{
	at("for input string", `For input string: `),
	at("invalid literal", `[iI]nvalid literal for \w+(?:\(\))?(?: with base \d+)?: `),
	at("could not convert string", `could not convert string to \w+: `),
	at("time data", `time data `),
	at("unconverted data", `unconverted data remains(?: when parsing with format "[^"\n]*")?: `),
	at("string format", `string format(?:, unable to parse)?: `),
	at("unparseable", `Unparseable \w+: `),
	at("invalid ", `Invalid (?:isoformat string|UUID string|(?:date|time|datetime|timestamp)(?: string)?|(?:BIG)?NUMERIC value): `),
	at("invalid format", `Invalid format: (\\*")`),
	at("invalid input", `invalid input (?:syntax|value) for [\w ]+: `),
	at("bad ", `[bB]ad (?:\w+ value|value\)): ?`),
	at("not in union", `Not in union \[[^\n]*?\]: `),
	at("failing row", `Failing row contains `),
	at("truncated value", `Truncated value: `),
	at("hot key", `hot key:? (['"]|\S+ was detected)`),
	at("text ", `Text (['"])`),
	at("malformed at", `malformed at (\\*")`),
	at("parsing ", `parsing (?:time )?(\\*")`),
	at("parse", `parse:? (?:string |value |date |timestamp )?(b?\\*['"])`),
	at("convert ", `convert (?:value |string )?(b?\\*['"])`),
	at("unrecognized token", `Unrecognized token (\\*')`),
	at("from string", `from String (?:value )?\(?(\\*['"])`),
	at("[source: ", `\[Source: (?:\([\w\[\]]+\))?(\\*")`),
	at("duplicate entry", `Duplicate entry (')`),
	at("incorrect ", `Incorrect \w+ value: (')`),
	at("instead, received", `Instead, received (')`),
	at("input_value=", `input_value=(')`),
	at("element", `element:? (b?\\*['"])`),
	at("record", `record:? (b?\\*['"])`),
	at("row", `row:? (b?\\*['"])`),
	at("line", `line:? (b?\\*['"])`),
}

// findQuotedValues masks the string after a lead-in or, without quotes, the rest of the message.
// A lead-in with a group ends where the group starts.
func findQuotedValues(text, lower string) (spans []span) {
	for _, leadIn := range leadIns {
		done := 0
		for _, match := range leadIn.matches(text, lower) {
			start := match[1]
			if len(match) > 2 {
				start = match[2]
			}
			if start < done {
				continue
			}
			value, _, ok := quoted(text, start)
			if !ok {
				value = span{start, messageEnd(text, start)}
			}
			namesSomething := resourceName.MatchString(text[value.start:value.end]) || strings.HasPrefix(text[value.end:], "' object")
			if done = value.end; !namesSomething {
				spans = append(spans, value)
			}
		}
	}
	return spans
}

// messageEnd finds where a message gives way to what Beam or an enclosing string adds to it.
func messageEnd(text string, i int) int {
	for ; i < len(text) && text[i] != '\n'; i++ {
		for _, next := range []string{" [while running", " was detected in", " (field=", "; ", `",`, `"}`, `',`, `'}`, "\tat "} {
			if strings.HasPrefix(text[i:], next) {
				return i
			}
		}
	}
	return i
}

// personalPatterns are the values from data that no lead-in or record marks the end of.
var personalPatterns = []pattern{
	at("sharding key", `sharding key \w+ and key ([^\n]+?) has size`),
	at("key (", `Key \([^\n)]+\)=\(([^\n]+?)\) (?:already|is )`),
	at("duplicate key value is", `duplicate key value is \(([^\n]+)\)`),
	at("row [", `Row \[([^\n]+?)\] in table`),
	at("row:", `Row: ?\[([^\n]*)\]`),
	at("row", `row:? [\[(](b?['"][^\n]*?)[\])](?:\s|$)`),
	at("record", `record:? [\[(](b?['"][^\n]*?)[\])](?:\s|$)`),
	at("element", `element:? [\[(](b?['"][^\n]*?)[\])](?:\s|$)`),
	at("kv{", `KV\{([^\n]*)\}`),
	at("values (", `VALUES \(([^\n]*'[^\n]*)\)`),
	at("values=[", `values=\[([^\n]*)\]`),
	at("ordereddict([", `OrderedDict\(\[([^\n]*)\]\)`),
	at("the datum", `The datum ([^\n]+?) (?:provided for|is not an example)`),
	at("no enum constant", `No enum constant (?:[a-z]\w*\.)*[A-Z][\w$]*\.([^\n]+)`),
	at("valueerror: '", `ValueError: '([^\n]+?)' is not (?:a valid|in list)`),
	at("; value: ", `; Value: ([^\n"]+)`),
}

// findAddresses finds e-mail addresses, but not service accounts, which are resources.
func findAddresses(text, lower string) (spans []span) {
	isLocal := func(c byte) bool { return isName(c) || c == '+' || c >= 0x80 }
	for _, sign := range []string{"@", "%40"} {
		for i := range occurrences(text, sign) {
			start := skipBack(text, i, isLocal)
			if strings.HasSuffix(lower[:start], "o'") {
				start = skipBack(text, start-1, isLocal) // o'neill@
			}
			domain := strings.TrimRight(lower[i+len(sign):skip(text, i+len(sign), isName)], ".-")
			dot := strings.LastIndexByte(domain, '.')
			isAddress := start < i && dot > 0 && len(domain)-dot > 2 && skip(domain, dot+1, isLower) == len(domain)
			if isAddress && !strings.HasSuffix(domain, ".gserviceaccount.com") && text[start:i] != "git" && !strings.HasSuffix(text[:start], "://") {
				spans = append(spans, span{start, i + len(sign) + len(domain)})
			}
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
		if !isName(byteAt(text, i-1)) {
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
