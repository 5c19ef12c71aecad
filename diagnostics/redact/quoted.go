package redact

import (
	"regexp"
	"slices"
	"strings"
)

// delimited is the start of a line of CSV. Unlike prose, it has no space after a comma.
const delimited = `((?:[^\n,|:{(\['"]|:\d){1,80}[,|](?:[^\s,|][^\n,|]{0,80})?[,|])`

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
	at("truncated value", `Truncated value: `),
	at("hot key", `hot key:? (\\*['"]|\S+ was detected)`),
	at("a hot key", `A hot key ([^\n]{1,200}? was detected in)`),
	at("computation", `computation \S+ (?:on|for) key:? (\\*['"])`),
	at("mismatch for key", `mismatch for key `),
	at("text ", `Text (['"])`),
	at("malformed at", `malformed at (\\*")`),
	at("parsing ", `parsing (?:time )?(\\*")`),
	at("parse", `parse:? (?:string |value |date |timestamp )?(b?\\*['"])`),
	at("convert ", `convert (?:value |string )?(b?\\*['"])`),
	at("unrecognized token", `Unrecognized token (\\*')`),
	at("from string", `from String (?:value )?\(?(\\*['"])`),
	at("[source: ", `\[Source: (?:\([\w\[\]]+\))?(\\*")`),
	at("duplicate entry", `Duplicate entry (\\*')`),
	at("instead, received", `Instead, received (')`),
	at("instead found", `instead found ([^\n]+?, an instance of)`),
	at("input_value=", `input_value=([^{\n])`),
	at(" value", `[a-zA-Z:] value:? \(?(b?\\*['"])`),
	at("unexpected value", `Unexpected value: `),
	at("mutated value", `mutated value `),
	at("out of range", `out of range: (\\*['"])`),
	at("column ", `column \w+: (\\*")`),
	at("invalid ", `Invalid \w+ string (\\*['"])`),
	at("not a", `Not an? (?:JSON \w+|\w+ value): `),
	at("invalid value at", `Invalid value at \S+ \(TYPE_\w+\), (\\*")`),
	at("duplicate values for", `Duplicate values for `),
	at("document with id", `document with id (')`),
	at("contain a date", `contain a date: `),
	at("symbol in enum", `symbol in enum `),
	at("columns, got", `columns, got \d+: `),
	at("type ", `type \S+ \((\\*")`),
	at("encode ", `encode (b?\\*['"])`),
	at("pubsubmessage(", `PubsubMessage\((b?\\*['"])`),
	at("unicodedecodeerror(", `UnicodeDecodeError\('[\w-]+', (b\\*['"])`),
	at("...", `\.\.\.\w+\\*['"]: ?(\\*['"])`), // a record whose start was cut off
	at("message", `message:? (b\\*['"])`),
	at("message", `message: `+delimited),
	at("element", `element:? (b?\\*['"])`),
	at("element", `element: `+delimited),
	at("payload", `payload:? (b?\\*['"](?:[^{]|\{[^\\'"]))`),
	at("payload", `payload: `+delimited),
	at("record", `record:? (b?\\*['"])`),
	at("record", `record: `+delimited),
	at("row", `row:? (b?\\*['"])`),
	at("row", `row: `+delimited),
	at("line", `line:? (b?\\*['"])`),
	at("line", `line: `+delimited),
}

// afterName follows what is the name of a type or the value of a setting, and no data.
var afterName = regexp.MustCompile(`^\\*['"] (?:object|for (?:the )?(?:option|parameter|flag|argument|configuration|property))`)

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
			isOption := strings.Contains(text[max(0, start-longestLink/2):start], ": argument -") // as argparse words it
			if start < done || isOption || strings.HasPrefix(text[start:], "was detected") {
				continue
			}
			value, _, ok := quoted(text, start)
			if !ok {
				value = span{start, messageEnd(text, start)}
			}
			if done = value.end; !resourceName.MatchString(text[value.start:value.end]) && !afterName.MatchString(ahead(text, done, longestLink)) {
				spans = append(spans, value)
			}
		}
	}
	return spans
}

// afterValue is what a message, or Beam, goes on with after a value.
var afterValue = []string{
	" [while running", " was detected in", " (field=", ", input_type=", ", an instance of", ", type: ", ", at position",
	" of class ", " after it was output", "\tat ", `"}`, `'}`,
}

// messageEnd finds where a value without quotes gives way to the rest of its message, or to the record that holds the message.
func messageEnd(text string, i int) int {
	for ; i < len(text) && text[i] != '\n'; i++ {
		if isWord(text[i]) {
			continue
		}
		if isQuote(text[i]) && byteAt(text, i+1) == ',' {
			if _, separator, _ := readKey(text, skip(text, i+2, isSpace)); separator != 0 {
				return skipBack(text, i, isBackslash)
			}
		}
		if slices.ContainsFunc(afterValue, func(next string) bool { return strings.HasPrefix(text[i:], next) }) ||
			strings.HasPrefix(text[i:], "; ") && byteAt(text, skip(text, i+2, isWord)) == ':' {
			return i
		}
	}
	return i
}
