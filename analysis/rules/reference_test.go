package rules

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

var rewrite = flag.Bool("update", false, "rewrite the rule reference under docs/")

const generatedNote = "<!-- Generated from analysis/rules by `go test ./analysis/rules -update`. -->\n"

func TestRuleReferenceIsCurrent(t *testing.T) {
	pages := referencePages()
	if *rewrite {
		if err := os.RemoveAll("../../docs/rules"); err != nil || os.Mkdir("../../docs/rules", 0o755) != nil {
			t.Fatal("cannot empty docs/rules: ", err)
		}
	}
	for name, want := range pages {
		path := "../../docs/" + name
		if *rewrite {
			if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("docs/%s is out of date: run go test ./analysis/rules -update", name)
		}
	}
}

func referencePages() map[string]string {
	pages, rows := map[string]string{}, map[string][][]*Rule{}
	var providers []string
	for _, rule := range Catalog() {
		provider, _, _ := strings.Cut(strings.TrimSuffix(rule.File, ".yaml"), "-")
		if !slices.Contains(providers, provider) {
			providers = append(providers, provider)
		}
		// The defaults of one row are several rules.
		if all := rows[provider]; all != nil && all[len(all)-1][0].Line == rule.Line && all[len(all)-1][0].File == rule.File {
			all[len(all)-1] = append(all[len(all)-1], rule)
		} else {
			rows[provider] = append(all, []*Rule{rule})
		}
	}
	var index strings.Builder
	index.WriteString(generatedNote + "# Rule reference\n\nWhat plansift knows. [Writing rules](writing-rules.md) explains the notation.\n\n## Providers\n\n| Types | Rules |\n|---|---|\n")
	for _, provider := range providers {
		fmt.Fprintf(&index, "| [%s](rules/%s.md) | %d |\n", provider, provider, len(rows[provider]))
		pages["rules/"+provider+".md"] = providerPage(provider, rows[provider])
	}
	index.WriteString("\n## Causes\n\n| Cause | Meaning | Usual fix |\n|---|---|---|\n")
	for _, c := range Causes {
		fmt.Fprintf(&index, "| `%s` | %s | %s |\n", c.Cause, c.Title, prose(c.Fix))
	}
	index.WriteString("\n## Comparators\n\n| Name | Meaning |\n|---|---|\n")
	for _, c := range Comparators {
		fmt.Fprintf(&index, "| `%s` | %s |\n", c.Name, c.Meaning)
	}
	pages["rules.md"] = index.String()
	return pages
}

func providerPage(provider string, rows [][]*Rule) string {
	var page strings.Builder
	fmt.Fprintf(&page, "%s# Rules for %s\n\nPart of the [rule reference](../rules.md).\n", generatedNote, provider)
	for _, info := range append(slices.Clone(Causes), CauseInfo{Title: "Known to be real"}) {
		heading := "\n## " + info.Title + "\n\n"
		for _, row := range rows {
			if row[0].Cause == info.Cause {
				page.WriteString(heading + describeRow(row))
				heading = ""
			}
		}
	}
	return page.String()
}

func describeRow(row []*Rule) string {
	r := row[0]
	paths := r.Paths
	if r.Default != nil {
		paths = nil
		for _, rule := range row {
			paths = append(paths, rule.Paths[0]+" = "+rule.Default.JSON())
		}
	}
	text := fmt.Sprintf("- **%s**: %s\n", r.Verdict, prose(r.Why))
	for _, field := range []struct {
		label  string
		values []string
	}{
		{"Types", r.Types}, {"Except types", r.ExceptTypes}, {"Paths", paths}, {"Except paths", r.ExceptPaths}, {"Change", r.Changes},
		{"Compared by", r.Compare}, {"With", slices.Concat(r.Via, r.Other)}, {"When", r.When},
	} {
		if field.values != nil {
			text += "  - " + field.label + ": `" + strings.Join(field.values, "`, `") + "`\n"
		}
	}
	if r.Fix != "" && r.Fix != r.Cause.Info().Fix {
		text += "  - Fix: " + prose(r.Fix) + "\n"
	}
	return text + "  - Source: " + prose(r.Source) + "\n"
}

var placeholderWords = strings.NewReplacer(
	"{before}", "*the old value*", "{after}", "*the new value*", "{path}", "*the attribute*", "{key}", "*the key*", "{other}", "*the other resource*",
)

func prose(template string) string {
	return placeholderWords.Replace(strings.Join(strings.Fields(template), " "))
}
