package rules

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
)

// truth is three-valued, because a text plan hides things.
type truth uint8

const (
	no truth = iota
	maybe
	yes
)

func truthOf(b bool) truth {
	if b {
		return yes
	}
	return no
}

func (t truth) not() truth { return yes - t }

// normalizer rewrites a value to the one spelling that its equivalents share.
// It returns what it does not understand unchanged.
type normalizer func(s *scope, v *plan.Value) *plan.Value

// Comparator is a name that `compare` accepts, and that a condition can use as a filter.
type Comparator struct {
	Name, Meaning string
	normalize     normalizer
	// match replaces equality, for equivalences that have no canonical form.
	match  func(s *scope, before, after *plan.Value) truth
	aspect Aspect
}

// Comparators lists them all.
var Comparators = []Comparator{
	{Name: "case", Meaning: "Letter case is ignored.", normalize: eachText(strings.ToLower)},
	{Name: "trim", Meaning: "Space at either end is ignored.", normalize: eachText(strings.TrimSpace)},
	{Name: "line-endings", Meaning: "CRLF equals LF.", normalize: eachText(unixLines)},
	{Name: "spacing", Meaning: "A run of space outside quotes equals one space.", normalize: eachText(collapseSpace)},
	{Name: "no-space", Meaning: "All space is ignored.", normalize: eachText(dropSpace)},
	{Name: "number", Meaning: "`20`, `\"20\"` and `\"20.0\"` are equal.", normalize: eachText(canonicalNumber)},
	{Name: "boolean", Meaning: "true, 1, on and yes are equal, and so are their opposites.", normalize: eachText(canonicalBoolean)},
	{Name: "duration", Meaning: "`90m`, `1h30m`, `PT1H30M`, `01:30:00` and `5400` seconds are equal.", normalize: eachText(canonicalDuration)},
	{Name: "time", Meaning: "Timestamps of one instant are equal.", normalize: eachText(canonicalTime)},
	{Name: "quantity", Meaning: "Kubernetes quantities: `1Gi` equals `1024Mi`, and `0.5` equals `500m`.", normalize: eachText(canonicalQuantity)},
	{Name: "ip", Meaning: "Spellings of one address or range, with or without /32 or /128.", normalize: eachText(canonicalIP)},
	{Name: "network", Meaning: "As `ip`, and a range's host bits are ignored.", normalize: eachText(canonicalNetwork)},
	{Name: "dns-name", Meaning: "Letter case and a final dot are ignored.", normalize: eachText(canonicalDNSName)},
	{Name: "txt", Meaning: "A TXT record's quoted pieces are joined.", normalize: eachText(canonicalTXT)},
	{Name: "url", Meaning: "The case of scheme and host, a default port and a bare final slash are ignored.", normalize: eachText(canonicalURL)},
	{Name: "azure-id", Meaning: "Letter case in Azure resource ids and GUIDs is ignored.", normalize: eachText(canonicalAzureID)},
	{Name: "digest", Meaning: "One hash in hex, in base64, or in base64 of hex.", normalize: eachText(canonicalDigest)},
	{Name: "last", Meaning: "Only the part after the last `/` or `:` counts.", normalize: eachText(lastSegment)},
	{Name: "parent", Meaning: "An id without its last two segments.", normalize: eachText(parentID)},
	{Name: "base64", Meaning: "Base64 of a text equals that text.", normalize: eachText(decodedText)},
	{Name: "json", Meaning: "JSON that differs in spacing, key order or escapes.", normalize: document(diff.OpenJSON)},
	{Name: "yaml", Meaning: "YAML or JSON with the same content; comments are ignored.", normalize: document(diff.OpenYAML)},
	{Name: "xml", Meaning: "XML that differs in indentation, attribute order or escapes.", normalize: document(diff.OpenXML)},
	{Name: "apim-xml", Meaning: "As `xml`, with API Management's unescaped expressions.", normalize: document(openAPIMPolicy)},
	{Name: "policy", Meaning: "IAM policies that grant the same.", normalize: canonicalPolicy},
	{Name: "empty", Meaning: "null, `\"\"`, `[]` and `{}` are equal, at any depth.", normalize: pruning((*plan.Value).IsEmpty)},
	{Name: "zero", Meaning: "As `empty`, with false and 0.", normalize: pruning((*plan.Value).IsZero)},
	{Name: "members", Meaning: "Lists are sets, and one value equals a list of it. Use with `whole`.", normalize: asSet},
	{Name: "spread", Meaning: "Firewall rules that allow the same, however their sources are grouped. Use with `whole`.", normalize: spreadSources},
	{Name: "reference", Meaning: "A name or id equals the ARN or self link of the same object.", match: sameObject},
	{Name: "unordered", Meaning: "The order of a list is ignored; each element is still judged.", aspect: Order},
	{Name: "key-case", Meaning: "The letter case of a key is ignored; its value is still judged.", aspect: KeyCase},
}

func findComparator(name string) (Comparator, error) {
	for _, c := range Comparators {
		if c.Name == name {
			return c, nil
		}
	}
	return Comparator{}, fmt.Errorf("there is no comparator `%s`", name)
}

// comparison is a rule's test that two values mean the same.
type comparison struct {
	steps []normalizer
	match func(s *scope, before, after *plan.Value) truth
}

// newComparison chains a rule's rewrites, separator, comparators and aliases, in that order.
func newComparison(r *Rule) (c comparison, aspect Aspect, err error) {
	for _, rewrite := range r.Rewrites {
		expression, err := compileRegexp(rewrite[0])
		if err != nil {
			return c, aspect, err
		}
		c.steps = append(c.steps, eachText(func(text string) string { return expression().ReplaceAllString(text, rewrite[1]) }))
	}
	if r.Separator != "" {
		c.steps = append(c.steps, splitting(r.Separator))
	}
	for _, name := range r.Compare {
		comparator, err := findComparator(name)
		switch {
		case err != nil:
			return c, aspect, err
		case comparator.aspect != Value && len(r.Compare) > 1:
			return c, aspect, fmt.Errorf("`%s` needs a rule of its own", name)
		case comparator.normalize != nil:
			c.steps = append(c.steps, comparator.normalize)
		case comparator.match != nil:
			c.match = comparator.match
		}
		aspect = comparator.aspect
	}
	if r.Aliases != nil {
		c.steps = append(c.steps, eachText(func(text string) string { return firstAlias(r.Aliases, text) }))
	}
	if r.Separator != "" {
		c.steps = append(c.steps, asSet)
	}
	return c, aspect, nil
}

// compileRegexp checks an expression now, and leaves the costlier half of compiling until it is used.
func compileRegexp(text string) (func() *regexp.Regexp, error) {
	if _, err := syntax.Parse(text, syntax.Perl); err != nil {
		return nil, err
	}
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) }), nil
}

func (c comparison) exists() bool { return c.steps != nil || c.match != nil }

func (c comparison) holds(s *scope) truth {
	before, after := s.before, s.after
	if after.HasUnknown() {
		return no
	}
	for _, step := range c.steps {
		before, after = step(s, before), step(s, after)
	}
	if c.match != nil {
		return c.match(s, before, after)
	}
	return truthOf(plan.Equal(before, after))
}

// eachText lifts a function over every scalar in a value. The results are strings.
func eachText(rewrite func(string) string) normalizer {
	var apply func(v *plan.Value) *plan.Value
	apply = func(v *plan.Value) *plan.Value {
		if v.IsScalar() && v.Reprinted() == nil {
			return plan.NewString(rewrite(v.Text()))
		}
		return mapMembers(v, apply)
	}
	return func(_ *scope, v *plan.Value) *plan.Value { return apply(v) }
}

// mapMembers rebuilds a collection, without the members that apply turns to nil.
func mapMembers(v *plan.Value, apply func(*plan.Value) *plan.Value) *plan.Value {
	if !v.IsCollection() {
		return v
	}
	members := make([]plan.Member, 0, len(v.Members()))
	for _, m := range v.Members() {
		if m.Value = apply(m.Value); m.Value != nil {
			members = append(members, m)
		}
	}
	return plan.NewCollection(v.Kind(), members)
}

func document(open func(string) *plan.Value) normalizer {
	return func(_ *scope, v *plan.Value) *plan.Value {
		if v.Reprinted() != nil {
			return v.Reprinted()
		}
		if v.Kind() == plan.String {
			if opened := open(v.Text()); opened.IsCollection() {
				return opened
			}
		}
		return v
	}
}

// pruning drops blank entries. It keeps a list's elements, since an empty block
// such as count {} and an empty argument of a command both mean something.
func pruning(blank func(*plan.Value) bool) normalizer {
	var prune func(v *plan.Value) *plan.Value
	within := func(v *plan.Value) *plan.Value { return mapMembers(v, prune) }
	prune = func(v *plan.Value) *plan.Value {
		if v.Kind() == plan.List {
			v = mapMembers(v, within)
		} else {
			v = within(v)
		}
		if blank(v) {
			return nil
		}
		return v
	}
	return func(s *scope, v *plan.Value) *plan.Value {
		if s != nil && s.node.Role == diff.Element {
			return within(v)
		}
		return prune(v)
	}
}

func asSet(_ *scope, v *plan.Value) *plan.Value { return setOf(elements(v)) }

// elements takes one value as a list of it, and null as an empty list.
func elements(v *plan.Value) []*plan.Value {
	if v.Kind() != plan.List && !v.IsNull() {
		return []*plan.Value{v}
	}
	all := make([]*plan.Value, len(v.Members()))
	for i, m := range v.Members() {
		all[i] = m.Value
	}
	return all
}

func setOf(values []*plan.Value) *plan.Value {
	members := make([]plan.Member, len(values))
	for i, v := range values {
		members[i] = plan.Member{Key: v.Key(), Value: v}
	}
	slices.SortFunc(members, func(a, b plan.Member) int { return strings.Compare(a.Key, b.Key) })
	members = slices.CompactFunc(members, func(a, b plan.Member) bool { return a.Key == b.Key })
	for i := range members {
		members[i].Key = ""
	}
	return plan.NewCollection(plan.List, members)
}

func splitting(separator string) normalizer {
	return func(_ *scope, v *plan.Value) *plan.Value {
		if v.Kind() != plan.String {
			return v
		}
		var parts []*plan.Value
		for part := range strings.SplitSeq(v.Text(), separator) {
			if part = strings.TrimSpace(part); part != "" {
				parts = append(parts, plan.NewString(part))
			}
		}
		return plan.NewList(parts...)
	}
}

func firstAlias(groups [][]string, text string) string {
	for _, group := range groups {
		if slices.Contains(group, text) {
			return group[0]
		}
	}
	return text
}

// spreadSources writes each rule once for each of its sources: each element of
// its lists, and each flag that is on, such as "self".
func spreadSources(s *scope, rules *plan.Value) *plan.Value {
	if rules.Kind() != plan.List {
		return rules
	}
	var spread []*plan.Value
	for _, rule := range elements(rules) {
		if rule.Kind() != plan.Object {
			return rules
		}
		var shared, sources []plan.Member
		for _, field := range rule.Members() {
			switch kind := field.Value.Kind(); {
			case field.Value.IsZero():
			case kind == plan.List || kind == plan.Bool:
				for _, source := range elements(field.Value) {
					sources = append(sources, plan.Member{Key: field.Key, Value: source})
				}
			default:
				shared = append(shared, field)
			}
		}
		for _, source := range sources {
			spread = append(spread, plan.NewObject(append(slices.Clone(shared), source)...))
		}
	}
	return asSet(s, plan.NewList(spread...))
}
