package view_test

import (
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/view"
)

func TestTextPrimitives(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{view.Escape("a & <!here> ```b```"), "a &amp; &lt;!here&gt; '''b'''"},
		{view.Escape("a\x00\u202eb\r\n\tc\xff"), "ab\n\tc\ufffd"},
		{view.Cut("日本語です", 5), "日本語です"},
		{view.Cut("日本語です", 4), "日本語…"},
		{view.Cut("ab&amp;cd", 6), "ab…"},
		{view.Cut("ab&amp;cde", 8), "ab&amp;…"},
		{view.Cut("a & b & c", 5), "a & …"},
		{view.Cut("abc", 0), ""},
		{view.Link("https://example.com/?a=1&b=2|3>", "x > y\nz"),
			"<https://example.com/?a=1&amp;b=2%7C3%3E|x &gt; y z>"},
		{view.Link("!channel", "label"), "label"},
		{view.Link("mailto:primary@example.com", "label"), "label"},
		{view.Link("https://example.com/"+strings.Repeat("a", 3000), "label"), "label"},
		{view.Mention("U0PRIMARY"), "<@U0PRIMARY>"},
		{view.Mention("U0><!channel"), "U0&gt;&lt;!channel"},
		{view.Time(time.Unix(1800000000, 0).In(time.FixedZone("", 3600))),
			"<!date^1800000000^{date_short_pretty} {time}|Jan 15 08:00 UTC>"},
		{view.Count(1, "job") + ", " + view.Count(3000, "job"), "1 job, 3,000 jobs"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
