package render

import (
	"io"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// Markdown writes reports for a ticket or a post-mortem. Text from logs cannot add markup, links or mentions.
func Markdown(w io.Writer, reports []diagnostics.Report) error {
	p := &markdownPage{}
	for i, report := range reports {
		if i > 0 {
			p.block("---")
		}
		write(p, report)
	}
	_, err := io.WriteString(w, Printable(p.out.String()))
	return err
}

type markdownPage struct {
	out    strings.Builder
	inList bool
}

// block writes markup as a block of its own, after a blank line, and ends any list.
func (p *markdownPage) block(markup string) {
	if p.out.Len() > 0 {
		p.out.WriteString("\n")
	}
	p.out.WriteString(markup + "\n")
	p.inList = false
}

func (p *markdownPage) title(text string)           { p.block("# " + inline(text)) }
func (p *markdownPage) heading(text string, _ tone) { p.block("## " + inline(text)) }
func (p *markdownPage) label(text string)           { p.block("**" + inline(text) + "**") }
func (p *markdownPage) paragraph(text string)       { p.block(inline(text)) }
func (p *markdownPage) detail(text string)          { p.block(inline(text)) }
func (p *markdownPage) quote(text string)           { p.block(fenced("text", text)) }

func (p *markdownPage) item(marker, text, command string) {
	markup := marker + " " + inline(text)
	if command != "" {
		markup += "\n" + indented(strings.Repeat(" ", len(marker)+1), fenced("sh", command))
	}
	if p.inList {
		p.out.WriteString(markup + "\n")
	} else {
		p.block(markup)
	}
	p.inList = true
}

var urlEscapes = strings.NewReplacer("(", "%28", ")", "%29", " ", "%20", "\n", "%0A", "<", "%3C", ">", "%3E")

func (p *markdownPage) link(label, url string) {
	p.block("[" + label + "](" + urlEscapes.Replace(url) + ")")
}

// markupLike is what could be markup, a mention or an automatic link. An underscore inside a word is none.
var markupLike = lazyregexp.New("[\\\\`*\\[\\]<>&|~#@$]|\\b_|_\\b|://|www\\.|^[-+=]")

// inline puts each word that Markdown would act on in a code span, where nothing has a meaning.
func inline(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if markupLike.MatchString(word) {
			bare := strings.TrimRight(word, ".,;") // so that a flag can be copied without its sentence's punctuation
			words[i] = codeSpan(bare) + word[len(bare):]
		}
	}
	return strings.Join(words, " ")
}

func codeSpan(word string) string {
	if strings.Contains(word, "`") {
		word = " " + word + " "
	}
	ticks := backticks(word, 1)
	return ticks + word + ticks
}

func fenced(language, text string) string {
	fence := backticks(text, 3)
	return fence + language + "\n" + text + "\n" + fence
}

// backticks returns a run of at least atLeast backticks that is longer than any in the text.
func backticks(text string, atLeast int) string {
	longest, run := atLeast-1, 0
	for _, c := range text {
		if run++; c != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return strings.Repeat("`", longest+1)
}
