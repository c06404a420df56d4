package site

import (
	"encoding/json"
	"path"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// The examples are test cases, so that the page shows what is known to work.
var examples = []struct {
	folder, title, about string
	files                []string // oldest first
}{
	{"observed/mixed-stack", "An everyday AWS change", "Real and spurious, mixed", []string{"plan.json"}},
	{"core/subnet-set", "A phantom subnet change", "Azure filled in one default", []string{"plan.json"}},
	{"core/type-tag", "A tag that nobody wrote", "From the text of a plan", []string{"plan.txt"}},
	{"core/workspace-tags", "Tags that get wiped", "One resource undoes another", []string{"plan.json"}},
	{"observed/volatile-knock-on", "One stray timestamp", "A chain of knock-on effects", []string{"plan.json"}},
	{"observed/volume-tags-flip-flop", "A value that flips back", "Three plans in a row", []string{"plan.txt", "plan-2.txt", "plan-3.txt"}},
}

// examples writes the type Examples of web/src/sources.ts.
func (b *builder) examples() string {
	all := map[string][]map[string]string{}
	for _, example := range examples {
		id := path.Base(example.folder)
		for _, file := range example.files {
			text := b.read(path.Join("testdata/cases", example.folder, file))
			if path.Ext(file) == ".json" {
				text = b.withoutRepeats(text)
			}
			all[id] = append(all[id], map[string]string{"name": file, "text": text})
		}
	}
	data, err := json.Marshal(all)
	b.check(err)
	return string(data)
}

// withoutRepeats saves downloading the parts of a plan that repeat its changes.
func (b *builder) withoutRepeats(plan string) string {
	var parts map[string]json.RawMessage
	b.check(json.Unmarshal([]byte(plan), &parts))
	delete(parts, "planned_values")
	delete(parts, "prior_state")
	data, err := json.Marshal(parts)
	b.check(err)
	return string(data)
}

func (b *builder) exampleButtons() string {
	var buttons strings.Builder
	for _, example := range examples {
		b.check(h.Button(h.Type("button"), h.Data("do", "example"), h.Data("arg", path.Base(example.folder)),
			h.B(g.Text(example.title)), h.Span(h.Class("hint"), g.Text(example.about))).Render(&buttons))
	}
	return buttons.String()
}
