package render

import "github.com/flowmedic/flowmedic/diagnostics"

// A Document is Markdown that holds more than reports. All that it is given is plain text, and stays so.
// The zero value is ready to use.
type Document struct{ page markdownPage }

// Title adds the heading of the whole document.
func (d *Document) Title(text string) { d.page.title(text) }

// Heading starts a section.
func (d *Document) Heading(text string) { d.page.heading(text, neutral) }

// Paragraph adds a paragraph.
func (d *Document) Paragraph(text string) { d.page.paragraph(text) }

// Item adds an entry to a list.
func (d *Document) Item(text string) { d.page.item("-", text, "") }

// Link adds a link, unless the address is "". Its label is trusted.
func (d *Document) Link(label, address string) {
	if address != "" {
		d.page.link(label, address)
	}
}

// Findings adds a report's sections, without its job.
func (d *Document) Findings(report diagnostics.Report) {
	report.Job = diagnostics.Job{}
	write(&d.page, report)
}

func (d *Document) String() string { return Printable(d.page.out.String()) }
