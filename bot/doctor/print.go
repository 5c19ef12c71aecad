package doctor

import (
	"fmt"
	"io"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/render"
)

// Print writes sections for a terminal, and returns how many checks failed.
func Print(w io.Writer, sections ...Section) (failures int) {
	const margin = "        "
	for _, section := range sections {
		fmt.Fprintln(w, section.Title)
		for _, result := range section.Results {
			text := strings.ReplaceAll(result.Text, "\n", "\n"+margin)
			fmt.Fprintf(w, "  %-4s  %s\n", result.Status, render.Printable(text))
			if result.Fix != "" {
				fmt.Fprintln(w, margin+"  "+render.Printable(result.Fix))
			}
			if result.Status == Fail {
				failures++
			}
		}
		fmt.Fprintln(w)
	}
	return failures
}
