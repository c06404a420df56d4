package rules

import (
	"slices"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
	"plansift/analysis/schema"
)

// place is a path in a resource type, with the rules that apply there. Places
// are made once and shared by all resources of the type.
type place struct {
	rules    []*Rule // by rank
	pending  []progress
	anywhere []*Rule // rules without paths
	excluded []*Rule
	children map[placeStep]*place
}

// progress is how many of a pattern's segments the path so far has matched.
type progress struct {
	pattern *pattern
	matched int
}

type placeStep struct {
	key      string
	freeForm bool
}

// mirrors are attributes in which a provider repeats another, merged with defaults.
var mirrors = map[string]string{
	"tags_all": "tags", "effective_labels": "labels", "terraform_labels": "labels", "effective_annotations": "annotations",
}

// MirrorOf names the attribute that another repeats, or is empty.
func MirrorOf(key string) string { return mirrors[key] }

// Mirrored finds the very same change that an entry repeats, as tags_all.X does tags.X, or nil.
func Mirrored(n *diff.Node) *diff.Node {
	if n.Role != diff.Entry || n.Parent.Role != diff.Entry || mirrors[n.Parent.Key] == "" {
		return nil
	}
	if original := n.Parent.Parent.Child(mirrors[n.Parent.Key]); original != nil {
		if twin := original.Child(n.Key); twin != nil && plan.Equal(twin.Before, n.Before) && plan.Equal(twin.After, n.After) {
			return twin
		}
	}
	return nil
}

// usuallyFreeForm stands in for the schema of a provider that the index lacks.
var usuallyFreeForm = []string{
	"*tags", "*labels", "*annotations", "body", "*env", "*_vars", "*variables", "*parameters", "*properties",
	"*_conf", "*_pools", "data", "headers", "input", "triggers*", "keepers",
}

func rootPlace(rules []*Rule) *place {
	root := new(place)
	for _, rule := range rules {
		if len(rule.Paths) == 0 {
			root.anywhere = append(root.anywhere, rule)
		}
		for _, p := range rule.patterns {
			root.pending = append(root.pending, progress{pattern: p})
		}
	}
	root.rules = root.anywhere
	return root
}

// at finds the place of a node, given that of its parent.
func (p *place) at(n *diff.Node, hasSchema bool) *place {
	if n.Role != diff.Entry {
		return p
	}
	step := placeStep{key: n.Key, freeForm: isFreeForm(n, hasSchema)}
	if n.OldKey != "" {
		step.key = n.OldKey // rules are written in the service's spelling
	}
	child := p.children[step]
	if child == nil {
		if p.children == nil {
			p.children = map[placeStep]*place{}
		}
		child = p.step(step)
		p.children[step] = child
	}
	return child
}

// isFreeForm reports whether an entry's key is the user's own, so that a tag
// called "location" is not taken for the argument of that name.
func isFreeForm(n *diff.Node, hasSchema bool) bool {
	holder := n.Parent
	switch {
	case holder.Schema.Has(schema.FlagFreeForm) || holder.InDocument():
		return true
	case holder.Role == diff.Root:
		return false
	case holder.Role == diff.Entry && n.Role == diff.Entry && (n.Before == nil || n.After == nil):
		return true // an unset argument is null; only a map's key can be absent
	}
	return !hasSchema && holder.Attribute() != nil && matchesAny(usuallyFreeForm, holder.Attribute().Key)
}

func (p *place) step(step placeStep) *place {
	next := &place{anywhere: p.anywhere, excluded: slices.Clip(p.excluded)}
	for _, at := range p.pending {
		if leadingWildcard := at.matched == 0 && at.pattern.segments[0] == nil; !leadingWildcard || !step.freeForm {
			next.advance(at, step.key)
		}
	}
	next.rules = slices.DeleteFunc(append(next.rules, p.anywhere...), func(r *Rule) bool { return slices.Contains(next.excluded, r) })
	slices.SortStableFunc(next.rules, func(a, b *Rule) int { return a.rank() - b.rank() })
	return next
}

// advance records where a pattern stands after one more key.
func (p *place) advance(at progress, key string) {
	segments := at.pattern.segments
	if at.matched == len(segments) {
		return
	}
	further := progress{at.pattern, at.matched + 1}
	switch segment := segments[at.matched]; {
	case segment == nil:
		p.keep(at, further.matched == len(segments))
		p.advance(further, key)
	case matchesAny(segment, key), mirrors[key] != "" && slices.Contains(segment, mirrors[key]):
		p.keep(further, further.matched == len(segments))
	}
}

func (p *place) keep(at progress, complete bool) {
	if at.matched < len(at.pattern.segments) && !slices.Contains(p.pending, at) {
		p.pending = append(p.pending, at)
	}
	list := &p.rules
	if at.pattern.excludes {
		list = &p.excluded
	}
	if complete && !slices.Contains(*list, at.pattern.rule) {
		*list = append(*list, at.pattern.rule)
	}
}
