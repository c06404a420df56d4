package rules

import (
	"compress/gzip"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"plansift/analysis/plan"
	"plansift/analysis/schema"
)

// allAttributes is the schema index with nothing left out.
func allAttributes(t *testing.T) *schema.Index {
	t.Helper()
	file, err := os.Open("../../testdata/all-attributes.txt.gz")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	reader, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return schema.NewIndex(string(text))
}

// outdated providers are indexed only in releases much older than those that people use.
var outdated = []string{"datadog", "github"}

func TestCatalogPathsExist(t *testing.T) {
	index := allAttributes(t)
	byProvider := map[string][]string{}
	for _, name := range index.Types() {
		byProvider[plan.Provider(name)] = append(byProvider[plan.Provider(name)], name)
	}
	checked := 0
	for _, rule := range Catalog() {
		provider := plan.Provider(rule.Types[0])
		types := byProvider[provider]
		if rule.Legacy || types == nil || strings.HasPrefix(rule.File, anyProvider) || slices.Contains(outdated, provider) {
			continue
		}
		checked++
		matching := func(globs ...string) (roots []*schema.Attribute) {
			for _, name := range types {
				if matchesAny(globs, name) {
					roots = append(roots, index.Of(name, false))
				}
			}
			return roots
		}
		for _, glob := range rule.Types {
			if matching(glob) == nil {
				t.Errorf("%s:%d: no type matches %s", rule.File, rule.Line, glob)
			}
		}
		roles := map[string][]*schema.Attribute{"self": matching(rule.Types...), "other": matching(rule.Other...), "via": matching(rule.Via...)}
		for i, path := range rule.Paths {
			if !anyHasPath(roles["self"], rule.patterns[i].segments) {
				t.Errorf("%s:%d: no type of the rule has %s", rule.File, rule.Line, path)
			}
		}
		for _, o := range operandsOf(rule) {
			if roots := roles[o.root]; roots != nil && !anyHasPath(roots, segmentsOf(o.path)) {
				t.Errorf("%s:%d: %s has no %v", rule.File, rule.Line, o.root, o.path)
			}
		}
	}
	if checked == 0 {
		t.Error("no rule was checked")
	}
}

func operandsOf(rule *Rule) []*operand {
	var all []*operand
	for _, c := range rule.conditions {
		for _, test := range c.tests {
			all = append(all, test.left, test.right)
		}
	}
	return slices.DeleteFunc(all, func(o *operand) bool { return o == nil })
}

func segmentsOf(path []pathStep) []segment {
	var segments []segment
	for _, step := range path {
		if step.changedKey {
			step.key = "*"
		}
		segments = append(segments, segment{step.key})
	}
	return segments
}

func anyHasPath(roots []*schema.Attribute, segments []segment) bool {
	return slices.ContainsFunc(roots, func(root *schema.Attribute) bool { return hasPath(root, segments) })
}

// hasPath accepts anything below a map or a string, where a schema cannot say.
func hasPath(a *schema.Attribute, segments []segment) bool {
	if len(segments) == 0 || a.Children == nil && segments[0] != nil {
		return true
	}
	if segments[0] == nil && (len(segments) == 1 || a.Children != nil && hasPath(a, segments[1:])) {
		return true
	}
	for name, child := range a.Children {
		if segments[0] == nil && hasPath(child, segments) || matchesAny(segments[0], name) && (child.Children == nil || hasPath(child, segments[1:])) {
			return true
		}
	}
	return false
}

var braced = regexp.MustCompile(`\{([a-z_.]+)\}`)

func TestCatalogRowsAreComplete(t *testing.T) {
	for _, rule := range Catalog() {
		if rule.Source == "" {
			t.Errorf("%s:%d: no source", rule.File, rule.Line)
		}
		for _, glob := range rule.Types {
			if name := plan.Provider(glob); !strings.HasPrefix(rule.File, anyProvider) && !strings.HasPrefix(rule.File, name+".") && !strings.HasPrefix(rule.File, name+"-") {
				t.Errorf("%s:%d: this file is not read for %s", rule.File, rule.Line, glob)
			}
		}
		for _, match := range braced.FindAllStringSubmatch(rule.Why+rule.Fix, -1) {
			if !slices.Contains(Placeholders, match[1]) || match[1] == "other" && rule.Other == nil {
				t.Errorf("%s:%d: nothing fills %s", rule.File, rule.Line, match[0])
			}
		}
	}
}
