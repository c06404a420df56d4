package rules

import (
	"slices"

	"plansift/analysis/plan"
)

// unseen stands for the resources that a text plan does not show.
var unseen = new(plan.Resource)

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

func (sub *subject) poolFor(rule *Rule, at stage) *pool {
	types := rule.Other
	if at == viaBound {
		types = rule.Via
	}
	key := poolKey{rule: rule, stage: at}
	if slices.Contains(types, sameType) {
		key.ownType = sub.resource.Type
	}
	return sub.pool(key, func(r *plan.Resource) bool {
		// A data source writes nothing, but can prove that two names are one.
		return r.Data && rule.Verdict != Conflict || writes(r) && (rule.Planned || r.Action != plan.Create)
	}, func(resourceType string) bool { return resourceType == key.ownType || matchesAny(types, resourceType) })
}

// candidates are the resources worth trying in a role.
func (s *scope) candidates(rule *Rule, conditions []condition, at stage) []*plan.Resource {
	found := s.narrow(s.poolFor(rule, at), conditions, at)
	if !s.plan.ListsUnchanged {
		found = append(slices.Clip(found), unseen)
	}
	return found
}
