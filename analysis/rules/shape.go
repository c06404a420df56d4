package rules

import (
	"plansift/analysis/diff"
	"plansift/analysis/plan"
	"plansift/analysis/schema"
)

// isBlock tells an object with fixed fields from a map. An empty map sets nothing,
// but an empty block can be a choice, as in everyone = {}.
func (s *scope) isBlock() bool {
	if s.before.Kind() != plan.Object && s.after.Kind() != plan.Object {
		return false
	}
	return s.node.Role == diff.Element || !s.node.Schema.Has(schema.FlagFreeForm) && !matchesAny(usuallyFreeForm, s.node.Key)
}

// relocation is a text that leaves an argument, or arrives in one.
type relocation struct {
	text    string
	arrives bool
}

// minRelocatedLength leaves out texts that two arguments may share by chance.
const minRelocatedLength = 6

func relocationOf(n *diff.Node) (r relocation, ok bool) {
	r = relocation{n.Before.Text() + n.After.Text(), n.Before.IsEmpty()}
	moves := n.Before.IsEmpty() && n.After.Kind() == plan.String || n.After.IsEmpty() && n.Before.Kind() == plan.String
	return r, moves && len(r.text) >= minRelocatedLength && !n.InDocument()
}

// isRelocated reports whether a text goes from one argument to another. A key
// renamed in its map, or an element moved to another block's list, does not count.
func (sub *subject) isRelocated(n *diff.Node) bool {
	wanted, ok := relocationOf(n)
	if !ok {
		return false
	}
	if sub.relocations == nil {
		sub.relocations = map[relocation]*diff.Node{}
		sub.Tree.Walk(func(below *diff.Node) bool {
			if below.Op == diff.Same || below.Children != nil {
				return below.Op != diff.Same
			}
			if r, ok := relocationOf(below); ok {
				sub.relocations[r] = below
			}
			return false
		})
	}
	wanted.arrives = !wanted.arrives
	other := sub.relocations[wanted]
	isArgument := func(n *diff.Node) bool { return n.Role == diff.Entry && !isFreeForm(n, sub.schema != nil) }
	return other != nil && (isArgument(n) || isArgument(other)) && other.Attribute().Key != n.Attribute().Key
}
