package trace

import (
	"strings"
	"testing"
)

type summary struct{ root, frame, step string }

var traces = map[string]struct {
	text string
	want summary
}{
	"Java with causes": {`java.lang.RuntimeException: org.apache.beam.sdk.util.UserCodeException: wrapped
	at com.example.Upstream.emit(Upstream.java:3)
Caused by: java.lang.NumberFormatException: For input string: "x"
	at java.base/java.lang.Long.parseLong(Long.java:711)
	at app//com.example.Parse$Fn.apply(Parse.java:88)
	... 4 more`, summary{
		`NumberFormatException: For input string: "x"`, "com.example.Parse$Fn.apply (Parse.java:88)", "",
	}},
	"Java in a job message": {
		"Error message from worker: java.lang.NullPointerException\n        com.example.A.b(A.java:1)", summary{
			"NullPointerException", "com.example.A.b (A.java:1)", "",
		},
	},
	"Java on one line": {"java.io.IOException: gone org.apache.beam.sdk.A.b(A.java:1) com.example.C.d(C.java:2)",
		summary{"IOException: gone", "com.example.C.d (C.java:2)", ""}},
	"Java from Error Reporting": {"java.lang.Error: no\nat com.example.C.m ( com/example/C.java:187 )", summary{
		"Error: no", "com.example.C.m (C.java:187)", "",
	}},
	"Java with a suppressed exception": {"java.io.IOException: first\n\tat com.example.A.b(A.java:1)\n\tSuppressed: java.io.EOFException: close\n\tCaused by: java.io.EOFException: deeper",
		summary{"IOException: first", "com.example.A.b (A.java:1)", ""}},
	"Java with its message below": {
		"com.google.api.ApiException:\n403 Forbidden", summary{"ApiException: 403 Forbidden", "", ""},
	},
	"Java cut within a frame": {
		"java.lang.OutOfMemoryError: heap\n  java.util.Arrays.copyOf(Arrays.java:1)\n  com.example.Read.all", summary{
			"OutOfMemoryError: heap", "com.example.Read.all (Unknown Source)", "",
		},
	},
	"Python re-raised by Beam": {`Traceback (most recent call last):
  File "apache_beam/runners/common.py", line 1, in process
  File "/usr/lib/python3.11/site-packages/shop/parse.py", line 7, in price
    return row["price"]
           ~~~^^^^^^^^^
KeyError: 'price'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "apache_beam/runners/common.py", line 2, in _reraise_augmented
RuntimeError: KeyError: 'price' [while running 'Price-ptransform-157']`, summary{"KeyError: 'price'", "price (/usr/lib/python3.11/site-packages/shop/parse.py:7)", "Price"}},
	"Python after a harmless exception": {`Traceback (most recent call last):
  File "/app/a.py", line 1, in cached
KeyError: 'k'
During handling of the above exception, another exception occurred:
Traceback (most recent call last):
  File "/app/a.py", line 5, in fetch
  File "/usr/lib/python3.11/socket.py", line 9, in recv
shop.Offline: closed`, summary{"Offline: closed", "fetch (/app/a.py:5)", ""}},
	"Python relayed by Java": {"java.lang.RuntimeException: Error received from SDK harness: Traceback (most recent call last):\n  File \"/app/a.py\", line 2, in f\nValueError: no\n\n\tat org.apache.beam.A.b(A.java:1)",
		summary{"ValueError: no", "f (/app/a.py:2)", ""}},
	"Python from Error Reporting": {
		"OSError: full\nat copy (/app/files.py:84)", summary{"OSError: full", "copy (/app/files.py:84)", ""},
	},
	"Python loading a compiled module": {
		"  File \"tiles/cut.pyx\", line 1, in init tiles.cut\nValueError: no", summary{"ValueError: no", "", ""},
	},
	"Go panic": {`while executing Process for Plan[2]:
	caused by:
panic: runtime error: index out of range [2] goroutine 7 [running]:
runtime/debug.Stack()
	/usr/local/go/src/runtime/debug/stack.go:24 +0x5e
github.com/apache/beam/sdks/v2/go/pkg/beam/core/runtime/exec.callNoPanic.func1()
	/go/pkg/mod/beam/exec/util.go:58 +0x91
strings.Repeat({0x1, 0x2})
	/usr/local/go/src/strings/strings.go:1 +0x1
main.(*splitFn).ProcessElement(0xc0, {0x1, 0x2})
	/app/main.go:31 +0x1d`, summary{"panic: runtime error: index out of range [2]", "main.(*splitFn).ProcessElement (/app/main.go:31)", ""}},
	"Java lull": {"Processing stuck in step Look up/Call for at least 05m00s\n  at sun.misc.Unsafe.park(Native Method)\n  at com.example.Crm.get(Crm.java:7)", summary{"", "com.example.Crm.get (Crm.java:7)", "Look up/Call"}},
	"Python lull": {"Operation ongoing in bundle 1 for PTransform{name=Fetch, state=process-msecs} for at least 301.00 seconds\n  File \"/app/a.py\", line 1, in outer\n  File \"/app/a.py\", line 9, in inner",
		summary{"", "inner (/app/a.py:9)", "Fetch"}},
}

func TestParse(t *testing.T) {
	for name, c := range traces {
		for _, text := range []string{c.text, strings.ReplaceAll(c.text, "\n", "\r\n")} {
			trace, ok := Parse(text)
			frame, _ := trace.UserFrame()
			if got := (summary{trace.Root.String(), frame.String(), trace.Step}); !ok || got != c.want {
				t.Errorf("%s: got %q, want %q", name, got, c.want)
			}
		}
	}
}

func TestProseIsNotATrace(t *testing.T) {
	for _, text := range []string{"", "Error: nothing to do", "Retrying on IOException", "see main.py: line 4",
		"Executing operation Read+OnError/Write"} {
		if trace, ok := Parse(text); ok {
			t.Errorf("%q parsed as %+v", text, trace)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range traces {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		trace, _ := Parse(text)
		spans := []Span{trace.Root.Span}
		for _, frame := range trace.Frames {
			spans = append(spans, frame.Span)
		}
		for _, span := range spans {
			if span.Start < 0 || span.Start > span.End || span.End > len(text) {
				t.Errorf("span %v is outside %d bytes", span, len(text))
			}
		}
	})
}

func TestAnyClassCanComeBeforeAStep(t *testing.T) {
	for text, want := range map[string]string{
		"ledger.Sealed: no entry [while running 'Post']": "ledger.Sealed", "ledger.Poster: started": "",
	} {
		if got, _ := Parse(text); got.Root.Class != want {
			t.Errorf("got %q for %s", got.Root.Class, text)
		}
	}
}
