package rules

import (
	"plansift/analysis/diff"
	"plansift/analysis/plan"
)

// vanished reports whether refresh found that an object in the state was gone.
func (a *analysis) vanished(address string) bool {
	return a.drift[address] != nil && a.drift[address].Action == plan.Delete
}

// saved is a resource as the state held it before the refresh.
func (a *analysis) saved(resource *plan.Resource) *plan.Value {
	if drift := a.drift[resource.Address]; drift != nil {
		return drift.Before()
	}
	return resource.Before()
}

// applied finds what the last apply stored at a node. It is not known if a text
// plan shows no drift there, as text leaves most drift out.
func (sub *subject) applied(n *diff.Node) (value *plan.Value, known bool) {
	drift := sub.drift[sub.resource.Address]
	if drift == nil {
		return n.Before, sub.plan.Form == plan.FormJSON
	}
	if n.Role == diff.Root {
		return drift.Before(), true
	}
	parent, known := sub.applied(n.Parent)
	switch n.Role {
	case diff.Entry:
		return parent.Get(n.Key), known && unlessHidden(parent, n.Key) == yes
	case diff.Content:
		return sub.opened(parent), known
	default:
		return sub.appliedElement(parent, n), known
	}
}

// elementPairs says which element of the applied list each old and each planned element continues.
type elementPairs struct{ before, after []int }

func (sub *subject) appliedElement(list *plan.Value, n *diff.Node) *plan.Value {
	pairs, found := sub.appliedPairs[n.Parent]
	if !found {
		pairs = elementPairs{diff.Pair(list, n.Parent.Before), diff.Pair(list, n.Parent.After)}
		if sub.appliedPairs == nil {
			sub.appliedPairs = map[*diff.Node]elementPairs{}
		}
		sub.appliedPairs[n.Parent] = pairs
	}
	if n.AfterIndex >= 0 {
		return list.At(pairs.after[n.AfterIndex])
	}
	// A removed element that merely resembles an applied one still came from outside.
	if element := list.At(pairs.before[n.BeforeIndex]); alike(element, n.Before) {
		return element
	}
	return nil
}

// drifted reports whether the change only puts back what the last apply stored,
// after something else changed it. For a create: whether the object vanished.
func (s *scope) drifted() truth {
	drift := s.drift[s.resource.Address]
	if s.resource.Action == plan.Create && drift != nil {
		return truthOf(drift.Action == plan.Delete)
	}
	applied, known := s.applied(s.node)
	if !known {
		return maybe
	}
	if drift == nil {
		return no
	}
	// Half of a changed element: the old one arrived from outside, or the new one went missing.
	if s.after == nil && s.node.After != nil {
		return truthOf(!alike(applied, s.before))
	}
	return truthOf(!alike(applied, s.before) && alike(knownPart(applied, s.after), knownPart(s.after, s.after)))
}

// wasDefaultTag reports whether the last apply stored a key in tags_all and not in
// tags, as it does with the provider's default_tags.
func (sub *subject) wasDefaultTag(n *diff.Node) bool {
	applied := sub.saved(sub.resource)
	return applied.Get("tags_all").Get(n.Key) != nil && applied.Get("tags").Get(n.Key) == nil
}

// knownPart is v without the entries that are unknown in planned.
func knownPart(v, planned *plan.Value) *plan.Value {
	if !planned.HasUnknown() || planned.Kind() != plan.Object {
		return v
	}
	return mapEntries(v, func(key string, entry *plan.Value) *plan.Value {
		if planned.Get(key).HasUnknown() {
			return nil
		}
		return entry
	})
}
