package rules

import (
	"slices"
	"strings"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
	"plansift/analysis/schema"
)

func (sub *subject) firstMatch(n *diff.Node, at *place, aspect Aspect, wanted func(*Rule) bool) Finding {
	if len(at.rules) == 0 {
		return Finding{}
	}
	return (&scope{subject: sub, node: n, before: n.Before, after: n.After}).firstMatch(at, aspect, wanted)
}

// firstMatch finds the first rule that holds, or else the first that may. With
// neither, the finding has no verdict.
func (s *scope) firstMatch(at *place, aspect Aspect, wanted func(*Rule) bool) Finding {
	var doubtful Finding
	change := s.change()
	for _, rule := range at.rules {
		if rule.aspect != aspect || !wanted(rule) || aspect == Value && (!rule.appliesToChange(change) || !s.isAtLevelOf(rule)) {
			continue
		}
		match := s.matches(rule)
		if match == no {
			continue
		}
		finding := s.conclude(rule, match)
		if finding.Verdict != "" && !finding.Unseen {
			return finding
		}
		if doubtful.Verdict == "" {
			doubtful = finding
		}
	}
	return doubtful
}

func (s *scope) change() string { return ChangeKind(s.before, s.after) }

// ChangeKind names a change as the `change` field of a rule does.
func ChangeKind(before, after *plan.Value) string {
	switch {
	case after.Kind() == plan.Unknown:
		return changeUnknown
	case after.IsNull():
		return changeRemoved
	case before.IsEmpty():
		return changeAdded
	case after.IsEmpty():
		return changeRemoved
	}
	return changeChanged
}

// isAtLevelOf keeps a rule about single values from speaking for a whole list or
// block, in which it would cover real edits too.
func (s *scope) isAtLevelOf(rule *Rule) bool {
	n := s.node
	switch {
	case n.Format != "" && rule.Paths == nil && rule.comparison.textOnly:
		return n.IsLeaf() // where the content differs, the content is judged
	case n.Children == nil || n.Format != "" || s.before == nil || s.after == nil:
		return true
	case rule.Whole:
		return true
	case n.Children[0].Role == diff.Element:
		return rule.Default.Kind() == plan.List
	}
	return rule.Default != nil || !rule.comparison.exists() && s.change() != changeChanged
}

func (s *scope) matches(rule *Rule) truth {
	s.via, s.other = nil, nil
	if rule.Other != nil && s.plan.ListsUnchanged && len(s.poolFor(rule, otherBound).all) == 0 {
		return no
	}
	// Conditions are cheaper than rebuilding a value, and dearer than respelling one.
	if rule.comparison.exists() && !rule.comparison.textOnly && s.holdAt(rule.conditions, selfBound) == no {
		return no
	}
	result := yes
	switch {
	case rule.aspect == Order:
		result = truthOf(rule.Verdict == Real || s.node.Schema.Has(schema.FlagSet) || !reordersNamesakes(s.node))
	case rule.Default != nil:
		result = truthOf(s.isDefaultAgainstUnset(rule.Default))
	case rule.comparison.exists():
		result = rule.comparison.holds(s)
	case rule.Verdict == Noise && s.after.Kind() != plan.Unknown && s.after.HasUnknown():
		result = no
	}
	if result == no {
		return no
	}
	if rule.Verdict == Noise && !s.isInView(rule) {
		result = maybe
	}
	return min(result, s.relate(rule, rule.conditions))
}

// reordersNamesakes reports whether two values for the same name change their
// order. Even where order is otherwise ignored, the last of those wins.
func reordersNamesakes(list *diff.Node) bool {
	// The old place of the last value for each name, and for a part of each, as a.b is of a.
	last, lastPart := map[string]int{}, map[string]int{}
	for _, element := range list.Children {
		_, identity := diff.Identity(element.After)
		assigns := slices.ContainsFunc(element.After.Members(), func(m plan.Member) bool { return strings.HasPrefix(strings.ToLower(m.Key), "value") })
		if element.BeforeIndex < 0 || identity == nil || !assigns {
			continue
		}
		name, old := identity.Text(), element.BeforeIndex
		if max(last[name], lastPart[name]) > old {
			return true
		}
		last[name] = old
		for end := range len(name) {
			if whole := name[:end]; name[end] == '.' || name[end] == '[' {
				if last[whole] > old {
					return true
				}
				lastPart[whole] = max(lastPart[whole], old)
			}
		}
	}
	return false
}

// isInView reports whether a text plan shows enough to call the change noise.
// Its "whitespace changes" is not enough, except of a policy: older releases
// say that of newline-delimited JSON whose later lines differ.
func (s *scope) isInView(rule *Rule) bool {
	if s.plan.Form != plan.FormText || rule.aspect == KeyCase {
		return true
	}
	if mayConfuseElements(s.node) {
		return false
	}
	if rule.aspect == Order {
		return true
	}
	if s.before.Reprinted() != nil && s.node.IsLeaf() && s.before.Reprinted().Get("Statement") == nil {
		return false
	}
	withheld := func(v *plan.Value) bool { return v.Kind() == plan.Withheld }
	return s.after.Kind() == plan.Unknown || !s.before.Any(withheld) && !s.after.Any(withheld)
}

// mayConfuseElements reports whether a list has edited elements that are shown
// only in part. Two that swap one field then look like two that swap places.
func mayConfuseElements(n *diff.Node) (may bool) {
	n.Walk(func(below *diff.Node) bool {
		edited := below.Role == diff.Element && below != n && (below.Moved || below.Op == diff.Changed)
		may = may || edited && len(below.Parent.Children) > 1 && below.Before.Kind() != plan.Elided && below.Before.Abridged()
		return !may && below.Before.Abridged()
	})
	return may
}

// conclude turns a match into a finding. One that rests on what the plan hides is only a suspicion.
func (s *scope) conclude(rule *Rule, match truth) Finding {
	if match == no || match == maybe && (rule.NeedsJSON || rule.Verdict == Real || rule.Verdict == Suspect) {
		return Finding{}
	}
	finding := rule.finding()
	finding.Node = s.node
	if s.other != unseen {
		finding.Other = s.other
	} else {
		other := "a separate " + strings.Join(rule.Other, " or ")
		if slices.Contains(rule.Other, sameType) {
			other = "another " + s.resource.Type
		}
		finding.Why, finding.Fix = strings.ReplaceAll(finding.Why, "{other}", other), strings.ReplaceAll(finding.Fix, "{other}", other)
	}
	if match == maybe {
		finding.Verdict, finding.Unseen = Suspect, true
	}
	return finding
}
