package rules

import (
	"slices"

	"plansift/analysis/plan"
)

// Rule is a row of the catalog, or of a team's rules file. docs/writing-rules.md
// describes the fields.
type Rule struct {
	Types, ExceptTypes []string
	Paths, ExceptPaths []string // no paths means anywhere
	Changes            []string
	Whole              bool // judges a list or a block as one, and not member by member

	Compare   []string
	Aliases   [][]string
	Rewrites  [][2]string
	Separator string
	Default   *plan.Value

	Other, Via []string // the types of related resources
	Planned    bool     // they may also be ones that this plan creates
	Standalone bool     // Other adds one element to what the inline argument owns whole
	When       []string
	NeedsJSON  bool // too weak a hint where a text plan hides the evidence

	Verdict Verdict
	Cause   Cause
	Why     string
	Fix     string
	Snippet Snippet
	Source  string
	Legacy  bool // names types or attributes that the indexed provider releases lack

	File string
	Line int
	Team bool

	aspect     Aspect
	patterns   []*pattern
	comparison comparison
	conditions []condition
}

// The kinds of change that a rule can be limited to.
const (
	changeAdded   = "added"
	changeRemoved = "removed"
	changeChanged = "changed"
	changeUnknown = "unknown"
	changeCreate  = "create" // of the whole resource
)

func (r *Rule) appliesToType(resourceType string) bool {
	return matchesAny(r.Types, resourceType) && !matchesAny(r.ExceptTypes, resourceType)
}

func (r *Rule) appliesToChange(change string) bool {
	if len(r.Changes) == 0 {
		return change != changeUnknown && change != changeCreate
	}
	return slices.Contains(r.Changes, change)
}

// settles reports whether the rule is tried before looking any deeper. The
// others only speak for leaves that none of these explained.
func (r *Rule) settles() bool { return r.Team || r.Verdict == Noise || r.Verdict == Conflict }

// rank orders the rules for one place: a team's first, then proofs before hunches,
// and what is known to be real before what is only suspected.
func (r *Rule) rank() int {
	if r.Team {
		return -1
	}
	return slices.Index([]Verdict{Noise, Conflict, Real, Suspect}, r.Verdict)
}

func (r *Rule) finding() Finding {
	return Finding{Aspect: r.aspect, Verdict: r.Verdict, Cause: r.Cause, Why: r.Why, Fix: r.Fix, Snippet: r.Snippet, Rule: r}
}
