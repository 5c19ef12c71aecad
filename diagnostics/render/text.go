package render

import (
	"io"
	"strings"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// A Terminal says how to lay text out. The zero value is for a file or a pipe.
type Terminal struct {
	Color bool
	// Width is where prose wraps, or 0. Evidence and commands never wrap, so that they can be copied.
	Width int
}

// Text writes reports for a person to read.
func Text(w io.Writer, reports []diagnostics.Report, terminal Terminal) error {
	p := &textPage{Terminal: terminal}
	for i, report := range reports {
		if i > 0 {
			p.blankLine()
			p.detail(strings.Repeat("─", 40))
			p.blankLine()
		}
		write(p, report)
	}
	_, err := io.WriteString(w, p.out.String())
	return err
}

// Select Graphic Rendition codes.
const (
	plain = ""
	bold  = "1"
	faint = "2"
	cyan  = "36"
)

var toneStyles = map[tone]string{neutral: bold, good: "1;32", unsure: "1;33", bad: "1;31"}

type textPage struct {
	Terminal
	out strings.Builder
	// afterLink keeps links together.
	afterLink bool
}

func (p *textPage) line(style, text string) {
	if text = Printable(text); p.Color && style != plain {
		text = "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	p.out.WriteString(text + "\n")
	p.afterLink = false
}

// blankLine writes an empty line, unless the page is empty or ends in one.
func (p *textPage) blankLine() {
	if p.out.Len() > 0 && !strings.HasSuffix(p.out.String(), "\n\n") {
		p.out.WriteString("\n")
	}
}

// wrapped breaks text between words, and puts the margin before each line but the first.
func (p *textPage) wrapped(margin, text string) string {
	var out strings.Builder
	column := len(margin)
	for i, word := range strings.Fields(text) {
		width := utf8.RuneCountInString(word)
		if i > 0 && p.Width > 0 && column+1+width > p.Width {
			out.WriteString("\n" + margin)
			column = len(margin)
		} else if i > 0 {
			out.WriteString(" ")
			column++
		}
		out.WriteString(word)
		column += width
	}
	return out.String()
}

func (p *textPage) title(text string)  { p.line(bold, p.wrapped("", text)) }
func (p *textPage) detail(text string) { p.line(faint, p.wrapped("", text)) }
func (p *textPage) quote(text string)  { p.line(plain, indented("  │ ", text)) }

func (p *textPage) heading(text string, tone tone) {
	p.blankLine()
	p.line(toneStyles[tone], p.wrapped("", text))
}

func (p *textPage) label(text string) {
	p.blankLine()
	p.line(bold, p.wrapped("", text))
}

func (p *textPage) paragraph(text string) { p.line(plain, "  "+p.wrapped("  ", text)) }

func (p *textPage) item(marker, text, command string) {
	margin := strings.Repeat(" ", len(marker)+3)
	p.line(plain, "  "+marker+" "+p.wrapped(margin, text))
	if command != "" {
		p.line(cyan, indented(margin+"  ", command))
	}
}

func (p *textPage) link(label, url string) {
	if !p.afterLink {
		p.blankLine()
	}
	p.line(faint, label+": "+url)
	p.afterLink = true
}
