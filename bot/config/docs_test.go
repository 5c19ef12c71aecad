package config

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

const root = "../.."

var sample = regexp.MustCompile("(?s)```yaml\\s+(# flowmedic\\.yaml\\s.*?)```")

func TestDocumentedSamplesLoad(t *testing.T) {
	pages, _ := filepath.Glob(root + "/docs/*.md")
	readme, _ := filepath.Glob(root + "/README.md")
	getenv := func(name string) string { return map[string]string{"FLOWMEDIC_CHANNEL": "C0DEFAULT"}[name] }
	samples := 0
	for _, page := range append(pages, readme...) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range sample.FindAllStringSubmatch(string(text), -1) {
			samples++
			if _, err := (&reader{file: page, getenv: getenv, refuseUnreachable: true}).parse(match[1]); err != nil {
				t.Error(err)
			}
		}
	}
	if samples == 0 {
		t.Error("the docs have no sample")
	}
	if _, err := Load(root+"/deploy/kubernetes/flowmedic.yaml", getenv); err != nil {
		t.Error(err)
	}
}

func TestEverySettingIsDocumented(t *testing.T) {
	page, err := os.ReadFile(root + "/docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range keysWithin(reflect.TypeFor[document]()) {
		if !strings.Contains(string(page), "`"+name+"`") && !strings.Contains(string(page), " "+name+":") &&
			!strings.Contains(string(page), "\n"+name+":") {
			t.Errorf("%s is not in docs/configuration.md", name)
		}
	}
}
