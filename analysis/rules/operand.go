package rules

import (
	"slices"

	"plansift/analysis/diff"
	"plansift/analysis/plan"
)

func (s *scope) evaluate(o *operand) values {
	var result values
	switch {
	case o == nil:
		return result
	case o.root == "":
		result.all = slices.Clip(o.constant)
		for _, t := range o.literal {
			s.fill(t, &result)
		}
	default:
		s.read(o, &result)
	}
	if o.filters == nil {
		return result
	}
	filtered := values{hidden: result.hidden}
	for _, v := range result.all {
		for _, filter := range o.filters {
			v = filter.apply(s, v)
		}
		s.collect(v, nil, &filtered)
	}
	return filtered
}

// fill gives nothing if a part is missing, so that half a name matches nothing.
func (s *scope) fill(t template, into *values) {
	text := ""
	for _, part := range t {
		text += part.text
		if part.operand != nil {
			found := s.evaluate(part.operand)
			if into.hidden = into.hidden || found.hidden; len(found.all) == 0 {
				return
			}
			text += found.all[0].Text()
		}
	}
	s.collect(plan.NewString(text), nil, into)
}

func (s *scope) read(o *operand, into *values) {
	switch o.root {
	case "before":
		s.collect(s.before, o.path, into)
	case "after":
		s.collect(s.after, o.path, into)
	case "applied":
		applied, known := s.applied(s.node)
		into.hidden = !known
		s.collect(applied, o.path, into)
	case "key":
		s.collect(plan.NewString(s.changedKey()), nil, into)
	case "block", "outer":
		block := enclosingBlock(s.node)
		if o.root == "outer" {
			block = enclosingBlock(block)
		}
		s.readSides(o, block.Before, block.After, s.oldSide, into)
	case "self":
		s.readResource(o, s.resource, s.oldSide, into)
	case "via":
		s.readResource(o, s.via, false, into)
	case "other":
		s.readResource(o, s.other, false, into)
	}
}

func (s *scope) changedKey() string {
	if entry := s.node.Attribute(); entry != nil {
		return entry.Key
	}
	return ""
}

// enclosingBlock is the object of which the node, or the list it is in, is an entry.
func enclosingBlock(n *diff.Node) *diff.Node {
	if entry := n.Attribute(); entry != nil {
		return entry.Parent
	}
	return n
}

func (s *scope) readResource(o *operand, r *plan.Resource, oldSide bool, into *values) {
	if r == unseen {
		into.hidden = true
		return
	}
	s.readSides(o, r.Before(), r.After(), oldSide, into)
	// An id that is not known yet still links two resources, by where it comes from.
	if r.Action == plan.Create && len(o.path) == 1 && len(into.all) == 1 && into.all[0].Kind() == plan.Unknown {
		into.all = s.origins(r, o.path[0].key)
	}
}

// readSides falls back on the other side where one is missing or unknown, unless the operand names a side.
func (s *scope) readSides(o *operand, before, after *plan.Value, oldSide bool, into *values) {
	if o.side == "old" || o.side == "" && !before.IsNull() && (oldSide || after.IsNull()) {
		s.collect(before, o.path, into)
		return
	}
	s.collect(after, o.path, into)
	if o.side == "" && !before.IsNull() && len(into.all) == 1 && into.all[0].Kind() == plan.Unknown {
		into.all = nil
		s.collect(before, o.path, into)
	}
}

// opened parses a document once, however many changes ask about it.
func (a *analysis) opened(v *plan.Value) *plan.Value {
	document, found := a.documents[v]
	if !found {
		document, _ = diff.Open(v)
		a.documents[v] = document
	}
	return document
}

// collect follows a path through lists and documents.
func (s *scope) collect(v *plan.Value, path []pathStep, into *values) {
	switch kind := v.Kind(); {
	case kind == plan.Withheld, kind == plan.Elided:
		into.hidden = true
	case v.IsEmpty():
	case kind == plan.List:
		for _, element := range v.Members() {
			s.collect(element.Value, path, into)
		}
	case len(path) == 0, kind == plan.Unknown:
		into.all = append(into.all, v)
	case kind == plan.String:
		s.collect(s.opened(v), path, into)
	case path[0].key == "*":
		into.hidden = into.hidden || v.Partial()
		for _, entry := range v.Members() {
			s.collect(entry.Value, path[1:], into)
		}
	default:
		key := path[0].key
		if path[0].changedKey {
			key = s.changedKey()
		}
		into.hidden = into.hidden || unlessHidden(v, key) == maybe
		s.collect(v.Get(key), path[1:], into)
	}
}
