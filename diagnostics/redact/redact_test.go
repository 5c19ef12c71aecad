package redact_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// In the samples, «» surround what must go, ‹› what must stay, and ⏎ is a line break.
var (
	mustGo   = regexp.MustCompile(`(?s)«(.*?)»`)
	mustStay = regexp.MustCompile(`(?s)‹(.*?)›`)
	marks    = strings.NewReplacer("«", "", "»", "", "‹", "", "›", "")
	anyMask  = regexp.MustCompile(`\[masked.*?]`)
	word     = regexp.MustCompile(`[\pL\pM\pN]{2,}`)

	forTerminal = redact.New(redact.Options{})
	forSlack    = redact.New(redact.Options{Personal: true})
)

func samples(t testing.TB, name string) (all []string) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		all = append(all, strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "⏎", "\n"))
	}
	return all
}

func expectMarks(t *testing.T, mask func(string) string, sample string) {
	t.Helper()
	got := mask(marks.Replace(sample))
	shown, allowed := map[string]bool{}, mustGo.ReplaceAllString(sample, " ")
	for _, value := range mustGo.FindAllStringSubmatch(sample, -1) {
		if len(value[1]) > 3 && strings.Contains(got, value[1]) && !strings.Contains(allowed, value[1]) {
			t.Errorf("%q shows in %q", value[1], got)
		}
	}
	for _, w := range word.FindAllString(anyMask.ReplaceAllString(got, " "), -1) {
		shown[w] = !strings.Contains(allowed, w)
	}
	for _, w := range word.FindAllString(strings.Join(mustGo.FindAllString(sample, -1), " "), -1) {
		if shown[w] {
			t.Errorf("%q shows in %q", w, got)
			break
		}
	}
	for _, needed := range mustStay.FindAllStringSubmatch(sample, -1) {
		if !strings.Contains(got, needed[1]) {
			t.Errorf("%q is lost from %q", needed[1], got)
		}
	}
	if again := mask(got); again != got {
		t.Errorf("masking %q again gives %q", got, again)
	}
}

func TestCredentialsGoEverywhere(t *testing.T) {
	for _, sample := range samples(t, "credentials") {
		expectMarks(t, forTerminal.Text, sample)
		expectMarks(t, forSlack.Text, sample)
		expectMarks(t, forSlack.Typed, sample)
	}
}

func TestPersonalDataShowsOnlyOnTheTerminal(t *testing.T) {
	for _, sample := range samples(t, "personal") {
		expectMarks(t, forSlack.Text, sample)
		if text := marks.Replace(sample); forTerminal.Text(text) != text {
			t.Errorf("the terminal shows %q as %q", text, forTerminal.Text(text))
		}
	}
}

func TestErrorsLoseTheirValuesAndKeepTheirNames(t *testing.T) {
	for _, sample := range samples(t, "errors") {
		expectMarks(t, forSlack.Text, sample)
	}
}

func TestWhatADiagnosisNeedsStays(t *testing.T) {
	for _, text := range samples(t, "harmless") {
		if got := forSlack.Text(text); got != text {
			t.Errorf("\n%q became\n%q", text, got)
		}
	}
}

func TestAMaskKeepsTheShapeOfAllButSecrets(t *testing.T) {
	for text, want := range map[string]string{
		`For input string: "Hana Novak"`: `For input string: "[masked: 9 letters]"`,
		"Text '31/12/1984' is no date":   "Text '[masked: ##/##/####]' is no date",
		"no account 4402918837":          "no account [masked: 10 digits]",
		"{'age': '', 'city': None}":      "{'age': '', 'city': None}",
		"password=marmalade":             "password=[masked]",
	} {
		if got := forSlack.Text(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatARuleMatchesStaysInsideARecord(t *testing.T) {
	wording := func(string) string { return `ledger \w+ is locked for closing` }
	redactor := redact.New(redact.Options{Personal: true, Wording: wording})
	mask := func(text string) string {
		evidence := diagnostics.Evidence{Events: []diagnostics.Event{{Text: text}}}
		masked, _ := redactor.Diagnosis(evidence, diagnostics.Report{Findings: []diagnostics.Finding{{}}})
		return masked.Events[0].Text
	}
	expectMarks(t, mask, `{"outcome": "«Hana»: ‹is locked for closing›", "plan": "«open»", "city": "«ledger»"}`)
}

func TestTeamPatterns(t *testing.T) {
	patterns := []*regexp.Regexp{regexp.MustCompile(`CUST-\d+`), regexp.MustCompile(`ask|x*`)}
	redactor := redact.New(redact.Options{Patterns: patterns})
	if got, want := redactor.Text(redactor.Text("no CUST-17 to ask")), "no [masked] to [masked]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOptionsKeepWhatTellsRunsApart(t *testing.T) {
	for _, sample := range []string{
		"dbPassword=«two words»", "API_KEY=«abc»", "splunk-token=«abc»",
		"password=‹projects/shop/secrets/db/versions/1›",
		"args=‹--token,›«abc»‹,--zone=b›", "url=‹mysql://loader:›«tiger»‹@db›", "ftp=«Zx9kq7Lm2»",
		"password_for_crm=«marmalade»",
		"customer=«Hana Novak»", "notify=«hana@mail.example»", "account_id=«4402918837»", "birth_date=«2016-04-01»",
		"query=‹SELECT id FROM sales.orders WHERE name = '›«Novak»'",
		"run_date=‹2027-03-22›", "run_date=‹2009-01-31›", "day=‹20270322›", "month=‹2027-03›", "hour=‹07›",
		"since=‹2027-03-22T03:00:00+00:00›", "until=‹1805684400›", "run=‹scheduled__2027-03-22T03:00:00+00:00›",
		"shard=‹eu›", "countries=‹FR,DE›", "country=‹DE›", "tenant=‹zorblax›", "tenant=‹tenant-41›",
		"currencies=‹EUR,GBP,CHF›",
		"dry_run=‹true›", "batchSize=‹250001›", "sample=‹0.25›", "mode=‹FULL_REFRESH›",
		"input=‹gs://zorblax-in/customers/2027/03/22/*.json›", "output=‹zorblax:qux.orders$20270322›",
		"table=‹zorblax.qux.zorbs›", "tables=‹zorbs,quxes›", "subscription=‹projects/zorblax/subscriptions/qux›",
		"experiments=‹use_runner_v2,use_network_tags=zorb;qux›", "bootstrapServers=‹kafka-1.zorblax.internal:9092›",
	} {
		name, value, _ := strings.Cut(sample, "=")
		expectMarks(t, func(value string) string { return forSlack.Option(name, value) }, value)
	}
}

func TestTypedTextLosesOnlyWhatIsSurelySensitive(t *testing.T) {
	for _, sample := range []string{
		"‹set `password`=›«marmalade»", "‹*password:* ›«marmalade»", "‹_token_: ›«marmalade»",
		"~api_key~ = «marmalade»",
		"“password”: “«marmalade on toast»”", "```password=«marmalade»```",
		"set password=“«hunter22»”‹ now›", "set *password:* «hunter22»‹ now›", "set password: ‘«hunter 22»’‹ now›",
		"<https://a.example/x?token=«hunter22»‹&amp;b=1|link>›",
		"*password:*\n```\n«marmalade»\n```", "> password:\n> «marmalade»", "*password*\n«Kettle9Moss»",
		"reset the password to `«marmalade»`‹ now›", "• *Password* - «Kettle9Moss»",
		"card «4111 1111 1111 1111» of «a@mail.example»",
		"‹Asked *Hana Novak* to rerun `orders_daily` for 2027-03-22, see “TICKET-482913” & ticket=77›",
	} {
		expectMarks(t, forSlack.Typed, sample)
	}
}

func TestSecretNeverSurvivesItsSurroundings(t *testing.T) {
	forms := []string{
		"--password=%", "?password=%&a=b", `{"api_key": "%"}`, `\"secret\":\"%\"`, "amqp://u:%@mq",
		"Authorization: Bearer %",
	}
	around := rapid.SampledFrom(samples(t, "harmless"))
	rapid.Check(t, func(t *rapid.T) {
		secret := "Zq" + rapid.StringMatching(`[\w!#$*+^~-]{0,20}`).Draw(t, "secret") + "7Qz"
		form := strings.Replace(rapid.SampledFrom(forms).Draw(t, "form"), "%", secret, 1)
		text := around.Draw(t, "before") + " " + form + " " + around.Draw(t, "after")
		for _, got := range []string{forTerminal.Text(text), forSlack.Text(text)} {
			if strings.Contains(got, "Zq") || strings.Contains(got, "7Qz") {
				t.Fatalf("%s\nbecame\n%s", text, got)
			}
		}
	})
}

// BenchmarkText includes texts that would take quadratic time if a finder read to the end from each match.
func BenchmarkText(b *testing.B) {
	for name, unit := range map[string]string{
		"trace":   "\tat org.apache.beam.sdk.transforms.Parse.processElement(Parse.java:12)\n",
		"errors":  strings.Join(samples(b, "harmless"), "\n"),
		"records": `{"name": "Vx", "n": 2} `, "braces": "{a:", "lists": "{a:[", "quotes": `"a `, "names": "key.",
		"secrets": "token ", "signs": "a@", "urls": "://a:", "rows": "Row:[", "pairs": "a: 1 ", "escapes": `\`,
		"prose": "a token: x,", "keys": "key=", "flags": "--pw=a ", "attributes": "a='", "tags": "</a",
		"apostrophes": "'", "paths": "usr/",
		"statements": "WHERE a='", "encoded": "%3D", "rests": "A(a='b' c ", "elements": "<a>", "digits": "a1-",
		"references": "password=gs://",
	} {
		text := strings.Repeat(unit, 256<<10/len(unit))
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				forSlack.Text(text)
			}
		})
	}
}
