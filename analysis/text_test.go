package analysis_test

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
	"plansift/analysis/plan/plantext"
	"plansift/analysis/rules"
	"plansift/analysis/schema"
)

var indexes = regexp.MustCompile(`\[\d+\]`)

// changedPaths lists where a resource changes, less what text cannot show: the indexes of
// elements, the inside of a sensitive value, and the difference between empty and unset.
func changedPaths(r *plan.Resource) []string {
	paths := map[string]bool{}
	var visit func(path string, v *plan.Value)
	visit = func(path string, v *plan.Value) {
		if !v.IsCollection() && !v.IsEmpty() || v.Sensitive() {
			paths[path] = true
			return
		}
		for _, m := range v.Members() {
			if v.Kind() == plan.Object {
				visit(diff.JoinPath(path, m.Key), m.Value)
			} else {
				visit(path, m.Value)
			}
		}
	}
	diff.Compare(r.Before(), r.After(), schema.Providers().Of(r.Type, r.Data)).Walk(func(n *diff.Node) bool {
		path := indexes.ReplaceAllString(n.Path(), "")
		switch {
		case n.Op == diff.Same:
		case n.Sensitive, n.Schema.Has(schema.FlagSensitive), n.Reordered, n.After.Kind() == plan.Unknown, n.Format != "" && n.IsLeaf():
			paths[path] = true
			return false
		case n.IsLeaf():
			visit(path, n.Before)
			visit(path, n.After)
		}
		return n.Op != diff.Same
	})
	return slices.Sorted(maps.Keys(paths))
}

func describe(p *plan.Plan) (resources map[string]string, paths map[string][]string) {
	resources, paths = map[string]string{}, map[string][]string{}
	for _, r := range p.Resources {
		if id := r.Address + " " + r.Deposed; r.IsNews() {
			resources[id] = fmt.Sprint(r.Action, r.CreateFirst, r.MovedFrom, r.Importing, r.Unread)
			if r.Action == plan.Update || r.Action == plan.Replace {
				paths[id] = changedPaths(r)
			}
		}
	}
	for _, output := range p.Outputs {
		if output.IsNews() {
			resources["output "+output.Address] = fmt.Sprint(output.Action, output.Unread)
		}
	}
	return resources, paths
}

// In these plans, blocks change places and one is also edited. The text shows them position by
// position, without the attributes that would tell them apart, so it has edits where JSON has an order.
var reorderedUnseen = map[string]bool{
	"rounds/2/aws-sso-inline-policy-statement-order/plan.json":      true,
	"rounds/2/aws-sso-inline-policy-statement-order-twin/plan.json": true,
	"reports/azure/container-app-env-order-twin/plan.json":          true,
	"reports/other/databricks-task-order-twin/plan.json":            true,
	"reports/other/gcp-subnet-secondary-range-order-twin/plan.json": true,
}

func compareForms(t *testing.T, name string, jsonData, textData []byte) {
	t.Helper()
	full, err := plan.ReadJSON(jsonData)
	if err != nil {
		t.Fatal(err)
	}
	texts := plantext.Read(plantext.Unwrap(string(textData))[0])
	if len(texts) != 1 || texts[0].CutOff || texts[0].Errored != full.Errored {
		t.Errorf("%s: want one whole plan, got %d: %+v", name, len(texts), texts)
		return
	}
	want, wantPaths := describe(full)
	got, gotPaths := describe(texts[0])
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("%s (-JSON +text):\n%s", name, difference)
	}
	for id := range wantPaths {
		if slices.Equal(wantPaths[id], gotPaths[id]) == reorderedUnseen[name] {
			t.Errorf("%s: %s\n JSON %v\n text %v", name, id, without(wantPaths[id], gotPaths[id]), without(gotPaths[id], wantPaths[id]))
		}
	}
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return slices.Contains(some, s) })
}

func TestTextAgreesWithJSON(t *testing.T) {
	for _, c := range labelledCases(t) {
		text, err := os.ReadFile("../testdata/cases/" + strings.TrimSuffix(c.name, ".json") + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		compareForms(t, c.name, c.plan, text)
	}
}

// Text may leave a spurious change unexplained or only suspected. It must not hide or accuse a real one.
func TestVerdictsFromText(t *testing.T) {
	spurious, flagged := 0, 0
	for _, c := range labelledCases(t) {
		r := mustAnalyze(t, mustRead(t, "../testdata/cases/"+strings.TrimSuffix(c.name, ".json")+".txt"))
		for address, want := range c.labels {
			got := resourceAt(t, r, address).Verdict
			if !slices.Contains(want.Verdict, got) && (got == rules.Noise || got != rules.Suspect && slices.Equal(want.Verdict, accepted{rules.Real})) {
				t.Errorf("%s %s: got %s, want %v", c.name, address, got, want.Verdict)
			}
			if !slices.Contains(want.Verdict, rules.Real) {
				spurious++
				if got != rules.Real {
					flagged++
				}
			}
		}
	}
	if flagged*100 < spurious*80 {
		t.Errorf("%d of %d spurious changes are flagged, which is under 80%%", flagged, spurious)
	}
}

func TestReportsAsPasted(t *testing.T) {
	for name, want := range map[string]string{
		"core/type-tag":                "noise noise",
		"core/subnet-set":              "noise",
		"core/volume-tags-flip":        "suspect suspect",
		"core/volume-tags-flop":        "suspect suspect",
		"core/workspace-tags":          "suspect",
		"core/workspace-tags-recreate": "real suspect",
		"text/flat-0.11":               "real real real noise",
		"text/trimmed-fragment":        "suspect suspect",
	} {
		r := mustAnalyze(t, mustRead(t, "../testdata/cases/"+name+"/plan.txt"))
		var got []string
		for _, resource := range r.Resources {
			got = append(got, string(resource.Verdict))
		}
		if strings.Join(got, " ") != want || (len(r.Warnings) > 0) != (name == "text/trimmed-fragment") {
			t.Errorf("%s: got %v with the warnings %q, want %s", name, got, r.Warnings, want)
		}
	}
}
