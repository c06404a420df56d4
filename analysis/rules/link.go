package rules

import (
	"slices"
	"strings"

	"plansift/analysis/plan"
)

// fewCandidates are tried one by one. More are looked up by what links them.
const fewCandidates = 4

// linkIndex finds a pool's resources by the values of one operand.
type linkIndex struct {
	byKey  map[string][]*plan.Resource
	hidden []*plan.Resource
}

// narrow keeps the resources that can pass whichever condition lets the fewest through.
func (s *scope) narrow(p *pool, conditions []condition, at stage) []*plan.Resource {
	best := p.all
	s.oldSide = true
	for i := 0; i < len(conditions) && len(best) > fewCandidates; i++ {
		if found, usable := s.linked(p, &conditions[i], at); usable && len(found) < len(best) {
			best = found
		}
	}
	return best
}

// linked looks up the resources for which any of a condition's tests can hold.
func (s *scope) linked(p *pool, c *condition, at stage) (found []*plan.Resource, usable bool) {
	if c.stage != at && at != selfBound {
		return nil, false
	}
	add := func(more []*plan.Resource) {
		if found == nil {
			found = slices.Clip(more)
		} else {
			found = append(found, more...)
		}
	}
	for i := range c.tests {
		t := &c.tests[i]
		own, known, involved := t.link(roles[at])
		if !involved && at != selfBound && s.passes(t) == no {
			continue
		}
		if own == nil {
			return nil, false
		}
		wanted := s.evaluate(known)
		if wanted.hidden || len(wanted.all) == 0 && t.operator == "==" {
			return nil, false
		}
		index := s.index(p, own, t.operator)
		for _, v := range wanted.all {
			add(index.byKey[linkKey(v, t.operator)])
		}
		add(index.hidden)
	}
	return found, true
}

// link splits a test that equates something of a role with something already known.
func (t *test) link(role string) (own, known *operand, involved bool) {
	onLeft, onRight := slices.Contains(t.readsLeft, role), slices.Contains(t.readsRight, role)
	if own, known = t.left, t.right; onRight {
		own, known = known, own
	}
	equates := !t.negated && (t.operator == "==" || t.operator == "in" || t.operator == "names")
	if !equates || onLeft == onRight || own.root != role || slices.ContainsFunc(own.path, func(step pathStep) bool { return step.changedKey }) {
		return nil, nil, onLeft || onRight
	}
	return own, known, true
}

func (s *scope) index(p *pool, own *operand, operator string) *linkIndex {
	index := p.indexes[own]
	if index != nil {
		return index
	}
	index = &linkIndex{byKey: make(map[string][]*plan.Resource, len(p.all))}
	probe := scope{subject: &subject{analysis: s.analysis}, node: s.node}
	for _, r := range p.all {
		probe.resource, probe.via, probe.other = r, r, r
		found := probe.evaluate(own)
		if found.hidden {
			index.hidden = append(index.hidden, r)
		}
		for _, v := range found.all {
			key := linkKey(v, operator)
			index.byKey[key] = append(index.byKey[key], r)
		}
	}
	p.indexes[own] = index
	return index
}

// linkKey is shared by any two values for which the operator holds.
func linkKey(v *plan.Value, operator string) string {
	if operator == "names" {
		return strings.ToLower(lastSegment(v.Text()))
	}
	return v.Text()
}
