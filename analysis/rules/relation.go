package rules

import (
	"slices"
	"strings"

	"plansift/analysis/plan"
)

// unseen stands for the resources that a text plan does not show.
var unseen = new(plan.Resource)

// fewCandidates are tried one by one. More are looked up by what links them.
const fewCandidates = 8

// relate looks for related resources for which the rule's conditions hold, and
// leaves the best ones in the scope.
func (s *scope) relate(rule *Rule, conditions []condition) truth {
	result := s.holdAt(conditions, selfBound)
	if result == no || rule.Other == nil {
		return result
	}
	pickOther := func() truth {
		return s.pick(&s.other, s.candidates(rule, conditions, otherBound), func() truth { return s.holdAt(conditions, otherBound) })
	}
	if rule.Via == nil {
		return min(result, pickOther())
	}
	throughVia := func() truth {
		if linked := s.holdAt(conditions, viaBound); linked != no {
			return min(linked, pickOther())
		}
		return no
	}
	if s.pick(&s.via, s.candidates(rule, conditions, viaBound), throughVia) == no {
		return no
	}
	return min(result, throughVia())
}

// maxDoubtful bounds the search for a certain match in a text plan, where most are doubtful.
const maxDoubtful = 20

// pick binds the candidate that passes best.
func (s *scope) pick(slot **plan.Resource, candidates []*plan.Resource, passes func() truth) truth {
	var doubtful []*plan.Resource
	for _, *slot = range candidates {
		if *slot == s.resource {
			continue
		}
		switch passes() {
		case yes:
			return yes
		case maybe:
			doubtful = append(doubtful, *slot)
		case no:
		}
		if len(doubtful) == maxDoubtful {
			break
		}
	}
	if doubtful == nil {
		*slot = nil
		return no
	}
	*slot = doubtful[0]
	if len(doubtful) > 1 && doubtful[1] != unseen {
		*slot = unseen // naming one of several would be a guess
	}
	return maybe
}

// sameType stands, in `other` and `via`, for the type of the resource being judged.
const sameType = "same"

type poolKey struct {
	rule    *Rule
	stage   stage
	ownType string // only where the rule says sameType
}

// pool is the resources that can take one role in a rule.
type pool struct {
	all     []*plan.Resource
	indexes map[*operand]*linkIndex
}

type linkIndex struct {
	byKey  map[string][]*plan.Resource
	hidden []*plan.Resource
}

func (a *analysis) pool(key poolKey, include func(*plan.Resource) bool, types func(string) bool) *pool {
	p := a.pools[key]
	if p != nil {
		return p
	}
	p = &pool{indexes: map[*operand]*linkIndex{}}
	for _, resourceType := range a.types {
		if types(resourceType) {
			p.all = append(p.all, slices.DeleteFunc(slices.Clone(a.byType[resourceType]), func(r *plan.Resource) bool { return !include(r) })...)
		}
	}
	a.pools[key] = p
	return p
}

// writes reports whether a resource will still manage something after this apply.
func writes(r *plan.Resource) bool {
	return !r.Data && r.Action != plan.Delete && r.Action != plan.Forget
}

// candidates narrows a role's resources by whichever condition links the fewest.
func (s *scope) candidates(rule *Rule, conditions []condition, at stage) []*plan.Resource {
	types := rule.Other
	if at == viaBound {
		types = rule.Via
	}
	key := poolKey{rule: rule, stage: at}
	if slices.Contains(types, sameType) {
		key.ownType = s.resource.Type
	}
	p := s.pool(key, func(r *plan.Resource) bool {
		// A data source writes nothing, but can prove that two names are one.
		return r.Data && rule.Verdict != Conflict || writes(r) && (rule.Planned || r.Action != plan.Create)
	}, func(resourceType string) bool { return resourceType == key.ownType || matchesAny(types, resourceType) })

	found := s.narrow(p, conditions, at)
	if !s.plan.ListsUnchanged {
		found = append(slices.Clip(found), unseen)
	}
	return found
}

func (s *scope) narrow(p *pool, conditions []condition, at stage) []*plan.Resource {
	best := p.all
	for i := 0; i < len(conditions) && len(best) > fewCandidates; i++ {
		own, known := conditions[i].link(at)
		if own == nil {
			continue
		}
		s.oldSide = true
		wanted := s.evaluate(known)
		if wanted.hidden || len(wanted.all) == 0 {
			continue
		}
		index := s.index(p, own)
		found := index.byKey[linkKey(wanted.all[0])]
		for _, v := range wanted.all[1:] {
			found = slices.Concat(found, index.byKey[linkKey(v)])
		}
		if len(found)+len(index.hidden) < len(best) {
			best = append(slices.Clip(found), index.hidden...)
		}
	}
	return best
}

// link splits a condition that equates something of the role with something already known.
func (c *condition) link(at stage) (own, known *operand) {
	t := &c.tests[0]
	if len(c.tests) > 1 || t.negated || !slices.Contains([]string{"==", "in", "names"}, t.operator) {
		return nil, nil
	}
	role := [...]string{selfBound: "self", viaBound: "via", otherBound: "other"}[at]
	for _, sides := range [][2]*operand{{t.left, t.right}, {t.right, t.left}} {
		own, known = sides[0], sides[1]
		usable := !slices.ContainsFunc(known.roots(), func(root string) bool { return root == role || at == viaBound && root == "other" })
		if usable && own.root == role && !slices.ContainsFunc(own.path, func(step pathStep) bool { return step.changedKey }) {
			return own, known
		}
	}
	return nil, nil
}

func (s *scope) index(p *pool, own *operand) *linkIndex {
	index := p.indexes[own]
	if index != nil {
		return index
	}
	index = &linkIndex{byKey: map[string][]*plan.Resource{}}
	for _, r := range p.all {
		probe := scope{subject: &subject{analysis: s.analysis, resource: r}, node: s.node, via: r, other: r}
		found := probe.evaluate(own)
		if found.hidden {
			index.hidden = append(index.hidden, r)
		}
		for _, v := range found.all {
			index.byKey[linkKey(v)] = append(index.byKey[linkKey(v)], r)
		}
	}
	p.indexes[own] = index
	return index
}

// linkKey is shared by any two values that are equal, or of which one names the other.
func linkKey(v *plan.Value) string { return strings.ToLower(lastSegment(v.Text())) }
