package rules

import (
	"slices"
	"strings"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
)

// recreatedStandalone recognises the other half of an inline-against-standalone
// fight: the standalone resource is created, and the parent will remove it again.
func (sub *subject) recreatedStandalone(rule *Rule) (Finding, bool) {
	ofParent := slices.DeleteFunc(slices.Clone(rule.conditions), func(c condition) bool { return c.ofChange })
	parents := sub.pool(poolKey{rule: rule, stage: selfBound}, func(r *plan.Resource) bool { return writes(r) && r.Action != plan.Create }, rule.appliesToType)
	if len(parents.all) == 0 {
		return Finding{}, false
	}
	probe := scope{subject: sub, node: sub.tree(), other: sub.resource}
	for _, parent := range probe.narrow(parents, ofParent, selfBound) {
		probe.subject = sub.subjectOf(parent)
		linked := min(probe.holdAt(ofParent, selfBound), probe.holdAt(ofParent, otherBound))
		if linked == no {
			continue
		}
		owns := min(linked, probe.ownsInline(rule))
		vanished := sub.vanished(sub.resource.Address)
		finding := rule.finding()
		finding.Node, finding.Other, finding.Snippet = sub.tree(), parent, NoSnippet
		finding.Fix = "Drop the inline `" + rule.Paths[0] + "` from {other}, and give each of its entries a resource like this one; or move this one inline."
		switch {
		case owns == yes && vanished:
			finding.Why = "This existed, and was removed outside its own resource. {other} manages `" + rule.Paths[0] + "` as a whole without it, so the next apply removes it again."
		case owns == yes, owns == maybe && (vanished || sub.plan.Form == plan.FormText && !rule.NeedsJSON):
			finding.Verdict, finding.Unseen = Suspect, sub.plan.Form == plan.FormText
			finding.Why = "If {other} sets `" + rule.Paths[0] + "` inline, it removes this on the next apply. Check whether this is new, or only being put back."
		default:
			continue
		}
		return finding, true
	}
	return Finding{}, false
}

// ownsInline reports whether the parent in scope manages the rule's argument
// as a whole.
func (s *scope) ownsInline(rule *Rule) truth {
	var path []pathStep
	n := &diff.Node{Before: s.resource.After(), After: s.resource.After(), Schema: s.schema}
	for _, segment := range rule.patterns[0].segments {
		if len(segment) != 1 || strings.Contains(segment[0], "*") {
			break
		}
		path = append(path, pathStep{key: segment[0]})
		n = &diff.Node{Parent: n, Role: diff.Entry, Key: segment[0], Schema: n.Schema.Child(segment[0])}
	}
	var inline values
	s.collect(s.resource.After(), path, &inline)
	switch {
	case s.configured(n) == yes:
		return yes
	case len(inline.all) > 0 || inline.hidden:
		return maybe // a dynamic block leaves no trace in the configuration
	}
	return no
}
