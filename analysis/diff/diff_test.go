package diff_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"plansift/analysis/diff"
	"plansift/analysis/internal/sample"
	"plansift/analysis/plan"
	"plansift/analysis/schema"
)

func parse(t *testing.T, text string) *plan.Value {
	t.Helper()
	v, ok := plan.ParseJSON(text)
	if !ok {
		t.Fatalf("not JSON: %s", text)
	}
	return v
}

// rebuild makes one side from the other and the diff. It takes a value from the
// tree only at a leaf, so whatever the tree calls unchanged must really be.
func rebuild(n *diff.Node, from any, forward bool) any {
	target, sourceKey, targetKey := n.After, oldKey, func(c *diff.Node) string { return c.Key }
	if !forward {
		target, sourceKey, targetKey = n.Before, targetKey, sourceKey
	}
	switch {
	case n.IsLeaf():
		return sample.Plain(target)
	case n.Children == nil:
		return from
	case target.IsNull():
		return nil
	case n.Format != "":
		return string(sample.Encode(rebuild(n.Children[0], sample.Decode([]byte(from.(string))), forward)))
	case n.Children[0].Role == diff.Element:
		return rebuildList(n, from, forward)
	}
	source, _ := from.(map[string]any)
	object := map[string]any{}
	maps.Copy(object, source)
	for _, child := range n.Children {
		delete(object, sourceKey(child))
	}
	for _, child := range n.Children {
		if forward && child.Op != diff.Removed || !forward && child.Op != diff.Added {
			object[targetKey(child)] = rebuild(child, source[sourceKey(child)], forward)
		}
	}
	return object
}

func oldKey(n *diff.Node) string {
	if n.OldKey != "" {
		return n.OldKey
	}
	return n.Key
}

func rebuildList(n *diff.Node, from any, forward bool) []any {
	source, _ := from.([]any)
	placed := map[int]any{}
	for _, child := range n.Children {
		at, to := child.BeforeIndex, child.AfterIndex
		if !forward {
			at, to = to, at
		}
		if to >= 0 && at >= 0 {
			placed[to] = rebuild(child, source[at], forward)
		} else if to >= 0 {
			placed[to] = rebuild(child, nil, forward)
		}
	}
	list := make([]any, len(placed))
	for i := range list {
		list[i] = placed[i]
	}
	return list
}

func TestBothSidesCanBeRebuilt(t *testing.T) {
	for seed := range uint64(3000) {
		random := rand.New(rand.NewPCG(seed, 0))
		before := sample.Object(random, 4)
		after := sample.Edited(random, before)
		tree := diff.Compare(parse(t, string(sample.Encode(before))), parse(t, string(sample.Encode(after))), nil)
		if d := cmp.Diff(after, rebuild(tree, before, true)); d != "" {
			t.Fatalf("seed %d, after:\n%s", seed, d)
		}
		if d := cmp.Diff(any(before), rebuild(tree, after, false)); d != "" {
			t.Fatalf("seed %d, before:\n%s", seed, d)
		}
		if reported := changes(tree); (reported == nil) != cmp.Equal(any(before), after) {
			t.Fatalf("seed %d: reported %q for\n%s", seed, reported, cmp.Diff(before, after))
		}
	}
}

func changes(tree *diff.Node) []string {
	var all []string
	tree.Walk(func(n *diff.Node) bool {
		if n.IsLeaf() {
			all = append(all, string(" +-~"[n.Op])+n.Path())
		}
		if n.Reordered {
			all = append(all, "order "+n.Path())
		}
		if n.OldKey != "" {
			all = append(all, "case "+n.Path())
		}
		return true
	})
	return all
}

func TestChangesAreNarrow(t *testing.T) {
	encoded := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	set := &schema.Attribute{Children: map[string]*schema.Attribute{"set": {Flags: "s"}}}
	for _, c := range []struct{ name, before, after, want string }{
		{"insertion", `{"l":["a","b","c"]}`, `{"l":["a","x","b","c"]}`, "+l[1]"},
		{"repeats", `{"l":["a","b","a"]}`, `{"l":["b","a"]}`, "-l[0]"},
		{"swap", `{"l":["a","b"]}`, `{"l":["b","a"]}`, "order l"},
		{"set element by name", `{"set":[{"name":"a","p":1},{"name":"b","p":2}]}`, `{"set":[{"name":"b","p":2},{"name":"a","p":3}]}`, "~set[1].p"},
		{"set element by likeness", `{"set":[{"a":1,"b":2,"c":3},{"a":7,"b":8,"c":9}]}`, `{"set":[{"a":7,"b":8,"c":0},{"a":1,"b":2,"c":4}]}`, "~set[0].c ~set[1].c"},
		{"other names", `{"set":[{"name":"a","p":1},{"name":"k"}]}`, `{"set":[{"name":"b","p":2},{"name":"k"}]}`, "-set[0] +set[0]"},
		{"null against absent", `{"m":{"a":null}}`, `{"m":{}}`, "-m.a"},
		{"null against a map", `{"m":null}`, `{"m":{"a":1,"b":2}}`, "+m.a +m.b"},
		{"key case", `{"m":{"a":1}}`, `{"m":{"A":1}}`, "case m.A"},
		{"big numbers", `{"n":9007199254740992}`, `{"n":9007199254740993}`, "~n"},
		{"JSON", `{"d":"{\"a\":1,\"b\":2}"}`, `{"d":"{\"b\":3, \"a\":1}"}`, "~d.b"},
		{"equal JSON", `{"d":"{\"a\":1}"}`, `{"d":"{ \"a\": 1 }"}`, "~d"},
		{"JSON lines", `{"d":"{\"a\":1}\n{\"a\":2}"}`, `{"d":"{\"a\":1}\n{\"a\":3}"}`, "~d"},
		{"repeated key", `{"d":"{\"a\":1,\"a\":2}"}`, `{"d":"{\"a\":2,\"a\":1}"}`, "~d"},
		{"YAML", `{"d":"a: 1\nb: '1.10'\n"}`, `{"d":"b: 1.10\na: 1\n"}`, "~d.b"},
		{"YAML 1.1 boolean", `{"d":"a: 1\nb: 'no'\n"}`, `{"d":"a: 1\nb: no\n"}`, "~d.b"},
		{"YAML tag", `{"d":"a: 1\nb: x\n"}`, `{"d":"a: 1\nb: !Ref x\n"}`, "~d.b"},
		{"XML", `{"d":"<a x='1'>\n <b>t</b></a>"}`, `{"d":"<a x=\"1\"><b>u</b></a>"}`, "~d.a[0].b"},
		{"base64", `{"d":"` + encoded(`{"a":1,"b":"long enough"}`) + `"}`, `{"d":"` + encoded(`{"a":2,"b":"long enough"}`) + `"}`, "~d.a"},
	} {
		if got := strings.Join(changes(diff.Compare(parse(t, c.before), parse(t, c.after), set)), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestLargeSetsArePairedOneToOne(t *testing.T) {
	var before, after []any
	for i := range 3000 {
		// No field is rare on its own.
		before = append(before, map[string]any{"port": i % 60, "cidr": fmt.Sprint("10.", i/60), "note": ""})
		after = append([]any{map[string]any{"port": i % 60, "cidr": fmt.Sprint("10.", i/60), "note": nil}}, after...)
	}
	for planned, old := range diff.Pair(parse(t, string(sample.Encode(before))), parse(t, string(sample.Encode(after)))) {
		if old != len(before)-1-planned {
			t.Fatalf("element %d is paired with %d", planned, old)
		}
	}
}

func TestBombsStayClosed(t *testing.T) {
	laughs := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		laughs += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	var zipped bytes.Buffer
	writer := gzip.NewWriter(&zipped)
	if _, err := writer.Write(bytes.Repeat([]byte("a"), 10<<20)); err != nil || writer.Close() != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"YAML aliases": laughs,
		"YAML cycle":   "a: &a\n  b: *a\n",
		"XML entities": `<!DOCTYPE a [<!ENTITY b "xx"><!ENTITY c "&b;&b;">]><a>&c;</a>`,
		"deep XML":     strings.Repeat("<a>", 5000) + strings.Repeat("</a>", 5000),
		"deep JSON":    strings.Repeat("[", 5000) + strings.Repeat("]", 5000),
		"deep YAML":    "a: 1\nb:\n" + strings.Repeat("- ", 5000) + "c\n",
		"gzip":         base64.StdEncoding.EncodeToString(zipped.Bytes()),
	} {
		if opened, format := diff.Open(plan.NewString(text)); opened != nil {
			t.Errorf("%s was opened as %s", name, format)
		}
	}
}
