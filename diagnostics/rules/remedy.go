package rules

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// remedies are tried in order, each by the signs in an exception's class or message.
var remedies = []struct{ signs, remedy string }{
	{"NullPointerException|NoneType|nil pointer|nil map", "Guard against the missing value"},
	{"KeyError|NoSuchElementException|StopIteration", "Handle the missing key or element"},
	{"IndexError|IndexOutOfBounds|index out of range|bounds out of range|values to unpack", "Check the length first"},
	{
		"ClassCastException|interface conversion|TypeError|AttributeError",
		"Check the value's type, and the call's arguments,",
	},
	{"ZeroDivisionError|by zero", "Guard against a divisor of zero"},
	{"ConcurrentModificationException|changed size during|concurrent map", "Copy the collection before changing it"},
	{"StackOverflowError|RecursionError", "Bound the recursion"},
	{"NameError|UnboundLocalError", "Define or import the name before its use"},
}

// remedy is $remedy, which only teams' rules use: what usually mends an exception of this kind, or "".
func remedy(e trace.Exception) string {
	for _, known := range remedies {
		for sign := range strings.SplitSeq(known.signs, "|") {
			if strings.Contains(e.String(), sign) {
				return known.remedy
			}
		}
	}
	return ""
}
