package rules

import (
	"slices"
	"strings"
	"time"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
	"plansift/analysis/schema"
)

// scope is what a rule can see: one change, its resource, and related resources.
type scope struct {
	*subject
	node *diff.Node
	// before and after are the node's, unless half of its change is judged alone.
	before, after *plan.Value
	via, other    *plan.Resource
	oldSide       bool // which side self, block and outer read
}

// values is what an operand gives. Lists are flattened, and empty values left out.
type values struct {
	all    []*plan.Value
	hidden bool // the plan may hold more than it shows
}

var facts = map[string]func(*scope) truth{
	"drifted":     func(s *scope) truth { return s.drifted() },
	"configured":  func(s *scope) truth { return s.configured(s.node) },
	"computed":    func(s *scope) truth { return truthOf(isComputed(s.node)) },
	"defaulted":   func(s *scope) truth { return truthOf(s.node.Schema.Has(schema.FlagDefaulted)) },
	"relocated":   func(s *scope) truth { return truthOf(s.isRelocated(s.node)) },
	"default-tag": func(s *scope) truth { return truthOf(s.wasDefaultTag(s.node)) },
	"a-block":     func(s *scope) truth { return truthOf(s.isBlock()) },
	"a-set":       func(s *scope) truth { return truthOf(s.node.Schema.Has(schema.FlagSet)) },
	"in-set":      func(s *scope) truth { return truthOf(s.node.InSet()) },
	"in-document": func(s *scope) truth { return truthOf(s.node.InDocument()) },
	"sensitive":   func(s *scope) truth { return truthOf(s.node.Sensitive) },
	"replacing":   func(s *scope) truth { return truthOf(s.resource.Action == plan.Replace) },
	"from-text":   func(s *scope) truth { return truthOf(s.plan.Form == plan.FormText) },
}

// qualities are the words after "is". Each holds if it does for any of an operand's values.
var qualities = map[string]func(*scope, *plan.Value) bool{
	"set":       func(*scope, *plan.Value) bool { return true },
	"nonzero":   func(_ *scope, v *plan.Value) bool { return withoutZeros(v) != nil },
	"unknown":   func(_ *scope, v *plan.Value) bool { return v.HasUnknown() },
	"uuid":      func(_ *scope, v *plan.Value) bool { return isUUID(v.Text()) },
	"timestamp": func(_ *scope, v *plan.Value) bool { return holdsTimestamp(v.Text()) },
	"now":       func(s *scope, v *plan.Value) bool { return isPlanTime(s.plan, v.Text()) },
	"changing":  func(s *scope, _ *plan.Value) bool { return s.other != nil && s.other.Action != plan.NoOp },
	"new":       func(s *scope, _ *plan.Value) bool { return s.other != nil && s.other.Action == plan.Create },
}

var pruneZeros = pruning((*plan.Value).IsZero)

func withoutZeros(v *plan.Value) *plan.Value { return pruneZeros(nil, v) }

// isPlanTime recognises plantimestamp(), to the minute and in any layout that keeps the order of the digits.
func isPlanTime(p *plan.Plan, text string) bool {
	if !holdsTimestamp(text) {
		return false
	}
	planned, ok := parseTime(p.Timestamp)
	if !ok {
		return false
	}
	digits := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), "")
	return strings.Contains(digits, planned.Format("200601021504")) || strings.Contains(digits, planned.Add(-time.Minute).Format("200601021504"))
}

// holdAt tests the conditions that a stage completes.
func (s *scope) holdAt(conditions []condition, at stage) truth {
	result := yes
	for i := range conditions {
		if conditions[i].stage == at && result != no {
			result = min(result, s.holds(&conditions[i]))
		}
	}
	return result
}

// holds tests a condition on both sides of the change, so that a rule never
// rests on a setting that the same apply turns on or off.
func (s *scope) holds(c *condition) truth {
	result := yes
	for _, s.oldSide = range [...]bool{true, false} {
		either := no
		for i := 0; i < len(c.tests) && either != yes; i++ {
			either = max(either, s.passes(&c.tests[i]))
		}
		if result = min(result, either); result == no || !c.twoSided {
			break
		}
	}
	return result
}

func (s *scope) passes(t *test) truth {
	var result truth
	if t.fact != nil {
		result = t.fact(s)
	} else {
		result = s.compares(t)
	}
	if t.negated {
		return result.not()
	}
	return result
}

func (s *scope) compares(t *test) truth {
	left, right := s.evaluate(t.left), s.evaluate(t.right)
	quality := t.quality
	switch {
	case quality != nil && slices.ContainsFunc(left.all, func(v *plan.Value) bool { return quality(s, v) }):
		return yes
	case left.hidden || right.hidden:
		return maybe
	case quality != nil:
		return no
	case t.operator == "==":
		return truthOf(subset(left.all, right.all) && subset(right.all, left.all))
	case t.operator == "in":
		return truthOf(len(left.all) > 0 && subset(left.all, right.all))
	case t.operator == "~":
		return truthOf(slices.ContainsFunc(left.all, func(v *plan.Value) bool { return t.expression().MatchString(searchable(v)) }))
	}
	related := pairTests[t.operator]
	return truthOf(slices.ContainsFunc(left.all, func(a *plan.Value) bool {
		return slices.ContainsFunc(right.all, func(b *plan.Value) bool { return related(a.Text(), b.Text()) })
	}))
}

// pairTests hold if they do for any value on the left with any on the right.
var pairTests = map[string]func(a, b string) bool{
	"names":    names,
	"contains": func(a, b string) bool { return b != "" && strings.Contains(a, b) },
	">":        func(a, b string) bool { return naturalOrder(a, b) > 0 },
}

func searchable(v *plan.Value) string {
	if v.IsCollection() {
		return v.JSON()
	}
	return v.Text()
}

func subset(some, all []*plan.Value) bool {
	return !slices.ContainsFunc(some, func(a *plan.Value) bool {
		return !slices.ContainsFunc(all, func(b *plan.Value) bool { return alike(a, b) })
	})
}

// alike is equality between the attributes of different resources, or of
// different moments, whose types and empty values need not agree.
func alike(a, b *plan.Value) bool {
	if a.IsScalar() && b.IsScalar() {
		return a.Text() == b.Text()
	}
	return !a.HasUnknown() && !b.HasUnknown() && (plan.Equal(a, b) || plan.Equal(withoutZeros(a), withoutZeros(b)))
}
