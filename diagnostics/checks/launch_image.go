package checks

import (
	"cmp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var launcherProgram = lazyregexp.New(`^/opt/google/dataflow/(java|python|go)_template_launcher$`)

// probedImage returns what the registry said of the launch's image, or nil if that image was not probed.
func (l launchLog) probedImage() *diagnostics.Image {
	if image := l.e.Probes.Image; image != nil && image.Name == l.Image {
		return image
	}
	return nil
}

func (l launchLog) imageNotChecked(label, byHand string) possibleCause {
	if l.Image == "" {
		return possibleCause{row: notChecked(l.e, diagnostics.NeedImage, label, "no message names the image", "")}
	}
	byHand = command(byHand, l.Image)
	return possibleCause{row: notChecked(l.e, diagnostics.NeedImage, label, "the registry was not read", byHand)}
}

// image checks whether the template's image is missing, or is not built for amd64.
func (l launchLog) image() possibleCause {
	const label = "Image missing or not x86"
	image := l.probedImage()
	switch {
	case l.ran:
		return possibleCause{row: verdictRow(false, label, programRan)}
	case image == nil:
		return l.imageNotChecked(label, "docker manifest inspect --verbose")
	case image.Missing:
		row := diagnostics.Row{Label: label, Text: image.Name + " is not in the registry."}
		return proven(row, registry, diagnostics.Finding{
			Rule:     "launch-image-missing",
			Category: diagnostics.Container,
			Subject:  image.Name,
			Title:    "Template image " + image.Name + " does not exist",
			Generic:  "The template's image does not exist",
			Fixes: []diagnostics.Fix{
				{Text: "Push the image, or rebuild the template with a tag that exists. " +
					"A clean-up policy may have deleted it."},
			},
		})
	case len(image.Architectures) > 0 && !slices.Contains(image.Architectures, "amd64"):
		built := strings.Join(image.Architectures, " and ")
		row := diagnostics.Row{Label: label, Text: image.Name + " is built for " + built + " only."}
		return proven(row, registry, diagnostics.Finding{
			Rule: "launch-image-architecture", Category: diagnostics.Container, Subject: image.Name,
			Title: "The template's image is built for " + built + ", and the launcher needs amd64",
			Fixes: []diagnostics.Fix{
				{Text: "Rebuild the image for amd64 and push it.", Command: rebuildCommand(image.Name)},
			},
		})
	}
	text := image.Name + " exists, and is " + size(float64(image.Bytes)) + " compressed."
	const slowToPull = 5e9
	if image.Bytes > slowToPull {
		text += " Pulling that much can use up the launch's time."
	}
	return possibleCause{row: verdictRow(false, label, text)}
}

func rebuildCommand(image string) string {
	tag, _, _ := strings.Cut(image, "@")
	return command("docker buildx build --platform=linux/amd64 --push", "--tag="+tag, ".")
}

// entrypoint checks whether the template's image starts something other than Google's launcher.
func (l launchLog) entrypoint() possibleCause {
	const label, inspect = "Entrypoint overridden", "docker inspect --format='{{.Config.Entrypoint}}'"
	image := l.probedImage()
	switch {
	case l.ran:
		return possibleCause{row: verdictRow(false, label, programRan)}
	case image == nil:
		return l.imageNotChecked(label, inspect)
	case image.Missing:
		return possibleCause{row: uncheckedRow(label, "there is no image to read")}
	case launcherProgram.MatchString(image.Entrypoint):
		return possibleCause{row: verdictRow(false, label, "It is "+image.Entrypoint+".")}
	}
	found := cmp.Or(brief(image.Entrypoint), "not set")
	wanted := "/opt/google/dataflow/" + cmp.Or(string(l.language()), "LANGUAGE") + "_template_launcher"
	fix := `End the Dockerfile with ENTRYPOINT ["` + wanted + `"], then rebuild and push the image.`
	if l.language() == "" {
		fix += " LANGUAGE is java, python or go."
	}
	row := diagnostics.Row{Label: label, Text: "The entrypoint of " + image.Name + " is " + found + "."}
	return proven(row, registry, diagnostics.Finding{
		Rule:     "launch-entrypoint",
		Category: diagnostics.Container,
		Subject:  image.Name,
		Title:    "The template's image does not start the launcher: its entrypoint is " + found,
		Generic:  "The template's image does not start the launcher",
		Fixes:    []diagnostics.Fix{{Text: fix, Command: rebuildCommand(image.Name)}},
	})
}
