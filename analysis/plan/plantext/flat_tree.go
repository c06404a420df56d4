package plantext

import (
	"slices"
	"strconv"
	"strings"

	"plansift/analysis/plan"
)

// flatTree rebuilds nested values from Terraform 0.11's dotted keys. There, a
// name is followed by "%" or a key if it is a map, and by "#" or an index if it is a list.
type flatTree struct {
	lines   []flatLine
	path    plan.Path
	forcing []plan.Path
	unread  []string
	partial bool // unchanged attributes are left out
}

// resource builds both sides. The id, if any, is from the resource's refresh line.
func (t *flatTree) resource(action plan.Action, id []plan.Member) pair {
	t.partial = action != plan.Create && action != plan.Read
	if id != nil && t.partial && !slices.ContainsFunc(t.lines, func(l flatLine) bool { return l.key == "id" }) {
		text := id[0].Value.Text()
		t.lines = append(t.lines, flatLine{key: "id", before: text, after: text, kind: plan.String})
	}
	value := t.object(t.lines, t.partial)
	if !t.partial {
		value.before = nil
	} else if action == plan.Delete {
		value.after = nil
	}
	return value
}

// group is the lines whose keys start with one name, without that name.
type group struct {
	name  string
	lines []flatLine
}

func groups(lines []flatLine) []group {
	var all []group
	index := map[string]int{}
	for _, l := range lines {
		var name string
		name, l.key, _ = strings.Cut(l.key, ".")
		if _, known := index[name]; !known {
			index[name], all = len(all), append(all, group{name: name})
		}
		all[index[name]].lines = append(all[index[name]].lines, l)
	}
	return all
}

func (t *flatTree) object(lines []flatLine, partial bool) pair {
	var before, after []plan.Member
	for _, g := range groups(lines) {
		t.path = append(t.path, plan.Step{Key: g.name})
		value := t.attribute(g.lines)
		t.path = t.path[:len(t.path)-1]
		before = append(before, plan.Member{Key: g.name, Value: orNull(value.before)})
		after = append(after, plan.Member{Key: g.name, Value: orNull(value.after)})
	}
	return objects(before, after, partial)
}

func objects(before, after []plan.Member, partial bool) pair {
	value := pair{plan.NewObject(before...), plan.NewObject(after...)}
	if partial {
		value.before.MarkPartial()
		value.after.MarkPartial()
	}
	return value
}

func (t *flatTree) attribute(lines []flatLine) pair {
	isKey := func(l flatLine) bool {
		first, _, _ := strings.Cut(l.key, ".")
		return first != "#" && !isIndex(first)
	}
	switch {
	case len(lines) == 1 && lines[0].key == "":
		return t.scalar(lines[0], typed)
	case len(t.path) > maxNesting || slices.ContainsFunc(lines, func(l flatLine) bool { return l.key == "" }):
		t.keep(lines...)
		return pair{}
	case slices.ContainsFunc(lines, isKey):
		return t.entries(lines)
	}
	return t.list(lines)
}

func isIndex(text string) bool {
	text = strings.TrimPrefix(text, "~") // the hash of an element with unknown parts
	return text != "" && strings.Trim(text, "0123456789") == ""
}

func (t *flatTree) keep(lines ...flatLine) {
	for _, l := range lines {
		t.unread = appendLines(t.unread, []string{l.raw})
	}
}

func (t *flatTree) noteForcing(l flatLine) {
	// The id is said to force every replacement.
	if l.forces && (len(t.path) > 1 || t.path[0].Key != "id") {
		t.forcing = append(t.forcing, slices.Clone(t.path))
	}
}

// scalar takes an empty string for no value, which this form cannot tell apart.
func (t *flatTree) scalar(l flatLine, parse func(string) *plan.Value) (value pair) {
	t.noteForcing(l)
	if l.kind == plan.Withheld {
		if l.differs || !t.partial {
			return withheld(place{mark: changed})
		}
		return withheld(place{})
	}
	if l.before != "" {
		value.before = parse(l.before)
	}
	if l.kind == plan.Unknown {
		value.after = plan.NewScalar(plan.Unknown, "")
	} else if l.after != "" {
		value.after = parse(l.after)
	}
	return value
}

// typed guesses the type that the form has lost.
func typed(text string) *plan.Value {
	if text == "true" || text == "false" {
		return plan.NewScalar(plan.Bool, text)
	}
	if n, err := strconv.Atoi(text); err == nil && strconv.Itoa(n) == text {
		return plan.NewScalar(plan.Number, text)
	}
	return plan.NewString(text)
}

// size is a collection's count on each side, if its line is there.
type size struct {
	line          flatLine
	stated        bool
	before, after int
}

func (t *flatTree) sizeOf(l flatLine) size {
	t.noteForcing(l)
	before, _ := strconv.Atoi(l.before)
	after, _ := strconv.Atoi(l.after)
	return size{l, true, before, after}
}

// check keeps a count as unread if the members that were read do not explain its change.
func (t *flatTree) check(s size, value pair, before, after int) pair {
	if s.line.kind == plan.Unknown {
		value.after = plan.NewScalar(plan.Unknown, "")
	} else if s.stated && t.partial && s.after-s.before != after-before {
		t.keep(s.line)
	}
	return value
}

// entries builds a map, whose keys may hold dots.
func (t *flatTree) entries(lines []flatLine) pair {
	var count size
	var before, after []plan.Member
	seen := make(map[string]bool, len(lines))
	for _, l := range lines {
		if seen[l.key] {
			t.keep(l)
			continue
		}
		if seen[l.key] = true; l.key == "%" || l.key == "#" {
			count = t.sizeOf(l)
			continue
		}
		t.path = append(t.path, plan.Step{Key: l.key})
		value := t.scalar(l, plan.NewString)
		t.path = t.path[:len(t.path)-1]
		if value.before != nil {
			before = append(before, plan.Member{Key: l.key, Value: value.before})
		}
		if value.after != nil {
			after = append(after, plan.Member{Key: l.key, Value: value.after})
		}
	}
	partial := t.partial && (!count.stated || count.before > len(before))
	return t.check(count, objects(before, after, partial), len(before), len(after))
}

// minHashLength tells the hash that stands for a set's element from a list's index.
const minHashLength = 5

func (t *flatTree) list(lines []flatLine) pair {
	var count size
	if at := slices.IndexFunc(lines, func(l flatLine) bool { return l.key == "#" }); at >= 0 {
		count, lines = t.sizeOf(lines[at]), slices.Delete(slices.Clone(lines), at, at+1)
	}
	var before, after []*plan.Value
	known := len(t.forcing)
	for _, g := range groups(lines) {
		element := t.element(g, count, len(after))
		if element.before != nil {
			before = append(before, element.before)
		}
		if element.after != nil {
			after = append(after, element.after)
		}
	}
	if len(t.forcing) > known && (len(before) != 1 || len(after) != 1) {
		t.forcing = append(t.forcing[:known], slices.Clone(t.path))
	}
	shownBefore, shownAfter := len(before), len(after)
	if hidden := count.before - shownBefore; hidden > 0 {
		run := plan.NewScalar(plan.Elided, strconv.Itoa(hidden))
		before, after = append(before, run), append(after, run)
	}
	return t.check(count, pair{plan.NewList(before...), plan.NewList(after...)}, shownBefore, shownAfter)
}

// element builds a member of a list or set. One that comes is printed as changing
// from nothing, and one that goes as changing to zero values.
func (t *flatTree) element(g group, count size, position int) (value pair) {
	t.path = append(t.path, plan.Step{Index: position})
	defer func() { t.path = t.path[:len(t.path)-1] }()
	index, _ := strconv.Atoi(g.name)
	comes, goes := count.stated && index >= count.before, count.stated && index >= count.after
	inSet := len(g.name) >= minHashLength
	if inSet {
		comes = !slices.ContainsFunc(g.lines, func(l flatLine) bool { return l.before != "" && (l.before != "0" || !isCount(l)) })
		goes = !comes && !slices.ContainsFunc(g.lines, func(l flatLine) bool { return l.after != "" && l.after != "0" && l.after != "false" })
	}
	if len(g.lines) == 1 && g.lines[0].key == "" {
		value = t.scalar(g.lines[0], plan.NewString)
	} else {
		value = t.object(g.lines, t.partial && !inSet && !comes && !goes)
	}
	if comes {
		value.before = nil
	}
	if goes && !comes {
		value.after = nil
	}
	return value
}

func isCount(l flatLine) bool { return strings.HasSuffix(l.key, "#") || strings.HasSuffix(l.key, "%") }
