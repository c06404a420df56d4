package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
	"plansift/analysis/rules"
)

// RuleDraft is a team rule that would cover one of a resource's changes.
type RuleDraft struct {
	Type   string
	Path   string // as a rule writes it, without list indexes
	Change string // added, removed, changed or unknown

	cause rules.Cause
	whole bool
	// A part of the value is not known yet.
	partlyUnknown bool
}

// RuleDrafts lists the changes for which a team rule can be written.
func (r *Resource) RuleDrafts() []RuleDraft {
	var drafts []RuleDraft
	seen := map[[2]string]bool{}
	for _, f := range r.judgement.Findings {
		n := f.Node
		if n.Role == diff.Root || n.Remarked || f.Aspect != rules.Value || repeatsAnother(n) || r.shownAncestor(n) != n {
			continue
		}
		draft := RuleDraft{Type: r.Type, Path: r.rulePath(n), Change: rules.ChangeKind(n.Before, n.After), whole: n.Children != nil && n.Format == ""}
		draft.partlyUnknown = n.After.HasUnknown()
		if f.Other == nil && f.Cause != rules.SharedOwnership && f.Cause != rules.KnockOn {
			draft.cause = f.Cause // the fixes of those two name another resource, which this rule does not
		}
		if key := [2]string{draft.Path, draft.Change}; draft.Path != "" && !seen[key] && plan.IsIdentifier(r.Type) {
			seen[key], drafts = true, append(drafts, draft)
		}
	}
	return drafts
}

// rulePath is empty if a key holds a secret, or a star, which a rule would take for any text.
func (r *Resource) rulePath(n *diff.Node) string {
	path := ""
	for _, step := range lineage(n) {
		key := cmp.Or(step.OldKey, step.Key)
		switch {
		case step.Role != diff.Entry:
		case strings.Contains(key, "*") || r.redactor().text(key, "", "") != key:
			return ""
		case plan.IsIdentifier(key):
			path = diff.JoinPath(path, key)
		default:
			path += "[" + strconv.QuoteToASCII(key) + "]"
		}
	}
	return visible(path)
}

// Verdicts lists those that the rule can give, the usual choice first. No rule can
// explain away a value that is not known yet.
func (d RuleDraft) Verdicts() []rules.Verdict {
	if d.Change == "unknown" || d.partlyUnknown {
		return []rules.Verdict{rules.Conflict, rules.Real}
	}
	return []rules.Verdict{rules.Noise, rules.Conflict, rules.Suspect, rules.Real}
}

var draftReasons = map[rules.Verdict]string{
	rules.Real:     "Our team always reviews a change to {path}.",
	rules.Suspect:  "Our team has found that this change to {path} is usually spurious.",
	rules.Conflict: "Our team knows that something else also writes {path}.",
	rules.Noise:    "Our team has found that this change to {path} has no effect.",
}

// File writes a whole rules file that gives the change a verdict.
func (d RuleDraft) File(verdict rules.Verdict) string {
	var b strings.Builder
	fmt.Fprintf(&b, "format_version: %s\nrules:\n  - types: %s\n", rules.FormatVersion, d.Type)
	fmt.Fprintf(&b, "    paths: '%s'\n    change: %s\n", strings.ReplaceAll(d.Path, "'", "''"), d.Change)
	if d.whole {
		b.WriteString("    whole: true\n")
	}
	fmt.Fprintf(&b, "    verdict: %s\n", verdict)
	if verdict != rules.Real {
		fmt.Fprintf(&b, "    cause: %s\n", cmp.Or(d.cause, "external-controller"))
	}
	fmt.Fprintf(&b, "    why: %s\n", draftReasons[verdict])
	return b.String()
}
